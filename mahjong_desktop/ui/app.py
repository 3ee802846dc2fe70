"""The window and its loop: input, time and drawing for the stack of screens."""

import gc
import sys
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import TYPE_CHECKING, Literal

import pygame
from pygame import Surface

from mahjong_desktop.core.text import LANGUAGES, Message, set_language, tr
from mahjong_desktop.storage.home import data_folder
from mahjong_desktop.storage.settings import SettingsFile
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.art.cache import forget_all
from mahjong_desktop.ui.art.icon import window_icon
from mahjong_desktop.ui.art.themes import TABLE_THEMES
from mahjong_desktop.ui.art.tiles import TileArt
from mahjong_desktop.ui.imports import Imports
from mahjong_desktop.ui.input import handle
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.fonts import font
from mahjong_desktop.ui.kit.palette import NIGHT
from mahjong_desktop.ui.library import Library
from mahjong_desktop.ui.notices import Notices
from mahjong_desktop.ui.sound import Sounds

if TYPE_CHECKING:
    from mahjong_desktop.ui.scene import Scene

FRAMES_A_SECOND = 60
SMALLEST_WINDOW = (640, 400)
RESIZE_SETTLES = 0.12  # seconds; tiles take a while to draw at a new size, so a dragged edge is let settle
LONGEST_FRAME = 0.1
COLLECTIONS_DUE = 100  # partial garbage collections, after which a full one is due
_ACTING_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN)


def system_language() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((code for code in preferred if code in LANGUAGES), "en")


def tune_interpreter() -> None:
    sys.setswitchinterval(0.0002)  # or a thinking bot halves the frame rate
    # A full collection walks the bots' caches and takes several frames, so the loop makes one when all is still.
    gc.set_threshold(*gc.get_threshold()[:2], 10 * COLLECTIONS_DUE)


def _default_size() -> tuple[int, int]:
    """16:9, and most of the desktop."""
    width, height = pygame.display.get_desktop_sizes()[0]
    unit = max(64, int(min(width * 0.9 / 16, height * 0.84 / 9)))
    return 16 * unit, 9 * unit


class App:
    def __init__(
        self, size: tuple[int, int] | None = None, language: str | None = None, executor: Executor | None = None
    ) -> None:
        pygame.display.init()  # pygame.init() would open the audio device too
        pygame.font.init()
        self._settings_file = SettingsFile(data_folder())
        self.settings = self._settings_file.settings
        self.language_override = language
        self.executor = executor or ThreadPoolExecutor(1, "bots")
        self.sounds = Sounds()
        self.notices = Notices()
        self.scenes: list[Scene] = []
        self.running = True
        self.window = pygame.Window("", size or _default_size(), resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST_WINDOW
        self.ui = Ui(self.window.get_surface(), TileArt(TABLE_THEMES["green"], True))
        self.window.set_icon(window_icon())
        self._size = self.ui.surface.size
        self._full_screen = False
        self._stale = True
        self._below_dialog: Surface | None = None
        self._resizing = 0.0
        self._since_resize = RESIZE_SETTLES
        self.apply_settings()
        self.library = Library(self, executor)
        self.imports = Imports(self, executor)
        if self._settings_file.problem:
            self.notices.post(self._settings_file.problem, lasting=True)

    @property
    def scene(self) -> "Scene":
        return self.scenes[-1]

    def open(self, scene: "Scene") -> None:
        if self.scenes:
            self.scene.last_focus = self.ui.targets.focus
            self.scene.covered()
        self.scenes.append(scene)
        self._scene_changed((scene.number, scene.first_focus))

    def close(self, scene: "Scene") -> None:
        """Close the screen and any above it."""
        while scene in self.scenes:
            self.scenes.pop().closed()
        if self.scenes:
            self._scene_changed(self.scene.last_focus)

    def close_all_but_first(self) -> None:
        if len(self.scenes) > 1:
            self.close(self.scenes[1])

    def _scene_changed(self, focus: object) -> None:
        self.ui.targets.focus = focus
        self.ui.targets.unguard()
        self._below_dialog = None
        self._stale = True
        self.save_settings()

    def apply_settings(self) -> None:
        """Make the window follow `settings`, after any change to them."""
        settings, art = self.settings, self.ui.art
        set_language(self.language_override or settings.language or system_language())
        self.window.title = tr("menu.game")
        self.sounds.volume = 0 if settings.muted else settings.volume
        if (art.theme, art.corner_marks) != (TABLE_THEMES[settings.table_colour], settings.corner_marks):
            self.ui.art = TileArt(TABLE_THEMES[settings.table_colour], settings.corner_marks)
        if settings.full_screen != self._full_screen:
            self._full_screen = settings.full_screen
            self.window.set_fullscreen(desktop=True) if settings.full_screen else self.window.set_windowed()
        self._below_dialog = None
        self._stale = True

    def choose_language(self, code: Literal["en", "ja"] | None) -> None:
        self.settings.language, self.language_override = code, None
        self.apply_settings()

    def save_settings(self) -> None:
        try:
            self._settings_file.save()
        except OSError as error:
            self.notices.post(Message("settings.problem.not_saved", reason=error.strerror))

    def run(self) -> None:
        tune_interpreter()
        clock, still_frames = pygame.Clock(), 0
        try:
            while self.running:
                try:
                    drew = self.frame(min(clock.get_time() / 1000, LONGEST_FRAME))
                    still_frames = 0 if drew else still_frames + 1
                except Exception as error:
                    routes.show_error(self, error)
                if still_frames > 2 * FRAMES_A_SECOND and gc.get_count()[2] > COLLECTIONS_DUE:
                    gc.collect()
                clock.tick(FRAMES_A_SECOND)
        finally:
            self.shut_down()

    def quit(self) -> None:
        self.running = False

    def shut_down(self) -> None:
        while self.scenes:
            self.scenes.pop().closed()
        self.save_settings()
        self.imports.close()
        self.library.close()
        self.executor.shutdown(wait=False, cancel_futures=True)
        self.window.destroy()

    def frame(self, seconds: float) -> bool:
        """Take the waiting input, let time pass, and draw if anything changed. Gives whether it drew."""
        self._follow_size(seconds)
        acted = False
        for event in pygame.event.get():
            if event.type in _ACTING_EVENTS:
                if acted:
                    self._draw()  # so that it meets what is there now, not what was
                acted = True
            if handle(self, event):
                self._stale = True
        scene, targets = self.scene, self.ui.targets
        changed = targets.update(seconds) | scene.update(seconds)
        if self.scene is not scene:
            targets.guard()
        changed |= self.notices.update(seconds) | self.library.update()
        self._stale |= changed
        if not self._stale or self._resizing > 0:
            return False
        self._draw()
        self.window.flip()
        return True

    def _follow_size(self, seconds: float) -> None:
        self.ui.use(self.window.get_surface())
        size = self.ui.surface.size
        self._resizing -= seconds
        self._since_resize += seconds
        if size != self._size:
            if self._since_resize < RESIZE_SETTLES:
                self._resizing = RESIZE_SETTLES
                self.ui.surface.fill(NIGHT)
                self.window.flip()
            self._size, self._since_resize, self._stale = size, 0.0, True
            self._below_dialog = None
            self.ui.widgets.manager.set_window_resolution(size)
            forget_all()  # they were drawn for the old size
            font.cache_clear()

    def _draw(self) -> None:
        ui = self.ui
        ui.use(self.window.get_surface())
        ui.again = False
        ui.widgets.manager.mouse_pos_scale_factor = [ui.surface.width / self.window.size[0]] * 2
        ui.widgets.manager.update(0)
        if self.scene.is_dialog:
            if self._below_dialog is None:
                self._below_dialog = self._picture_below_dialog()
            ui.surface.blit(self._below_dialog)
        ui.begin(self.scene.number, self.scene.scrolls)
        with self.notices.over(ui, self.scene.number):
            self.scene.draw(ui)
        ui.finish()
        self._stale = ui.again

    def _picture_below_dialog(self) -> Surface:
        below = next(scene for scene in reversed(self.scenes) if not scene.is_dialog)
        self.ui.begin(below.number, below.scrolls)
        below.draw(self.ui)
        picture = Surface(self.ui.surface.size, 0, self.ui.surface)
        picture.fill((84, 90, 92))
        picture.blit(self.ui.surface, special_flags=pygame.BLEND_RGB_MULT)
        return picture

"""What every screen has in common."""

from collections.abc import Hashable
from itertools import count
from typing import TYPE_CHECKING

from pygame import Event, FRect

from mahjong_desktop.core.text import tr
from mahjong_desktop.ui.art.felt import banner
from mahjong_desktop.ui.kit.controls import Scroll, Ui
from mahjong_desktop.ui.kit.palette import GAP, NIGHT, PANEL, RULE, TITLE

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

_numbers = count(1)


class Scene:
    """Screens lie in a stack. Only the top one takes input and time, so opening another pauses it."""

    is_dialog = False  # shown over a dimmed picture of what lies below
    first_focus: Hashable = None  # the key of the control that has the keyboard when the screen opens

    def __init__(self, app: "App") -> None:
        self.app = app
        self.number = next(_numbers)
        self.scrolls: dict[Hashable, Scroll] = {}
        self.last_focus: Hashable = None

    @property
    def is_private(self) -> bool:
        """Whether others are looking away. They can still hear, so buttons make no sound."""
        return False

    def draw(self, ui: Ui) -> None:
        """Draw everything. Called after any input, and whenever `update` asks."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Called sixty times a second. Gives whether the picture has changed."""
        return False

    def key(self, event: Event) -> bool:
        """Gives whether the key was used. If not, it moves the focus or presses the focused control."""
        return False

    def pointer_pressed(self, event: Event) -> None:
        """Any mouse button went down anywhere. A click on a control follows when it comes up."""

    def escape(self) -> None:
        self.close()

    def close(self) -> None:
        self.app.close(self)

    def covered(self) -> None:
        """Another screen has opened over this one."""

    def closed(self) -> None:
        """The screen has left the stack, or the game is quitting."""

    def page(self, ui: Ui, title: str, width: float = 1080) -> FRect:
        """Draw a full screen's ground, title and Back button. Gives the area that is left."""
        ui.surface.fill(NIGHT)
        ui.surface.blit(banner((ui.surface.width, ui.px(74)), ui.art.theme, ui.px(5)))
        area = FRect((ui.width - width) / 2, 88, width, ui.height - 88 - 3 * GAP)
        ui.button("back", (area.x, 15, 104, 40), tr("menu.back"), self.escape, "quiet", icon="left")
        ui.text(title, area.x + 124, 35, TITLE, bold=True, width=width - 124)
        return area

    def panel(self, ui: Ui, width: float, height: float) -> FRect:
        """Draw a dialog's bare panel."""
        panel = ui.centred(width, height)
        ui.edged_box(panel, PANEL, RULE, 14)
        return panel

    def sheet(self, ui: Ui, title: str, width: float, height: float) -> FRect:
        """Draw a dialog's panel and title. Gives the area that is left."""
        panel = self.panel(ui, width, height)
        ui.text(title, panel.centerx, panel.y + 38, TITLE, bold=True, align="centre", width=width - 6 * GAP)
        return FRect(panel.x + 3 * GAP, panel.y + 72, width - 6 * GAP, height - 72 - 3 * GAP)

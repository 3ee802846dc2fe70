"""The settings screen. Each change takes effect at once."""

from functools import partial
from typing import Any, get_args

from pygame import FRect

from mahjong_desktop.core.text import tr
from mahjong_desktop.core.tiles import parse_tiles
from mahjong_desktop.storage.settings import LONGEST_PAUSE, SHORTEST_PAUSE, Settings, Speed, TableColour
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.form import Form
from mahjong_desktop.ui.scene import Scene


def draw_pause_slider(form: Form, settings: Settings) -> None:
    span = LONGEST_PAUSE - SHORTEST_PAUSE

    def change(share: float) -> None:
        settings.claim_pause = SHORTEST_PAUSE + round(share * span * 2) / 2

    share = (settings.claim_pause - SHORTEST_PAUSE) / span
    form.slider("settings.claim_pause", share, tr("settings.seconds", seconds=settings.claim_pause), change)


class SettingsScene(Scene):
    first_focus = "back"

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.apply_settings()

    def _set_volume(self, share: float) -> None:
        volume = round(share * 20) / 20
        if volume != self.app.settings.volume:
            self._set("volume", volume)
            self.app.sounds.play("discard")

    def _switches(self, form: Form, *names: str) -> None:
        for name in names:
            form.switch(f"settings.{name}", getattr(self.app.settings, name), partial(self._set, name))

    def _choices(self, form: Form, name: str, values: tuple[str, ...]) -> None:
        options = [(value, tr(f"settings.option.{value}")) for value in values]
        form.choices(f"settings.{name}", options, getattr(self.app.settings, name), partial(self._set, name))

    def draw(self, ui: Ui) -> None:
        area, settings = self.page(ui, tr("menu.settings")), self.app.settings
        form = Form(ui, FRect(area.x, area.y, 540, area.height), 180)
        form.heading(tr("settings.look"))
        languages = [(code, tr(f"settings.option.{code or 'system'}")) for code in (None, "en", "ja")]
        form.choices("settings.language", languages, self.app.language_override or settings.language, self._language)
        self._choices(form, "table_colour", get_args(TableColour))
        self._switches(form, "corner_marks", "full_screen")
        ui.tiles(parse_tiles("19m0p27s1357z16f"), area.x + 180, form.y + 2, 32)
        form.y += 56
        form.heading(tr("settings.motion_and_sound"))
        self._choices(form, "speed", get_args(Speed))
        self._switches(form, "reduced_motion", "muted")
        form.slider("settings.volume", settings.volume, f"{settings.volume:.0%}", self._set_volume)

        form = Form(ui, FRect(area.right - 490, area.y, 490, area.height), 270)
        form.heading(tr("settings.play"))
        self._switches(form, "single_click")
        draw_pause_slider(form, settings)
        form.heading(tr("settings.learning"))
        self._switches(form, "side_panel", "warnings", "danger_marks", "coach_speaks")

    def _language(self, code: Any) -> None:
        self.app.choose_language(code)

"""The menu over a paused table."""

from functools import partial
from typing import TYPE_CHECKING

from mahjong_desktop.core.text import tr
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.targets import Command
from mahjong_desktop.ui.scene import Scene

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App
    from mahjong_desktop.ui.scenes.play import PlayScene


class PauseScene(Scene):
    is_dialog = True
    first_focus = "resume"

    def __init__(self, app: "App", table: "PlayScene") -> None:
        super().__init__(app)
        self._table = table

    def draw(self, ui: Ui) -> None:
        app = self.app
        entries: tuple[tuple[str, Command], ...] = (
            ("resume", self.close),
            ("score_sheet", self._table.show_sheet),
            ("rule_book", partial(routes.show_rules, app, self._table.session.rules)),
            ("settings", partial(routes.show_settings, app)),
            ("keys", partial(routes.show_keys, app)),
            ("leave", self._table.close),
        )
        area = self.sheet(ui, tr("menu.paused"), 380, 88 + 54 * len(entries))
        for place, (name, click) in enumerate(entries):
            cell = (area.x, area.y + 54 * place, area.width, 46)
            ui.button(name, cell, tr(f"menu.{name}"), click, "plain" if place else "primary", size=18)

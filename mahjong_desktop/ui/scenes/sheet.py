"""The score sheet, over the table."""

from typing import TYPE_CHECKING

import pygame
from pygame import Event

from mahjong_desktop.core.text import tr
from mahjong_desktop.play.seats import display_names
from mahjong_desktop.play.session import Session
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.panels.score_sheet import draw_sheet, sheet_rows
from mahjong_desktop.ui.scene import Scene

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App


class SheetScene(Scene):
    is_dialog = True
    first_focus = "close"

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self._session = session
        # The engine may have ended the hand before the table has shown that.
        self._rows = sheet_rows(session.match.logs() if session.shown.result else session.match.earlier)

    def key(self, event: Event) -> bool:
        if event.key == pygame.K_s:
            self.close()
        return bool(event.key == pygame.K_s)

    def draw(self, ui: Ui) -> None:
        area = self.sheet(ui, tr("menu.score_sheet"), 820, min(660, 230 + 30 * max(4, len(self._rows))))
        names = display_names(self._session.players)
        draw_sheet(ui, area.inflate(0, -58).move(0, -29), self._session.rules, names, self._rows)
        ui.button("close", (area.centerx - 90, area.bottom - 42, 180, 42), tr("menu.close"), self.close, "primary")

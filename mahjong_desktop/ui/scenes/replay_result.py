"""The end of a hand in a replay."""

from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect

from mahjong_desktop.core.text import tr
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.scenes.result import ResultScene

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App
    from mahjong_desktop.ui.scenes.replay import ReplayScene


class ReplayResultScene(ResultScene):
    """The replay's keys go on working, and autoplay goes on by itself."""

    def __init__(self, app: "App", viewer: "ReplayScene") -> None:
        super().__init__(app, viewer.record.rules, viewer.board.view, viewer.record.players, viewer.seat)
        self._viewer = viewer
        self.unattended = self._go_on if viewer.playing else None
        self._progress = viewer.timeline.progress(viewer.timeline.stops[viewer.position].hand)

    def _go_on(self) -> None:
        self.close()
        self._viewer.next_hand()

    def escape(self) -> None:
        self._viewer.playing = False
        self.close()

    def key(self, event: Event) -> bool:
        super().key(event)
        if event.key == pygame.K_RIGHT:
            self._go_on()
        elif event.key == pygame.K_LEFT:
            self.escape()
        return event.key in (pygame.K_LEFT, pygame.K_RIGHT)

    def draw_footer(self, ui: Ui, area: FRect) -> None:
        if self._progress:
            self.draw_progress(ui, FRect(area.x, area.y, area.width - 336, area.height), self._progress)
        if self._viewer.position == self._viewer.timeline.last:
            ui.button("next", (area.right - 180, area.y, 180, area.height), tr("menu.close"), self.escape, "primary")
            return
        ui.button("view_table", (area.right - 328, area.y, 140, area.height), tr("result.view_table"), self.escape)
        ui.button("next", (area.right - 180, area.y, 180, area.height), tr("result.next_hand"), self._go_on, "primary")

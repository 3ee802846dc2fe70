"""The large hand as a control: a click raises a tile, a double-click discards it, a drag moves it."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from mahjong_desktop.core.actions import Action, Discard
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.table.board import Board
from mahjong_desktop.ui.table.geometry import LIFT
from mahjong_desktop.ui.table.layout import Placement

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App


class HandInput:
    def __init__(
        self, app: "App", board: Board, attempt: Callable[[Action], object], moved: Callable[[], object]
    ) -> None:
        self._app, self._board, self._attempt, self._moved = app, board, attempt, moved
        self.raised: Hashable = None
        self.picking_riichi = False
        self._question: Hashable = None
        self._raised_for: Hashable = None

    def ask(self, question: Hashable) -> None:
        """`question` identifies the discard being asked for, or is None when there is none."""
        if question != self._question:
            self._question, self.picking_riichi = question, False

    def discard_of(self, placement: Placement) -> Discard:
        assert placement.tile is not None and self._board.rack is not None
        return Discard(placement.tile, placement.key == self._board.rack.drawn, self.picking_riichi)

    def offer(self, ui: Ui) -> Placement | None:
        """Make the tiles respond. Gives the one that is hovered or has the keyboard."""
        hovered = None
        for each in self._board.hand:
            area = each.area
            if each.key == self.raised:
                area.update(area.x, area.y - LIFT, area.width, area.height + LIFT)
            if each.tile and ui.zone(
                ("tile", each.key),
                area,
                partial(self._click, each),
                double_click=partial(self._double_click, each),
                confirm=partial(self._discard, each),
                drag=partial(self._drag, each, ui.scale),
            ):
                hovered = each
        return hovered

    def _click(self, placement: Placement) -> None:
        if self._app.settings.single_click and self._question is not None:
            self._discard(placement)
        else:
            self.raised, self._raised_for = placement.key, self._question

    def _double_click(self, placement: Placement) -> None:
        # A double-click that began before the turn did was only hurrying the others along.
        if self.raised == placement.key and self._raised_for == self._question:
            self._discard(placement)
        elif not self._app.settings.single_click:
            self._click(placement)

    def _discard(self, placement: Placement) -> None:
        rack = self._board.rack
        if self._question is not None and rack and isinstance(placement.key, int):
            rack.leaving = placement.key
            self._attempt(self.discard_of(placement))

    def _drag(self, placement: Placement, scale: float, pointer: tuple[int, int]) -> None:
        hand, rack = self._board.hand, self._board.rack
        place = int((pointer[0] / scale - hand[0].x) // placement.width)
        if rack and isinstance(placement.key, int) and rack.move(placement.key, place):
            self.raised, self._raised_for = placement.key, None
            self._moved()

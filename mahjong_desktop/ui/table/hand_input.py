"""The large hand as a control: a click raises a tile, a double-click discards it, a drag moves or throws it."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from mahjong_desktop.core.actions import PASS, Action, Declare, Discard, Menu
from mahjong_desktop.learn.moment import Highlight
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.table.board import Board
from mahjong_desktop.ui.table.geometry import LIFT
from mahjong_desktop.ui.table.layout import Placement
from mahjong_desktop.ui.table.painter import Emphasis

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
        return self._board.discard_of(placement, self.picking_riichi)

    def offer(self, ui: Ui) -> Placement | None:
        """Make the tiles respond. Gives the one that is hovered or has the keyboard."""
        hovered = None
        if ui.targets.by_keyboard:
            self.raised = next((each.key for each in self._board.hand if ui.focused == ("tile", each.key)), None)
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
                drop=partial(self._drop, each, ui.scale),
            ):
                hovered = each
        return hovered

    def considered(self, menu: Menu, hovered: Placement | None) -> Discard | None:
        """The legal discard that is hovered, or else raised."""
        tile = hovered or next((each for each in self._board.hand if each.key == self.raised), None)
        discard = self.discard_of(tile) if tile and tile.tile else None
        return discard if discard in menu else None

    def emphasis(
        self, ui: Ui, menu: Menu, highlight: Highlight, button: Action | None, hovered: Placement | None
    ) -> Emphasis:
        """`button` is the action of the hovered button, whose tiles are lifted."""
        board, lifted, dimmed = self._board, {self.raised}, set()
        if isinstance(button, Declare):
            lifted = set()
            for tile in button.meld.from_hand:
                lifted.add(next(each.key for each in board.hand if each.tile == tile and each.key not in lifted))
        if menu and PASS not in menu:
            dimmed = {each.key for each in board.hand if self.discard_of(each) not in menu}
        under_mouse = hovered.key if hovered and not ui.targets.by_keyboard else None
        highlight |= board.copies_pointed_at(ui, hovered)
        return Emphasis(highlight, lifted, dimmed, under_mouse, board.key_of(highlight.advised))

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
        self.raised, self._raised_for = placement.key, None
        sideways = pointer[1] / scale > placement.y - LIFT
        if sideways and rack and isinstance(placement.key, int) and rack.move(placement.key, place):
            self._moved()

    def _drop(self, placement: Placement, scale: float, pointer: tuple[int, int]) -> None:
        if pointer[1] / scale < placement.y - placement.area.height / 2:
            self._discard(placement)

"""The order that a hand's tiles stand in, with an identity for each so that it can be followed as it moves."""

from collections import Counter
from itertools import count
from typing import NamedTuple

from mahjong_desktop.core.events import Origin
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.tiles import Tile

_identities = count()


class Slot(NamedTuple):
    identity: int
    tile: Tile | None  # None if unseen


class Rack:
    def __init__(self) -> None:
        self.slots: list[Slot] = []
        self.drawn: int | None = None  # the identity of the tile just drawn
        self.leaving: int | None = None  # which of several alike the player chose to discard

    def follow(self, view: Table, seat: int, sort: bool = True) -> None:
        """Come to hold what the view shows, moving as few tiles as possible."""
        player = view.players[seat]
        let_drawn_go = bool(view.offer and view.turn == seat and player.river and player.river[-1].drawn)
        if player.hand is None:
            self._follow_unseen(player.size, let_drawn_go, view.discards)
            holds_drawn = view.turn == seat and view.origin in (Origin.WALL, Origin.REPLACEMENT) and not view.offer
            self.drawn = self.slots[-1].identity if holds_drawn and player.size % 3 == 2 else None
            return
        if any(slot.tile is None for slot in self.slots):
            self.slots = [Slot(slot.identity, tile) for slot, tile in zip(self.slots, player.hand, strict=False)]
        held, wanted = Counter(slot.tile for slot in self.slots), Counter[Tile | None](player.hand)
        for tile in (held - wanted).elements():
            alike = [slot for slot in self.slots if slot.tile == tile]
            self.slots.remove(
                max(
                    alike,
                    key=lambda slot: (slot.identity == self.leaving, (slot.identity == self.drawn) == let_drawn_go),
                )
            )
        self.slots += [Slot(next(_identities), tile) for tile in (wanted - held).elements()]
        self.drawn = max((slot.identity for slot in self.slots if slot.tile == player.drawn), default=None)
        if sort:
            self.slots.sort(key=lambda slot: (slot.identity == self.drawn, slot.tile.order if slot.tile else 0))

    def _follow_unseen(self, size: int, let_drawn_go: bool, discards: int) -> None:
        self.slots = [Slot(slot.identity, None) for slot in self.slots]
        while len(self.slots) > size:
            # Which tile seems to leave is decided by public facts alone.
            del self.slots[-1 if let_drawn_go else (discards * 5 + 3) % max(1, len(self.slots) - 1)]
        self.slots += [Slot(next(_identities), None) for _ in range(size - len(self.slots))]

    def move(self, identity: int, place: int) -> bool:
        """Gives whether the order changed."""
        before = [slot.identity for slot in self.slots]
        if identity not in before:
            return False
        self.slots.insert(max(0, place), self.slots.pop(before.index(identity)))
        return before != [slot.identity for slot in self.slots]

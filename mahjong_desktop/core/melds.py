"""Sets laid on the table, and the ways a hand can make them."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import combinations, product
from operator import is_

from msgspec import Struct

from mahjong_desktop.core.packed import copies
from mahjong_desktop.core.tiles import KINDS, TILES, Tile, Tiles, in_order


class MeldType(StrEnum):
    CHOW = "chow"
    PONG = "pong"
    KONG = "kong"  # claimed from a discard
    ADDED_KONG = "added_kong"
    CONCEALED_KONG = "concealed_kong"


CHOW, PONG, KONG, ADDED_KONG, CONCEALED_KONG = MeldType


class Meld(Struct, frozen=True, omit_defaults=True):
    type: MeldType
    tiles: Tiles  # all of them, in order
    called: Tile | None = None
    source: int | None = None  # the seat that discarded `called`
    added: Tile | None = None

    @property
    def kind(self) -> int:
        """The lowest kind in it."""
        return self.tiles[0].kind

    @property
    def is_kong(self) -> bool:
        return len(self.tiles) == 4

    @property
    def is_open(self) -> bool:
        return self.type is not CONCEALED_KONG

    @property
    def is_claim(self) -> bool:
        """Whether making it takes a discard."""
        return self.type is not CONCEALED_KONG and self.type is not ADDED_KONG

    @property
    def from_hand(self) -> Tiles:
        """The tiles that leave the concealed hand when it is made."""
        return (self.added,) if self.added else without(self.tiles, self.called)

    def before_adding(self) -> "Meld":
        return Meld(PONG, without(self.tiles, self.added), self.called, self.source)


def without(tiles: Sequence[Tile], tile: Tile | None) -> Tiles:
    """The tiles less one copy of `tile`."""
    if tile is None:
        return tuple(tiles)
    rest = [*tiles]
    rest.remove(tile)
    return tuple(rest)


def alike_claims(hand: Tiles, packed: int, tile: Tile, source: int, *, kong: bool) -> list[Meld]:
    """The pongs, and if `kong` the kong, that could be made with a discard."""
    kind = tile.kind
    if copies(packed, kind) < 2:
        return []
    alike = [held for held in hand if held.kind == kind]
    pairs = dict.fromkeys(combinations(alike, 2))
    melds = [Meld(PONG, in_order((*pair, tile)), tile, source) for pair in pairs]
    if kong and len(alike) == 3:
        melds.append(Meld(KONG, in_order((*alike, tile)), tile, source))
    return melds


def chow_claims(hand: Tiles, tile: Tile, source: int) -> list[Meld]:
    """The chows that could be made with a discard: with it as the low, the middle, then the high tile."""
    near = _NEIGHBOURS[tile.kind].intersection(hand)
    return [*_chows(near, tile, source)] if len(near) > 1 else []


_FACES = [frozenset(tile for tile in TILES if tile.kind == kind) for kind in range(KINDS)]
_NEIGHBOURS = [
    frozenset(near for near in TILES if near.suit == tile.suit != "z" and 0 < abs(near.rank - tile.rank) <= 2)
    for tile in TILES[:KINDS]
]


@cache
def _chows(neighbours: frozenset[Tile], tile: Tile, source: int) -> tuple[Meld, ...]:
    def of_kind(kind: int) -> Tiles:
        return in_order(near for near in (tile, *neighbours) if near.kind == kind)

    return tuple(
        Meld(CHOW, tiles, tile, source)
        for low in (tile.kind, tile.kind - 1, tile.kind - 2)
        for tiles in product(of_kind(low), of_kind(low + 1), of_kind(low + 2))
    )


def own_kongs(hand: Tiles, melds: tuple[Meld, ...]) -> list[Meld]:
    """The concealed and added kongs that the hand holds the tiles for."""
    kongs = []
    if any(map(is_, hand, hand[2:])):  # four of a kind, with a red five or without, has three of one face
        fours = (hand[place : place + 4] for place in range(len(hand) - 3))
        kongs += [Meld(CONCEALED_KONG, four) for four in fours if four[0].kind == four[3].kind]
    for meld in melds:
        if meld.type is PONG:
            for tile in _FACES[meld.tiles[0].kind].intersection(hand):
                kongs.append(Meld(ADDED_KONG, in_order((*meld.tiles, tile)), meld.called, meld.source, tile))
    return kongs

"""The ways to read concealed tiles as sets and a pair."""

from enum import StrEnum
from functools import lru_cache

from mahjong_desktop.core.packed import DIGIT, suit_keys
from mahjong_desktop.core.tiles import KINDS, TILES, Tile, Tiles, in_order

# The pair's kind (or None), the lowest kind of each chow, and the kind of each pong.
_Part = tuple[int | None, tuple[int, ...], tuple[int, ...]]
Shape = tuple[int, tuple[int, ...], tuple[int, ...]]


class Wait(StrEnum):
    """Where the winning tile went."""

    TWO_SIDED = "two_sided"
    EDGE = "edge"
    CLOSED = "closed"
    SINGLE = "single"
    PONG = "pong"


NARROW_WAITS = frozenset((Wait.EDGE, Wait.CLOSED, Wait.SINGLE))


@lru_cache(maxsize=1 << 15)
def _suit_parts(key: int, suit: int) -> tuple[_Part, ...]:
    if not key:
        return ((None, (), ()),)
    rank = 0
    while not (count := key // DIGIT[rank] % 5):
        rank += 1
    digit, kind = DIGIT[rank], suit * 9 + rank
    parts: list[_Part] = []
    if count >= 3:
        parts += [(pair, chows, (kind, *pongs)) for pair, chows, pongs in _suit_parts(key - 3 * digit, suit)]
    if count >= 2:
        parts += [(kind, *rest[1:]) for rest in _suit_parts(key - 2 * digit, suit) if rest[0] is None]
    if suit < 3 and rank < 7 and key // (5 * digit) % 5 and key // (25 * digit) % 5:
        parts += [(pair, (kind, *chows), pongs) for pair, chows, pongs in _suit_parts(key - 31 * digit, suit)]
    return tuple(dict.fromkeys(parts))


def shapes(packed: int) -> list[Shape]:
    """Every split of the tiles into sets and one pair; empty if there is none."""
    found: list[_Part] = [(None, (), ())]
    for suit, key in enumerate(suit_keys(packed)):
        if key:
            found = [
                (pair if head is None else head, chows + more_chows, pongs + more_pongs)
                for pair, chows, pongs in found
                for head, more_chows, more_pongs in _suit_parts(key, suit)
                if pair is None or head is None
            ]
    return [(pair, chows, pongs) for pair, chows, pongs in found if pair is not None]


def placings(shape: Shape, kind: int) -> list[tuple[Wait, int]]:
    """Each way the winning tile could have finished the shape: the wait, and its group's lowest kind."""
    pair, chows, pongs = shape
    found = []
    if kind - 1 in chows:
        found.append((Wait.CLOSED, kind - 1))
    if kind in chows:
        found.append((Wait.EDGE if kind % 9 == 6 else Wait.TWO_SIDED, kind))
    if kind - 2 in chows:
        found.append((Wait.EDGE if kind % 9 == 2 else Wait.TWO_SIDED, kind - 2))
    if kind == pair:
        found.append((Wait.SINGLE, kind))
    if kind in pongs:
        found.append((Wait.PONG, kind))
    return found


def lay_out(shape: Shape, wait: Wait, low: int, tiles: Tiles) -> tuple[tuple[Tiles, ...], int]:
    """The shape filled with the actual tiles, and which group has the winning tile, the last of `tiles`."""
    pair, chows, pongs = shape
    groups: list[tuple[int, ...]] = [(kind, kind + 1, kind + 2) for kind in chows]
    groups += [(kind, kind, kind) for kind in pongs]
    groups.sort()
    groups.append((pair, pair))
    if wait is Wait.SINGLE:
        winning = len(groups) - 1
    else:
        winning = groups.index((low, low, low) if wait is Wait.PONG else (low, low + 1, low + 2))
    if max(tiles) < KINDS:
        return tuple([tuple([TILES[kind] for kind in group]) for group in groups]), winning
    # Red fives must show, and a red winning tile in the group that it finished.
    by_kind: dict[int, list[Tile]] = {}
    for tile in tiles:
        by_kind.setdefault(tile.kind, []).append(tile)
    filled = {
        place: in_order([by_kind[kind].pop() for kind in groups[place]])
        for place in dict.fromkeys((winning, *range(len(groups))))
    }
    return tuple([filled[place] for place in range(len(groups))]), winning

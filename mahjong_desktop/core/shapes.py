"""The ways to read concealed tiles as sets and a pair."""

from enum import StrEnum
from functools import lru_cache

from mahjong_desktop.core.packed import DIGIT, suit_keys
from mahjong_desktop.core.tiles import KINDS, TILES, Tiles, reds_among

# The pair's kind, the lowest kind of each chow, and the kind of each pong. One suit's part has one pair or none.
_Part = tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]
Shape = tuple[int, tuple[int, ...], tuple[int, ...]]


class Wait(StrEnum):
    """Where the winning tile went."""

    TWO_SIDED = "two_sided"
    EDGE = "edge"
    CLOSED = "closed"
    SINGLE = "single"
    PONG = "pong"


TWO_SIDED, EDGE, CLOSED, SINGLE, ON_PONG = Wait
NARROW_WAITS = frozenset((EDGE, CLOSED, SINGLE))
_PAIRS = [(tile, tile) for tile in TILES[:KINDS]]
_PONGS = [(tile, tile, tile) for tile in TILES[:KINDS]]
_CHOWS = [TILES[low : low + 3] for low in range(KINDS)]


@lru_cache(maxsize=1 << 15)
def _suit_parts(key: int, suit: int) -> tuple[_Part, ...]:
    if not key:
        return (((), (), ()),)
    rank = 0
    while not (count := key // DIGIT[rank] % 5):
        rank += 1
    digit, kind = DIGIT[rank], suit * 9 + rank
    parts: list[_Part] = []
    if count >= 3:
        parts += [(pair, chows, (kind, *pongs)) for pair, chows, pongs in _suit_parts(key - 3 * digit, suit)]
    if count >= 2:
        parts += [((kind,), *rest[1:]) for rest in _suit_parts(key - 2 * digit, suit) if not rest[0]]
    if suit < 3 and rank < 7 and key // (5 * digit) % 5 and key // (25 * digit) % 5:
        parts += [(pair, (kind, *chows), pongs) for pair, chows, pongs in _suit_parts(key - 31 * digit, suit)]
    return tuple(dict.fromkeys(parts))


def shapes(packed: int) -> list[Shape]:
    """Every split of the tiles into sets and one pair; empty if there is none."""
    m, p, s, z = suit_keys(packed)
    return [
        (pairs[0], a[1] + b[1] + c[1], a[2] + b[2] + c[2] + d[2])
        for a in _suit_parts(m, 0)
        for b in _suit_parts(p, 1)
        for c in _suit_parts(s, 2)
        for d in _suit_parts(z, 3)
        if len(pairs := a[0] + b[0] + c[0] + d[0]) == 1
    ]


def placings(shape: Shape, kind: int) -> list[tuple[Wait, int]]:
    """Each way the winning tile could have finished the shape: the wait, and its group's lowest kind."""
    pair, chows, pongs = shape
    found = []
    if kind - 1 in chows:
        found.append((CLOSED, kind - 1))
    if kind in chows:
        found.append((EDGE if kind % 9 == 6 else TWO_SIDED, kind))
    if kind - 2 in chows:
        found.append((EDGE if kind % 9 == 2 else TWO_SIDED, kind - 2))
    if kind == pair:
        found.append((SINGLE, kind))
    if kind in pongs:
        found.append((ON_PONG, kind))
    return found


def lay_out(shape: Shape, wait: Wait, low: int, tiles: Tiles) -> tuple[tuple[Tiles, ...], int]:
    """The shape filled with the actual tiles, and which group has the winning tile, the last of `tiles`."""
    pair, chows, pongs = shape
    groups: list[Tiles] = [_CHOWS[kind] for kind in chows]
    if pongs:
        groups += [_PONGS[kind] for kind in pongs]
        groups.sort()
    groups.append(_PAIRS[pair])
    winning = groups.index((_PAIRS if wait is SINGLE else _PONGS if wait is ON_PONG else _CHOWS)[low])
    for red in reds_among(tiles):
        five = TILES[red.kind]
        # The winning tile, red or plain, must stay in the group that it finished.
        places = [place for place, group in enumerate(groups) if place != winning and five in group]
        place = places[0] if places and red is not tiles[-1] else winning
        group = groups[place]
        at = group.index(five)
        groups[place] = (*group[:at], red, *group[at + 1 :])
    return tuple(groups), winning

"""Concealed tiles as one integer, for hot code.

Each suit is a base-5 number, one digit a rank, in its own 21 bits. Add `WEIGHT[tile]` to draw a tile and
subtract it to discard one; bonus tiles weigh nothing.
"""

from collections.abc import Iterable

from mahjong_desktop.core.tiles import KINDS, TILES

SUIT_BITS = 21
SUIT_KEY = (1 << SUIT_BITS) - 1
DIGIT: tuple[int, ...] = tuple(5**rank for rank in range(9))
WEIGHT = tuple(0 if tile.bonus else DIGIT[tile.kind % 9] << SUIT_BITS * (tile.kind // 9) for tile in TILES)
_weigh = list(WEIGHT).__getitem__  # a list's is twice as quick to call as a tuple's


def pack(tiles: Iterable[int]) -> int:
    """Takes tiles or kinds."""
    return sum(map(_weigh, tiles))


def suit_keys(packed: int) -> tuple[int, int, int, int]:
    return packed & SUIT_KEY, packed >> 21 & SUIT_KEY, packed >> 42 & SUIT_KEY, packed >> 63


_PLACES = [(SUIT_BITS * (kind // 9), DIGIT[kind % 9]) for kind in range(KINDS)]


def copies(packed: int, kind: int) -> int:
    shift, digit = _PLACES[kind]
    return (packed >> shift & SUIT_KEY) // digit % 5

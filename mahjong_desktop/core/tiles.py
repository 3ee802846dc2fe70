"""The 45 tile faces and their notation.

A *kind* is what a tile counts as in a hand: 0 to 33, with a red five the same kind as a plain one.
Sets of kinds are bit masks.
"""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum
from itertools import groupby
from operator import attrgetter

from mahjong_desktop.core.text import Refusal

KINDS = 34
EAST, SOUTH, WEST, NORTH = range(4)
WIND_NAMES = ("east", "south", "west", "north")
FIRST_WIND, FIRST_DRAGON = 27, 31
LONGEST_NOTATION = 1000


class Tile(int, Enum):
    """Indexes a list as its number, and is stored as its notation: `Tile("5p") is Tile.P5`."""

    kind: int
    suit: str
    rank: int
    order: int
    red: bool
    bonus: bool

    def __new__(cls, notation: str) -> "Tile":
        number = len(cls.__members__)
        tile = int.__new__(cls, number)
        tile._value_ = notation  # type: ignore[assignment]
        tile.suit = notation[1]
        tile.red = notation[0] == "0"
        tile.bonus = tile.suit == "f"
        tile.rank = int(notation[0]) or 5
        tile.kind = "mps".index(tile.suit) * 9 + 4 if tile.red else number
        tile.order = tile.kind * 2 - tile.red
        return tile

    M1, M2, M3, M4, M5, M6, M7, M8, M9 = "1m", "2m", "3m", "4m", "5m", "6m", "7m", "8m", "9m"
    P1, P2, P3, P4, P5, P6, P7, P8, P9 = "1p", "2p", "3p", "4p", "5p", "6p", "7p", "8p", "9p"
    S1, S2, S3, S4, S5, S6, S7, S8, S9 = "1s", "2s", "3s", "4s", "5s", "6s", "7s", "8s", "9s"
    EAST, SOUTH, WEST, NORTH, WHITE, GREEN, RED = "1z", "2z", "3z", "4z", "5z", "6z", "7z"
    M0, P0, S0 = "0m", "0p", "0s"
    PLUM, ORCHID, CHRYSANTHEMUM, BAMBOO = "1f", "2f", "3f", "4f"
    SPRING, SUMMER, AUTUMN, WINTER = "5f", "6f", "7f", "8f"

    def __str__(self) -> str:
        return str(self._value_)

    def __repr__(self) -> str:
        return f"<{self}>"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __bool__(self) -> bool:
        return True  # 1m is number 0, and is a tile like any other


Tiles = tuple[Tile, ...]

TILES: Tiles = tuple(Tile)  # TILES[kind] is the plain tile of that kind
RED_FIVES = TILES[34:37]
FLOWERS, SEASONS = TILES[37:41], TILES[41:45]


def mask_of(kinds: Iterable[int]) -> int:
    mask = 0
    for kind in kinds:
        mask |= 1 << kind
    return mask


def kinds_in(mask: int) -> list[int]:
    kinds = []
    while mask:
        lowest = mask & -mask
        kinds.append(lowest.bit_length() - 1)
        mask ^= lowest
    return kinds


SUITS = (0x1FF, 0x1FF << 9, 0x1FF << 18)
TERMINALS = mask_of((0, 8, 9, 17, 18, 26))
WINDS = 0b1111 << FIRST_WIND
DRAGONS = 0b111 << FIRST_DRAGON
HONOURS = WINDS | DRAGONS
ORPHANS = TERMINALS | HONOURS

_ORDER = attrgetter("order")


def in_order(tiles: Iterable[Tile]) -> Tiles:
    return tuple(sorted(tiles, key=_ORDER))


def count_kinds(tiles: Iterable[Tile]) -> list[int]:
    """How many of each kind. Bonus tiles have no kind and must be left out."""
    counts = [0] * KINDS
    for tile in tiles:
        counts[tile.kind] += 1
    return counts


def suits_in(mask: int) -> int:
    """How many of the three numbered suits a set of kinds touches."""
    return bool(mask & SUITS[0]) + bool(mask & SUITS[1]) + bool(mask & SUITS[2])


def full_set(*, red_fives: bool = False, bonus_tiles: bool = False) -> list[Tile]:
    tiles = [tile for tile in TILES[:KINDS] for _ in range(4)]
    if red_fives:
        for red in RED_FIVES:
            tiles[red.kind * 4] = red
    return [*tiles, *FLOWERS, *SEASONS] if bonus_tiles else tiles


def parse_tiles(text: str) -> Tiles:
    """Read `123m 0p 77z`, in the order written. Spaces, case and full-width characters do not matter."""
    if len(text) > LONGEST_NOTATION:
        raise Refusal("errors.tiles.too_long", limit=LONGEST_NOTATION)
    plain = "".join(unicodedata.normalize("NFKC", text).lower().split())
    tiles = []
    for digits, letter in re.findall(r"([0-9]*)([^0-9]|$)", plain):
        if letter and letter not in "mpszf":
            raise Refusal("errors.tiles.unknown_suit", text=repr(digits[-14:] + letter))
        if digits and not letter:
            raise Refusal("errors.tiles.no_suit", text=digits[-14:])
        if letter and not digits:
            raise Refusal("errors.tiles.no_number", text=letter)
        for digit in digits:
            try:
                tiles.append(Tile(digit + letter))
            except ValueError:
                raise Refusal(f"errors.tiles.no_such_{letter}", text=digit + letter) from None
    return tuple(tiles)


def notation(tiles: Iterable[Tile]) -> str:
    """The inverse of `parse_tiles`: keeps the order given."""
    return "".join(
        "".join(str(tile)[0] for tile in run) + suit for suit, run in groupby(tiles, attrgetter("suit"))
    )

"""The 45 tile faces and their notation.

A *kind* is what a tile counts as in a hand: 0 to 33, with a red five the same kind as a plain one.
Sets of kinds are bit masks.
"""

import re
import unicodedata
from bisect import insort
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from mahjong_desktop.core.text import Refusal

KINDS = 34
EAST, SOUTH, WEST, NORTH = range(4)
WIND_NAMES = ("east", "south", "west", "north")
FIRST_WIND, FIRST_DRAGON = 27, 31
LONGEST_NOTATION = 1000


class Tile(int):
    """One object a face. It indexes a list as its number, and is made from and stored as its notation."""

    kind: int
    suit: str
    rank: int
    order: int
    red: bool
    bonus: bool
    name: str

    def __new__(cls, name: str) -> "Tile":
        try:
            return _BY_NAME[name]
        except KeyError:
            raise ValueError(f"{name!r} is not a tile") from None

    def __reduce__(self) -> tuple[type["Tile"], tuple[str]]:
        return Tile, (self.name,)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __format__(self, spec: str) -> str:
        return format(self.name, spec)

    def __bool__(self) -> bool:
        return True  # 1m is number 0, and is a tile like any other


def _face(number: int, name: str) -> Tile:
    tile = int.__new__(Tile, number)
    tile.name, tile.suit, tile.rank = name, name[1], int(name[0]) or 5
    tile.red, tile.bonus = name[0] == "0", tile.suit == "f"
    tile.kind = "mps".index(tile.suit) * 9 + 4 if tile.red else number
    tile.order = tile.kind * 2 - tile.red
    return tile


_NAMES = [
    *(f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)),
    *(f"{rank}z" for rank in range(1, 8)),
    *(f"0{suit}" for suit in "mps"),
    *(f"{rank}f" for rank in range(1, 9)),
]
_BY_NAME = {name: _face(number, name) for number, name in enumerate(_NAMES)}

Tiles = tuple[Tile, ...]

TILES: Tiles = tuple(_BY_NAME.values())  # TILES[kind] is the plain tile of that kind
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


def with_tile(tiles: Tiles, tile: Tile) -> Tiles:
    """Tiles that are in order, with one more in its place."""
    more = [*tiles]
    insort(more, tile, key=_ORDER)
    return tuple(more)


_REDS = frozenset(RED_FIVES)


def reds_among(tiles: Iterable[Tile]) -> list[Tile]:
    return sorted(_REDS.intersection(tiles))


def count_kinds(tiles: Iterable[Tile]) -> list[int]:
    """How many of each kind. Bonus tiles have no kind and must be left out."""
    counts = [0] * KINDS
    for tile in tiles:
        counts[tile.kind] += 1
    return counts


def suits_in(mask: int) -> int:
    """How many of the three numbered suits a set of kinds touches."""
    return (mask & SUITS[0] > 0) + (mask & SUITS[1] > 0) + (mask & SUITS[2] > 0)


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
    return "".join("".join(tile.name[0] for tile in run) + suit for suit, run in groupby(tiles, attrgetter("suit")))

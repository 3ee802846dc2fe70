"""A score as data. Screens and commands format these and do no arithmetic of their own."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from mahjong_desktop.core.melds import Meld
from mahjong_desktop.core.tiles import EAST, Tile, Tiles


class Holding(Struct, frozen=True):
    """All that a scorer needs to know about one hand. Each rule set reads the parts it has."""

    concealed: Tiles  # without the winning tile
    melds: tuple[Meld, ...] = ()
    winning: Tile | None = None  # None for a hand that did not win
    self_drawn: bool = False
    seat_wind: int = EAST
    round_wind: int = EAST
    last_tile: bool = False
    replacement: bool = False
    robbed_kong: bool = False
    first_turn: bool = False  # self-drawn, before the player's first discard and before any call
    dealt: bool = False  # complete as dealt to the opener, so any tile may count as the winning one
    bonus: Tiles = ()
    riichi: bool = False
    double_riichi: bool = False
    ippatsu: bool = False
    indicators: Tiles = ()
    ura_indicators: Tiles = ()


class Unit(StrEnum):
    POINTS = "points"
    DOUBLES = "doubles"
    LIMIT = "limit"
    FU = "fu"
    HAN = "han"
    YAKUMAN = "yakuman"


class Line(Struct, frozen=True, omit_defaults=True, gc=False):
    rule: str  # worded by the entry score.line.<rule>
    amount: int
    unit: Unit
    tiles: Tiles = ()  # those that earned it


class Step(Struct, frozen=True):
    """One line of arithmetic, worded by the entry score.step.<rule> from its operands and result."""

    rule: str
    operands: tuple[int, ...]
    result: int


class Score(Struct, frozen=True, omit_defaults=True):
    total: int  # the hand's capped score (Yahoo), or all that it collects without counters (riichi)
    lines: tuple[Line, ...] = ()
    steps: tuple[Step, ...] = ()
    groups: tuple[Tiles, ...] = ()  # the concealed tiles as they were read, with the winning tile
    winning: Tile | None = None
    winning_group: int | None = None
    limit: str | None = None  # worded by the entry score.limit.<limit>
    points: int = 0
    doubles: int = 0
    han: int = 0
    fu: int = 0
    yakuman: int = 0


class Transfer(Struct, frozen=True):
    payer: int | None  # None for the sticks on the table
    payee: int
    amount: int
    reason: str  # worded by the entry score.transfer.<reason>


def changes_of(transfers: Iterable[Transfer]) -> tuple[int, ...]:
    """What each seat gains by them."""
    changes = [0, 0, 0, 0]
    for transfer in transfers:
        changes[transfer.payee] += transfer.amount
        if transfer.payer is not None:
            changes[transfer.payer] -= transfer.amount
    return tuple(changes)

"""What happens at a table.

A *seat* is a player, 0 to 3 in turn order from the first East; it never changes during a match.
"""

from enum import StrEnum

from msgspec import Struct

from mahjong_desktop.core.melds import Meld
from mahjong_desktop.core.score import Score, Transfer, changes_of
from mahjong_desktop.core.tiles import Tile, Tiles

SEATS = range(4)
PerSeat = tuple[int, ...]


def seats_from(seat: int) -> PerSeat:
    """All four in turn order, starting with `seat`."""
    return _TURN_ORDERS[seat]


_TURN_ORDERS = [tuple((seat + step) % 4 for step in SEATS) for seat in SEATS]


class Setup(Struct, frozen=True, omit_defaults=True):
    """Where the match stands as a hand begins."""

    round_wind: int
    opener: int  # also the hand's number within the round, from 0
    winds: PerSeat
    scores: PerSeat
    counters: int = 0
    sticks: int = 0


class Origin(StrEnum):
    """How the player on turn came by their extra tile."""

    DEAL = "deal"
    WALL = "wall"
    REPLACEMENT = "replacement"
    CLAIM = "claim"


class Ending(StrEnum):
    WIN = "win"
    STALEMATE = "stalemate"
    EXHAUSTED = "exhausted"
    NAGASHI = "nagashi"
    NINE_TERMINALS = "nine_terminals"
    FOUR_WINDS = "four_winds"
    FOUR_RIICHI = "four_riichi"
    FOUR_KONGS = "four_kongs"
    THREE_WINNERS = "three_winners"  # only in records made under other house rules


class ShownHand(Struct, frozen=True, omit_defaults=True):
    """A hand turned face up at the end."""

    seat: int
    concealed: Tiles  # without the winning tile
    score: Score | None = None
    won: bool = False
    ready: bool = False


class _Event(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="event"):
    pass


class HandStarted(_Event, frozen=True, tag="started"):
    setup: Setup
    live: int  # tiles to be drawn once everyone has thirteen


class Dealt(_Event, frozen=True, tag="dealt"):
    seat: int
    tiles: Tiles | None  # thirteen, or None if unseen


class Drew(_Event, frozen=True, tag="drew"):
    seat: int
    tile: Tile | None  # None if unseen
    origin: Origin = Origin.WALL


class BonusExposed(_Event, frozen=True, tag="bonus"):
    seat: int
    tile: Tile


class Discarded(_Event, frozen=True, tag="discarded"):
    seat: int
    tile: Tile
    drawn: bool = False
    riichi: bool = False


class StickPaid(_Event, frozen=True, tag="stick"):
    """A riichi stands: nobody won on its discard."""

    seat: int


class Melded(_Event, frozen=True, tag="melded"):
    seat: int
    meld: Meld


class IndicatorFlipped(_Event, frozen=True, tag="indicator"):
    tile: Tile


class HandEnded(_Event, frozen=True, tag="ended"):
    ending: Ending
    hands: tuple[ShownHand, ...] = ()  # winners first, in turn order after the discarder
    transfers: tuple[Transfer, ...] = ()
    loser: int | None = None  # whose discard or kong was won on
    ura_indicators: Tiles = ()

    @property
    def winners(self) -> list[int]:
        return [hand.seat for hand in self.hands if hand.won]

    @property
    def changes(self) -> list[int]:
        return [*changes_of(self.transfers)]


Event = HandStarted | Dealt | Drew | BonusExposed | Discarded | StickPaid | Melded | IndicatorFlipped | HandEnded

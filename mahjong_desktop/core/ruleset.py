"""What the rest of the game needs from a rule set."""

from typing import ClassVar, Protocol

from msgspec import Struct

from mahjong_desktop.core.actions import Action, Menu
from mahjong_desktop.core.events import SEATS, PerSeat, Setup
from mahjong_desktop.core.score import Holding, Score, Transfer
from mahjong_desktop.core.steps import Dealer, Flow
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message
from mahjong_desktop.core.tiles import Tile


class Progress(Struct, frozen=True):
    """What follows a hand."""

    next: Setup | None  # None when the match is over
    reason: str  # worded by the entry rules.progress.<reason>


class Standing(Struct, frozen=True):
    seat: int
    rank: int  # 1 to 4
    score: int
    result: float | None = None  # with the placement bonus, where the rules have one


def ranking(scores: PerSeat) -> list[int]:
    """Seats from first place to last. A tie goes to the earlier seat."""
    return sorted(SEATS, key=lambda seat: -scores[seat])


class RuleSet(Protocol):
    name: ClassVar[str]
    irregular_hands: ClassVar[bool]  # seven pairs and thirteen orphans
    may_stop_early: ClassVar[bool]
    east_pays_double: ClassVar[bool]

    def tiles(self) -> list[Tile]: ...

    def first_setup(self) -> Setup: ...

    def play_hand(self, dealer: Dealer) -> Flow: ...

    def menu(self, table: Table, seat: int) -> Menu:
        """What `seat` may do now; empty if nothing. Needs only that seat's view."""

    def why_not(self, table: Table, seat: int, action: Action) -> Message:
        """Why an action that is not on the menu is illegal."""

    def score(self, hand: Holding) -> Score:
        """Raises a Refusal for a hand that cannot win."""

    def win_transfers(self, table: Table, seat: int, score: Score, loser: int | None) -> list[Transfer]:
        """What `seat` would collect as the only winner."""

    def dora_kinds(self, table: Table) -> int: ...

    def progress(self, table: Table) -> Progress:
        """What follows the hand that has just ended."""

    def standings(self, scores: PerSeat, sticks: int) -> list[Standing]:
        """From first place to last."""

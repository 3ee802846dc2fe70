"""What each way of ending the hand is worth to one seat. Each rule set fills in its own part."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec import Struct

from mahjong_desktop.ai.clues import valued_kinds
from mahjong_desktop.ai.placing import exchange_rates, expected_place
from mahjong_desktop.ai.prospects import Gain
from mahjong_desktop.ai.skill import Skill
from mahjong_desktop.core.events import seats_from
from mahjong_desktop.core.melds import Meld
from mahjong_desktop.core.score import Transfer, changes_of
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.tiles import Tiles
from mahjong_desktop.rules import Rules

# What a complete hand is worth, self-drawn and on a discard; None where it could not win that way.
Payoff = tuple[Gain | None, Gain | None]
Payoffs = tuple[Payoff, Payoff, Payoff]  # in riichi, closed but undeclared, and open
IN_RIICHI, UNDECLARED, OPENED = range(3)
NO_CHANGE = (0, 0, 0, 0)


class Route(Struct):
    """One kind of hand to aim for."""

    aim: str  # the same for the same kind of hand after any discard
    distance: int
    useful: int
    packed: int  # the tiles that serve it
    gain: Gain
    pongs: bool = True  # whether it may claim them
    chows: bool = True
    breadth: float = 1.0  # how many tiles its later steps accept, against an ordinary hand's
    reach: float = 1.0  # the chance of getting a tile that it cannot do without
    detour: float = 0.8  # the share of it that is believed, for each step more than the ordinary way


class Valuer(ABC):
    """Values what one holding could become."""

    closed = False  # whether there is anything to be had by staying closed
    prized = 0  # the mask of the kinds whose pong is worth a move that brings the hand no nearer

    @abstractmethod
    def payoffs(self, complete: int, winning: int) -> Payoffs: ...

    @abstractmethod
    def routes(self, packed: int, junk: int, distance: int) -> Iterator[Route]:
        """`junk` packs the tiles that the shortest way has no use for. `distance` is the holding's least shanten."""

    @abstractmethod
    def promise(self, kind: int) -> float:
        """The share by which keeping a loose tile of this kind raises the hand's value."""

    def consolation(self, packed: int) -> float:
        """What the tiles are worth if somebody else wins."""
        return 0.0


class Stakes(ABC):
    furiten: ClassVar[bool]
    needs_yaku: ClassVar[bool]
    finishing: ClassVar[tuple[float, float]]  # how often a turn a ready hand wins without us: undeclared, in riichi
    obtainable: ClassVar[float]  # the share of the fitted rate of discards that a hand can count on claiming
    usual_size: ClassVar[float]
    deepest: ClassVar[int]  # the farthest shanten that there is time to search
    nodes: ClassVar[int]  # how many hands the search of a turn may see
    hands_after: int  # this one, without repeats

    def __init__(self, rules: Rules, view: Table, seat: int, skill: Skill, unit: float) -> None:
        """`unit` is about what a good hand collects."""
        self.rules, self.view, self.seat, self.skill, self.unit = rules, view, seat, skill, unit
        self.dora, self.valued = rules.dora_kinds(view), valued_kinds(view, seat)
        self.others, self._scores = seats_from(seat)[1:], view.scores
        self._per_place, self._per_point, self._level = 0.0, 1.0, 0.0
        if skill.plays_for_place:
            swings = [[unit * ((each == other) - (each == seat)) for each in range(4)] for other in self.others]
            at_stake = sum(self._place(lost, False) - self._place([-x for x in lost], False) for lost in swings) / 3
            self._per_place, self._per_point = exchange_rates(at_stake, 2 * unit)
            self._level = self._place(NO_CHANGE, False)

    def _place(self, changes: Sequence[float], repeats: bool) -> float:
        scores = [score + change for score, change in zip(self._scores, changes, strict=True)]
        standing, spread = self.outlook(scores, repeats)
        return expected_place(standing, self.seat, spread)

    def worth(self, changes: Sequence[float], repeats: bool) -> float:
        """These changes of score, in points weighted by what they do to the seat's place."""
        points = self._per_point * changes[self.seat]
        return points + self._per_place * (self._level - self._place(changes, repeats)) if self._per_place else points

    def worth_of_win(self, winner: int, transfers: Sequence[Transfer]) -> Gain:
        changes = changes_of(transfers)
        return Gain(self.worth(changes, winner == self.view.setup.opener), changes[self.seat])

    @abstractmethod
    def outlook(self, scores: list[float], repeats: bool) -> tuple[list[float], float]:
        """If the hand ends so: the scores with each seat's remaining advantages, and how far the gaps may move."""

    @abstractmethod
    def shown_size(self, seat: int) -> float:
        """The size of an opponent's hand as far as it lies open. One more doubles it."""

    @abstractmethod
    def won_by(self, winner: int, loser: int | None, size: float) -> float:
        """The worth of an opponent's win of about this size."""

    @abstractmethod
    def drawn(self, ready: list[float]) -> tuple[float, float]:
        """The worth of the wall running out, not ready and ready, given each opponent's chance of being ready."""

    @abstractmethod
    def pace(self, turn: int, calls: int) -> tuple[float, float]:
        """An opponent's chance in that turn of getting ready without a word, and of declaring riichi."""

    @abstractmethod
    def valuer(self, tiles: Tiles, melds: tuple[Meld, ...], unseen: list[int]) -> Valuer: ...

    def stick(self) -> float:
        """What declaring costs if the hand does not win."""
        return 0.0

    def raised_by_kong(self) -> float:
        """By how much a new kong raises the size of everyone's hand."""
        return 0.0

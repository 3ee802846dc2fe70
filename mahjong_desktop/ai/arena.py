"""Whole games between bots, and their statistics."""

import math
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct, field

from mahjong_desktop.ai.bots import choose
from mahjong_desktop.core.actions import Action
from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.table import Table
from mahjong_desktop.game import Hand, Match
from mahjong_desktop.rules import Rules

_TICKS_PER_MS = 100


class Tally(Struct):
    """One entrant's game."""

    rank: int = 0
    score: int = 0
    hands: int = 0
    wins: int = 0
    deal_ins: int = 0
    calls: int = 0  # hands in which it claimed a discard for a set
    riichis: int = 0
    ticks: dict[int, int] = field(default_factory=dict)  # how many decisions took so many hundredths of a ms

    def time(self, seconds: float) -> None:
        tick = round(seconds * 1000 * _TICKS_PER_MS)
        self.ticks[tick] = self.ticks.get(tick, 0) + 1

    def count(self, table: Table, seat: int) -> None:
        """Add a finished hand."""
        assert table.result is not None
        player = table.players[seat]
        self.hands += 1
        self.wins += seat in table.result.winners
        self.deal_ins += seat == table.result.loser
        self.calls += not player.is_closed
        self.riichis += player.riichi


class Timing(Struct):
    mean: float
    p99: float


class Summary(Struct):
    bot: str
    mean_rank: float
    rank_error: float  # the standard error of the mean; 0 for a single game, which has no spread
    mean_score: float
    win_rate: float
    deal_in_rate: float
    call_rate: float
    riichi_rate: float
    decision_ms: Timing


def rotated(number: int) -> list[int]:
    """Which entrant has each seat in game `number`."""
    return [(seat - number) % 4 for seat in SEATS]


def run_match(match: Match, answer: Callable[[Hand, int], Action], tallies: Sequence[Tally]) -> None:
    """Play to the end, with `answer(hand, seat)` deciding. `tallies` are by seat."""
    while True:
        hand = match.hand
        while hand.prompts:
            seat = next(iter(hand.prompts))
            hand.submit(seat, answer(hand, seat))
        for seat in SEATS:
            tallies[seat].count(hand.table, seat)
        if match.over:
            break
        match.next_hand()
    for standing in match.standings():
        tallies[standing.seat].rank, tallies[standing.seat].score = standing.rank, standing.score


def play_game(rules: Rules, levels: Sequence[str], seed: int, number: int) -> list[Tally]:
    """Game `number` of a series. The tallies are in the order of `levels`."""
    entrants, tallies = rotated(number), [Tally() for _ in SEATS]

    def answer(hand: Hand, seat: int) -> Action:
        started = time.perf_counter()
        action = choose(levels[entrants[seat]], rules, hand.table.view(seat), seat, hand.prompts[seat])
        tallies[entrants[seat]].time(time.perf_counter() - started)
        return action

    run_match(Match(rules, seed << 32 | number), answer, [tallies[entrant] for entrant in entrants])
    return tallies


def gather(games: Iterable[list[Tally]]) -> list[list[Tally]]:
    """All of them, with the times moved into the first: each game's own would fill the memory of a long series."""
    gathered: list[list[Tally]] = []
    for game in games:
        for first, tally in zip(gathered[0] if gathered else (), game, strict=False):
            for tick, count in tally.ticks.items():
                first.ticks[tick] = first.ticks.get(tick, 0) + count
            tally.ticks = {}
        gathered.append(game)
    return gathered


def timing(tallies: Sequence[Tally]) -> Timing:
    ticks: Counter[int] = Counter()
    for tally in tallies:
        ticks.update(tally.ticks)
    total = ticks.total()
    slower = 0
    for p99 in sorted(ticks, reverse=True):
        slower += ticks[p99]
        if slower > total / 100:
            mean = sum(tick * count for tick, count in ticks.items()) / total
            return Timing(round(mean / _TICKS_PER_MS, 3), p99 / _TICKS_PER_MS)
    return Timing(0, 0)


def summarise(bot: str, games: Sequence[Tally]) -> Summary:
    ranks, hands = [game.rank for game in games], sum(game.hands for game in games)
    return Summary(
        bot,
        statistics.fmean(ranks),
        statistics.stdev(ranks) / math.sqrt(len(ranks)) if len(ranks) > 1 else 0.0,
        statistics.fmean(game.score for game in games),
        sum(game.wins for game in games) / hands,
        sum(game.deal_ins for game in games) / hands,
        sum(game.calls for game in games) / hands,
        sum(game.riichis for game in games) / hands,
        timing(games),
    )

"""Moving about in a recorded match, and leaving it for a practice game.

Viewing applies the stored events and asks nothing of the engine, so a game under other house rules shows whole.
"""

import random
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from mahjong_desktop.core.actions import ABORT, PASS, WIN, Action, Declare, Discard, Menu
from mahjong_desktop.core.events import (
    SEATS,
    Discarded,
    Ending,
    Event,
    HandEnded,
    IndicatorFlipped,
    Melded,
    StickPaid,
)
from mahjong_desktop.core.ruleset import Progress
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.game import HandLog, Match, table_after
from mahjong_desktop.learn.moment import Moment
from mahjong_desktop.records.native import Participant, Record
from mahjong_desktop.records.replay import replay


class Stop(NamedTuple):
    hand: int
    events: int  # how many of the hand's events have happened


def _stops(events: Sequence[Event]) -> list[int]:
    """After the whole deal, then after each move. A stick or an indicator comes with the move that follows it."""
    choices = (place for place, event in enumerate(events) if isinstance(event, Discarded | Melded | HandEnded))
    dealt = next(choices, len(events))
    later = range(dealt + 1, len(events))
    moves = (count for count in later if not isinstance(events[count - 1], StickPaid | IndicatorFlipped))
    return sorted({dealt, *moves, len(events)})


class Timeline:
    """Every position of a record, numbered from 0 through the whole match."""

    def __init__(self, record: Record) -> None:
        self.record = record
        by_hand = [_stops(log.events) for log in record.hands]
        self.stops = [Stop(hand, count) for hand, counts in enumerate(by_hand) for count in counts]
        self.hand_starts = [0, *accumulate(map(len, by_hand[:-1]))]
        self.last = len(self.stops) - 1
        self._tables: dict[int, Table] = {}  # of one hand

    def position_of(self, hand: int, events: int) -> int:
        return max(self.hand_starts[hand], bisect_right(self.stops, (hand, events)) - 1)

    def hand_positions(self, hand: int) -> range:
        following = self.hand_starts[hand + 1 : hand + 2] or [self.last + 1]
        return range(self.hand_starts[hand], following[0])

    def table(self, position: int) -> Table:
        """With every hand seen. Not to be changed."""
        if position not in self._tables:
            hand = self.stops[position].hand
            events, applied = self.record.hands[hand].events, 1
            table, self._tables = table_after(events[:applied]), {}
            for each in self.hand_positions(hand):
                for event in events[applied : self.stops[each].events]:
                    table.apply(event)
                self._tables[each], applied = table.view(*SEATS), self.stops[each].events
        return self._tables[position]

    def event(self, position: int) -> Event | None:
        """The move that led here; None at a deal."""
        hand, count = self.stops[position]
        return None if position == self.hand_starts[hand] else self.record.hands[hand].events[count - 1]

    def moment(self, position: int, seat: int) -> Moment:
        """What the seat saw, and what it could do."""
        table = self.table(position)
        return Moment(self.record.rules, table.view(seat), seat, self._menu(table, seat))

    def _menu(self, table: Table, seat: int) -> Menu:
        player = table.players[seat]
        owed_a_tile = table.offer is None and (player.size % 3 != 2 or any(tile.bonus for tile in player.tiles))
        return () if owed_a_tile else self.record.rules.menu(table, seat)

    def played(self, position: int, seat: int) -> Action | None:
        """What the seat did with the menu that it has here. None if it has none, or the record does not say."""
        menu, (hand, _) = self._menu(self.table(position), seat), self.stops[position]
        if position + 1 not in self.hand_positions(hand):
            return None
        move = self.event(position + 1)
        action: Action | None = None
        if isinstance(move, Discarded) and move.seat == seat:
            drawn = move.drawn and self.table(position).players[seat].drawn is not None
            action = Discard(move.tile, drawn, move.riichi)
        elif isinstance(move, Melded) and move.seat == seat:
            action = Declare(move.meld)
        elif isinstance(move, HandEnded) and seat in move.winners:
            action = WIN
        elif isinstance(move, HandEnded) and move.ending is Ending.NINE_TERMINALS:
            action = ABORT
        elif not (isinstance(move, Melded) or (isinstance(move, HandEnded) and move.winners)):
            action = PASS  # had another seat claimed the tile, this one might have been overruled
        return action if action in menu else None

    def progress(self, hand: int) -> Progress | None:
        """What followed a finished hand. None if the record, under other house rules, went another way."""
        record, following = self.record, self.record.hands[hand + 1 : hand + 2]
        if record.stopped and not following:
            return Progress(None, "stopped")
        progress = record.rules.progress(table_after(record.hands[hand].events))
        return progress if progress.next == (following[0].setup if following else None) else None

    def _onwards(self, position: int, direction: int) -> Iterator[int]:
        return iter(range(position + direction, self.last + 1 if direction > 0 else -1, direction))

    def decision(self, position: int, seat: int, direction: int) -> int:
        """The nearest position that way at which the seat had a choice, or else the end of the match."""
        found = (each for each in self._onwards(position, direction) if len(self._menu(self.table(each), seat)) > 1)
        return next(found, self.last if direction > 0 else 0)

    def hand(self, position: int, direction: int) -> int:
        """The nearest deal that way, or else the end of the match."""
        starts = set(self.hand_starts)
        found = (each for each in self._onwards(position, direction) if each in starts)
        return next(found, self.last if direction > 0 else 0)

    def practice(self, position: int, seat: int) -> Match:
        """A match of its own that stands at this position. Raises a Refusal if these rules cannot reach it.

        Where nothing is left to decide in the hand, it stands at the seat's last choice instead.
        """
        record, (hand, _) = self.record, self.stops[position]
        log = record.hands[hand]
        seed = random.getrandbits(48) if record.seed is None else record.seed
        first = self.hand_starts[hand]
        for each in range(position, first - 1, -1):
            if self.table(each).result is None:
                verdict = replay(record.rules, HandLog(log.wall, (), log.events[: self.stops[each].events]))
                if not verdict.legal:
                    raise Refusal("replay.cannot_play", reason=verdict.reason)
                match = Match(
                    record.rules, seed, [*record.hands[:hand], HandLog(log.wall, verdict.decisions, log.events)]
                )
                if match.hand.prompts and (seat in match.hand.prompts or each in (position, first)):
                    return match
        raise Refusal("replay.nothing_to_play")


def forbidden_hands(record: Record) -> list[int]:
    """The hands with a move that these rules do not allow, which the engine can follow only so far."""
    return [number for number, log in enumerate(record.hands) if not replay(record.rules, log).legal]


def practice_players(players: Sequence[Participant], seat: int) -> tuple[Participant, ...]:
    """A person at `seat`, against the bots that played there, with others standing in for people."""
    person = Participant("") if players[seat].bot else players[seat]
    bots = [player if player.bot else Participant("", "normal") for player in players]
    return (*bots[:seat], person, *bots[seat + 1 :])

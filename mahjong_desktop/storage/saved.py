"""A match as it is kept: its record, how it was being played, and what the history shows of it."""

from hashlib import blake2b
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from mahjong_desktop.core import codec
from mahjong_desktop.core.events import Dealt, Discarded, Drew, Setup
from mahjong_desktop.core.ruleset import Standing, ranking
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.game import Match, table_after
from mahjong_desktop.records.native import Participant, Record
from mahjong_desktop.rules import Rules

State = Literal["unfinished", "finished", "imported"]
_FOUR = Meta(min_length=4, max_length=4)


class Mode(Struct, frozen=True):
    state: State
    hidden: bool = False
    timed: bool = False
    practice: bool = False  # rewound, or begun from a replay

    @property
    def counts(self) -> bool:
        """Towards the statistics."""
        return self.state == "finished" and not self.practice

    @property
    def secret(self) -> bool:
        """Whether the hand in progress must be kept from whoever looks at the history."""
        return self.hidden and self.state == "unfinished"


class Summary(Struct, frozen=True):
    """All that the history lists, so that it never has to read a hand. Nothing in it is secret."""

    mode: Mode
    rules: Rules
    players: Annotated[tuple[Participant, ...], _FOUR]
    hands: int  # that have been begun
    setup: Setup  # of the last of them
    scores: Annotated[list[Annotated[tuple[int, ...], _FOUR]], Meta(min_length=1)]  # at first, and after each hand
    standings: Annotated[list[Standing], _FOUR]

    @property
    def can_be_shown(self) -> bool:
        return not self.mode.secret or len(self.scores) > 1


class Saved(Struct, frozen=True):
    record: Record
    mode: Mode

    def summary(self) -> Summary:
        record, last = self.record, self.record.hands[-1]
        scores = [hand.setup.scores for hand in record.hands]
        table = table_after(last.events) if last.result else None
        if table:
            scores.append(table.scores)
        if table and self.mode.state != "unfinished":
            standings = record.rules.standings(table.scores, table.sticks)
        else:
            standings = [Standing(seat, rank, scores[-1][seat]) for rank, seat in enumerate(ranking(scores[-1]), 1)]
        return Summary(self.mode, record.rules, record.players, len(record.hands), last.setup, scores, standings)

    def match(self) -> Match:
        """Ready to go on. Raises IllegalAction if these rules do not allow the last hand's moves."""
        record = self.record
        return Match(record.rules, record.seed or 0, record.hands, record.stopped)

    def shown(self) -> Record:
        """The record as it may be replayed or exported."""
        if not self.mode.secret:
            return self.record
        played = tuple(hand for hand in self.record.hands if hand.result)
        if not played:
            raise Refusal("saving.secret")
        return replace(self.record, hands=played, seed=None)  # the seed gives every wall away


def fingerprint(record: Record) -> bytes:
    """The same for one game in any format, whatever the players are called. It is part of the store's format."""
    hands = []
    for hand in record.hands:
        taken: list[list[int]] = [[], [], [], []]
        discards = []
        for event in hand.events:
            if type(event) is Discarded:
                discards.append(int(event.tile))
            elif type(event) is Drew:
                taken[event.seat].append(int(event.tile or 0))
            elif type(event) is Dealt:
                taken[event.seat] += map(int, event.tiles or ())
        hands.append((hand.setup.scores, [*map(sorted, taken)], discards, hand.result and hand.result.changes))
    return blake2b(codec.encode(hands), digest_size=16).digest()

"""Reviewing one seat's play over a match, by what that seat could see."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from mahjong_desktop.ai.coach import Advice, advice_for, advise, cost, is_as_good, is_costly, reason
from mahjong_desktop.core.actions import PASS, Action
from mahjong_desktop.core.events import Drew, Event, IndicatorFlipped, StickPaid
from mahjong_desktop.core.text import Message
from mahjong_desktop.game import Hand, HandLog, IllegalAction
from mahjong_desktop.rules import Rules

_BOOKKEEPING = (IndicatorFlipped, StickPaid)  # records differ from the engine on just when these come


class Judgement(Struct, frozen=True):
    hand: int  # its place among the logs, from 0
    decision: int  # `Match.rewind(decision)` goes back to just before it
    event: int  # `table_after(log.events[:event])` is the table that the seat faced
    action: Action
    chosen: Advice
    best: Advice
    cost: float
    agrees: bool  # it is the coach's choice, or as good
    costly: bool
    reason: Message  # why the best beats the choice made, or if that was the best, the runner-up


class Review(Struct, frozen=True):
    judgements: tuple[Judgement, ...]  # in the order of play
    progress: float  # from 0 to 1

    @property
    def agreement(self) -> float | None:
        """None if the seat had nothing to decide."""
        return sum(each.agrees for each in self.judgements) / len(self.judgements) if self.judgements else None

    def costliest(self, most: int = 10) -> list[Judgement]:
        return sorted((each for each in self.judgements if each.costly), key=lambda each: -each.cost)[:most]


def reviewing(rules: Rules, logs: Sequence[HandLog], seat: int) -> Iterator[Review]:
    """The review so far after each decision, and last the whole of it. To cancel, stop asking."""
    total = sum(len(log.decisions) for log in logs)
    judgements: list[Judgement] = []
    done = 0
    for number, log in enumerate(logs):
        for judgement in _judge(rules, log, number, seat):
            judgements.append(judgement)
            yield Review(tuple(judgements), (done + judgement.decision) / total)
        done += len(log.decisions)
    yield Review(tuple(judgements), 1.0)


def review(rules: Rules, logs: Sequence[HandLog], seat: int) -> Review:
    *_, whole = reviewing(rules, logs, seat)
    return whole


def _judge(rules: Rules, log: HandLog, number: int, seat: int) -> Iterator[Judgement]:
    """As far as the engine can follow the hand."""
    hand = Hand(rules, log.setup, log.wall)
    for place, decision in enumerate(log.decisions):
        menu, action = hand.prompts.get(decision.seat, ()), decision.action
        if decision.seat == seat and len(menu) > 1 and action in menu:
            event = _place_in(log.events, hand.events)
            ranked = advise(rules, hand.table.view(seat), seat, menu)
            if len(ranked) > 1 and not (action == PASS and _overtaken(log, event, hand.table.live)):
                best, chosen = ranked[0], advice_for(ranked, action)
                verdict = cost(ranked, action), is_as_good(ranked, action), is_costly(ranked, action)
                why = reason(best, ranked[1] if chosen is best else chosen)
                yield Judgement(number, place, event, action, chosen, best, *verdict, why)
        try:
            hand.submit(decision.seat, action)
        except IllegalAction:
            return


def _place_in(recorded: Sequence[Event], played: Sequence[Event]) -> int:
    moves = sum(not isinstance(event, _BOOKKEEPING) for event in played)
    indicators = sum(isinstance(event, IndicatorFlipped) for event in played)
    for place, event in enumerate(recorded):
        indicators -= isinstance(event, IndicatorFlipped)
        if not moves and not (isinstance(event, IndicatorFlipped) and indicators >= 0):
            return place
        moves -= not isinstance(event, _BOOKKEEPING)
    return len(recorded)


def _overtaken(log: HandLog, event: int, live: int) -> bool:
    """Somebody else took the tile. An imported record then shows a pass, whatever the player pressed."""
    following = next((each for each in log.events[event:] if not isinstance(each, _BOOKKEEPING)), None)
    return bool(live) and not isinstance(following, Drew)

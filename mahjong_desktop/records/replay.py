"""Playing a recorded hand again through the engine, and saying where the two part."""

from collections.abc import Iterable

from msgspec import Struct

from mahjong_desktop.core.actions import ABORT, PASS, WIN, Action, Declare, Discard
from mahjong_desktop.core.events import (
    Discarded,
    Ending,
    Event,
    HandEnded,
    IndicatorFlipped,
    Melded,
    PerSeat,
    StickPaid,
    seats_from,
)
from mahjong_desktop.core.ruleset import RuleSet
from mahjong_desktop.core.score_text import summary, wind_word
from mahjong_desktop.core.table import STICK, Table
from mahjong_desktop.core.text import Message
from mahjong_desktop.game import Decision, Hand, HandLog, IllegalAction, table_after

# House rules differ on just when these happen, and only what they do to the scores matters.
_BOOKKEEPING = {IndicatorFlipped, StickPaid}


class Verdict(Struct, frozen=True):
    legal: bool
    scores: PerSeat | None  # the engine's, if it reached the end of the hand
    reason: Message | None  # None if the engine and the record agree
    decisions: tuple[Decision, ...]  # passes included, as far as the engine could follow

    @property
    def agrees(self) -> bool:
        return self.reason is None


def at_move(table: Table, seat: int, reason: Message) -> Message:
    discard = len(table.players[seat].river) + 1
    return Message("records.at_move", wind=wind_word(table.setup.winds[seat]), discard=discard, reason=reason)


def _name(ended: HandEnded) -> Message:
    return Message(f"records.ending.{ended.ending}")


def _choices(table: Table, move: Event) -> dict[int, Action]:
    """What the players chose, other than to pass, for `move` to come next."""
    if isinstance(move, Discarded):
        return {move.seat: Discard(move.tile, move.drawn, move.riichi)}
    if isinstance(move, Melded):
        return {move.seat: Declare(move.meld)}
    if not isinstance(move, HandEnded):
        return {}
    if move.ending is Ending.NINE_TERMINALS:
        return {table.turn: ABORT}
    return dict.fromkeys(seats_from(table.turn)[1:] if move.ending is Ending.THREE_WINNERS else move.winners, WIN)


def replay(rules: RuleSet, log: HandLog) -> Verdict:
    """Plays the stored decisions, then those that the remaining events imply."""
    hand = Hand(rules, log.setup, log.wall)
    moves = [event for event in log.events if type(event) not in _BOOKKEEPING]
    stored, table = iter(log.decisions), hand.table
    compared = matched = 0

    def verdict(legal: bool, reason: Message | None) -> Verdict:
        return Verdict(legal, table.scores if legal and table.result else None, reason, tuple(hand.decisions))

    while True:
        for event in hand.events[compared:]:
            if type(event) not in _BOOKKEEPING:
                if matched == len(moves):
                    return verdict(True, Message("records.differs.cut_off"))
                if event != moves[matched] and not type(event) is type(moves[matched]) is HandEnded:
                    return verdict(*_parting(rules, log, moves[matched], event))
                matched += 1
        compared = len(hand.events)
        decision = next(stored, None)
        if decision is not None:
            choices = {decision.seat: decision.action}
        elif table.result is not None:
            if parted := _illegal_choice(rules, log, moves[-1]) if _winners_differ(log, table.result) else None:
                return verdict(False, parted)
            return verdict(True, _difference(log, table))
        elif matched == len(moves):
            return verdict(True, Message("records.differs.cut_off"))
        else:
            choices = _choices(table, moves[matched])
            if table.offer is not None:
                choices |= {seat: PASS for seat in hand.prompts if seat not in choices}
            elif not choices:
                return verdict(*_parting(rules, log, moves[matched], None))
        for seat, action in choices.items():
            try:
                hand.submit(seat, action)
            except IllegalAction as illegal:
                return verdict(False, at_move(table, seat, illegal.message))


def _winners_differ(log: HandLog, ours: HandEnded) -> bool:
    return log.result is not None and log.result.winners != ours.winners


def _illegal_choice(rules: RuleSet, log: HandLog, move: Event) -> Message | None:
    """The engine asks only those who have a choice, so it may have gone on without hearing this one."""
    place = next(place for place, event in enumerate(log.events) if event is move)
    table = table_after(log.events[:place])
    for seat, action in _choices(table, move).items():
        if action not in rules.menu(table, seat):
            return at_move(table, seat, rules.why_not(table, seat, action))
    return None


def _parting(rules: RuleSet, log: HandLog, recorded: Event, ours: Event | None) -> tuple[bool, Message]:
    """Whether the moves so far were legal, and why the engine's next is not the record's."""
    if isinstance(ours, HandEnded) and ours.ending is not Ending.EXHAUSTED:
        return False, Message("records.differs.plays_on", ending=_name(ours))
    if illegal := _illegal_choice(rules, log, recorded):
        return False, illegal
    if isinstance(recorded, HandEnded):
        return True, Message("records.differs.ends_early", ending=_name(recorded))
    return False, Message("records.differs.moves")


def _signed(before: PerSeat, after: Iterable[int]) -> str:
    return " ".join(f"{new - old:+}" if new != old else "0" for old, new in zip(before, after, strict=True))


def _difference(log: HandLog, table: Table) -> Message | None:
    recorded, ours, before = log.result, table.result, log.setup.scores
    assert recorded is not None and ours is not None
    if recorded.ending is not ours.ending:
        return Message("records.differs.ending", recorded=_name(recorded), ours=_name(ours))
    scores = [score + change for score, change in zip(before, recorded.changes, strict=True)]
    for event in log.events:
        if isinstance(event, StickPaid):
            scores[event.seat] -= STICK
    if tuple(scores) == table.scores:
        return None
    won = [hand.score for hand in ours.hands if hand.won and hand.score]
    basis = ", ".join(map(summary, won)) or _name(ours)
    values = {"recorded": _signed(before, scores), "ours": _signed(before, table.scores), "basis": basis}
    shown = sum(isinstance(event, IndicatorFlipped) for event in log.events) + len(recorded.ura_indicators)
    needed = len(table.indicators) + len(ours.ura_indicators)
    for score, hand in zip(won, recorded.hands, strict=False):
        if (score.han, score.fu) in ((4, 30), (3, 60)) and hand.score and hand.score.limit == "mangan":
            return Message("records.differs.rounded_up", **values)
    if won and shown != needed:
        return Message("records.differs.indicators", shown=shown, needed=needed, **values)
    return Message("records.differs.payments", **values)

"""How an imported hand ended: the recorded payments, itemised by our scorer as far as it explains them."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from mahjong_desktop.core.events import SEATS, Ending, HandEnded, PerSeat, ShownHand, seats_from
from mahjong_desktop.core.holdings import winning_holding
from mahjong_desktop.core.melds import without
from mahjong_desktop.core.packed import WEIGHT
from mahjong_desktop.core.score import Score, Transfer, changes_of
from mahjong_desktop.core.shanten import shanten
from mahjong_desktop.core.table import STICK, Table
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import Tiles
from mahjong_desktop.records.soundness import check_winners
from mahjong_desktop.records.transcript import Transcript
from mahjong_desktop.rules.riichi import scoring
from mahjong_desktop.rules.riichi.draws import abortive_draw, exhaustive_draw
from mahjong_desktop.rules.riichi.payments import basic_points, total_payment
from mahjong_desktop.rules.riichi.settlement import COUNTER, win_transfers

_EXTRAS = ("counters", "sticks")
_LIMITS = [
    *(basic_points(han, 30) for han in (5, 6, 8, 11)),
    *(basic_points(0, 0, yakuman) for yakuman in range(1, 7)),
]


class RecordedWin(Struct, frozen=True):
    seat: int
    source: int  # the winner's own seat for a tsumo
    changes: PerSeat | None  # None if the log does not say


def added(*rows: Sequence[int]) -> PerSeat:
    return tuple(map(sum, zip(*rows, strict=True)))


def _between(before: PerSeat, after: PerSeat) -> PerSeat:
    return tuple(new - old for old, new in zip(before, after, strict=True))


def changes_by_winner(ended: HandEnded) -> list[tuple[ShownHand, Score, PerSeat]]:
    """Each winner's share of the payments, as logs list them. Any payment to a non-winner goes with the first."""
    later = ended.winners[1:]
    shares = []
    for shown in ended.hands:
        if shown.won and shown.score:
            payees = {shown.seat} if shown.seat in later else {*SEATS} - {*later}
            shares.append((shown, shown.score, changes_of(paid for paid in ended.transfers if paid.payee in payees)))
    return shares


def end_in_wins(transcript: Transcript, wins: list[RecordedWin], ura: Tiles, following: PerSeat | None) -> None:
    """`following` is the scores after the hand, if the log gives them separately."""
    table, source = transcript.table, wins[0].source
    loser = None if wins[0].seat == source else source
    wins = sorted(wins, key=lambda win: seats_from(source).index(win.seat))
    check_winners(table, [win.seat for win in wins], loser)
    scores = [_our_score(table, win.seat, ura) for win in wins]
    ours = [
        win_transfers(table, win.seat, score, loser, first=win is wins[0])
        for win, score in zip(wins, scores, strict=True)
    ]
    expected = [changes_of(transfers) for transfers in ours]
    recorded = [win.changes or changes for win, changes in zip(wins, expected, strict=True)]
    if following and wins[0].changes is None:
        recorded[0] = _between(added(table.scores, *recorded[1:]), following)
    elif recorded != expected:
        recorded = _without_slips(table, wins, recorded, expected, following)
    if added(*recorded) == added(*expected):
        recorded = expected
    hands, transfers = [], []
    for win, score, paid, changes in zip(wins, scores, ours, recorded, strict=True):
        if changes != changes_of(paid) or not score.lines:
            extras = [transfer for transfer in paid if transfer.reason in _EXTRAS]
            paid = _as_recorded(changes, "tsumo" if loser is None else "ron", extras)
            value = sum(t.amount for t in paid if t.payee == win.seat and t.reason in ("ron", "tsumo"))
            score = _worth(score, value, win.seat == table.east, loser is None)
        concealed = without(table.players[win.seat].tiles, score.winning if loser is None else None)
        hands.append(ShownHand(win.seat, concealed, score, won=True))
        transfers += paid
    transcript.end(HandEnded(Ending.WIN, tuple(hands), tuple(transfers), loser, ura))


def _our_score(table: Table, seat: int, ura: Tiles) -> Score:
    """Without lines if the hand is no win under our rules."""
    hand = replace(winning_holding(table, seat), ura_indicators=ura)
    try:
        return scoring.score(hand)
    except Refusal:
        return Score(0, winning=hand.winning)


def _without_slips(
    table: Table, wins: list[RecordedWin], listed: list[PerSeat], expected: list[PerSeat], following: PerSeat | None
) -> list[PerSeat]:
    """Mahjong Soul exporters list two things that were never paid, as the scores that follow show.

    They are the counters for a second winner, and the stick of a riichi whose own discard was won on.
    """
    discarder = table.players[table.turn]
    bonus = COUNTER * table.setup.counters
    refunds = [changes_of([Transfer(win.seat, win.source, bonus, "counters")]) for win in wins[1:]]
    candidates = [[listed[0], *map(added, listed[1:], refunds)]]
    if discarder.riichi and not discarder.stick_paid:
        stick = changes_of([Transfer(None, wins[0].seat, -STICK, "sticks")])
        candidates += [[added(first, stick), *rest] for first, *rest in (listed, *candidates)]
    for paid in candidates:
        if added(table.scores, *paid) == following:
            return paid
    as_listed = added(table.scores, *listed) == following
    return expected if expected in candidates and not as_listed else listed


def _worth(score: Score, value: int, dealer: bool, self_drawn: bool) -> Score:
    """The score with the value that was paid, and without arithmetic that leads to another."""
    if value == score.total:
        return score
    limits = [name for basic, name in _LIMITS if total_payment(basic, dealer, self_drawn) == value]
    limit = limits[0] if limits else score.limit
    return replace(score, total=value, steps=(), limit=limit, points=0 if score.lines else value)


def _as_recorded(changes: PerSeat, reason: str, extras: Iterable[Transfer] = ()) -> list[Transfer]:
    """Transfers that come to `changes`, with each of `extras` that fits among them."""
    owed, fitting, transfers = list(changes), [], []
    for extra in extras:
        available = sum(owed) if extra.payer is None else -owed[extra.payer]
        if extra.amount <= min(available, owed[extra.payee]):
            fitting.append(extra)
            owed = [due - paid for due, paid in zip(owed, changes_of([extra]), strict=True)]
    for payer in SEATS:
        for payee in SEATS:
            if (amount := min(-owed[payer], owed[payee])) > 0:
                transfers.append(Transfer(payer, payee, amount, reason))
                owed[payer] += amount
                owed[payee] -= amount
    return transfers + fitting + [Transfer(None, seat, owed[seat], "unexplained") for seat in SEATS if owed[seat]]


def end_in_draw(
    transcript: Transcript, named: Ending | None, changes: PerSeat | None, following: PerSeat | None
) -> None:
    """Many logs do not name the draw, or call every draw exhaustive; then the table tells which it was."""
    table = transcript.table
    ending = named if named and (named is not Ending.EXHAUSTED or not table.live) else _evident_draw(table)
    after_discard = table.offer is not None and table.offer.kong is None and ending is not Ending.THREE_WINNERS
    if after_discard:
        transcript.accept_riichi()
    if changes is None and following:
        changes = _between(table.scores, following)
    ended = HandEnded(ending)
    if ending is Ending.NINE_TERMINALS:
        ended = HandEnded(ending, (ShownHand(table.turn, table.players[table.turn].tiles),))
    elif after_discard:
        played_out = ending in (Ending.EXHAUSTED, Ending.NAGASHI)
        ours = exhaustive_draw(table) if played_out else abortive_draw(table)
        if ours and (ours.ending is ending or (played_out and changes in (None, changes_of(ours.transfers)))):
            ended = ours
        elif ours and played_out:
            ended = HandEnded(ending, ours.hands)
    if changes is not None and changes != changes_of(ended.transfers):
        reason = "nagashi" if ended.ending is Ending.NAGASHI else "noten"
        ended = replace(ended, transfers=tuple(_as_recorded(changes, reason)))
    transcript.end(ended)


def _evident_draw(table: Table) -> Ending:
    offer = table.offer
    if offer is None:
        return Ending.EXHAUSTED if table.players[table.turn].river else Ending.NINE_TERMINALS
    if aborted := abortive_draw(table):
        return aborted.ending
    others = [table.players[seat] for seat in seats_from(table.turn)[1:]]
    if table.live and all(shanten(p.packed + WEIGHT[offer.tile], p.sets_needed, True) < 0 for p in others):
        return Ending.THREE_WINNERS
    return Ending.EXHAUSTED

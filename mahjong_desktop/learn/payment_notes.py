"""Where each payment comes from, and what may surprise about a hand's ending."""

from collections.abc import Iterator, Mapping, Sequence

from mahjong_desktop.core.events import SEATS, Ending, HandEnded
from mahjong_desktop.core.packed import WEIGHT, pack
from mahjong_desktop.core.score import Score, Transfer
from mahjong_desktop.core.shanten import shanten
from mahjong_desktop.core.table import STICK, Table
from mahjong_desktop.core.text import Message
from mahjong_desktop.core.tiles import Tiles
from mahjong_desktop.rules import Rules


def rule_of(transfer: Transfer) -> str:
    """Its entry in the rule book."""
    return "payments" if transfer.reason in ("ron", "tsumo", "unexplained") else transfer.reason


def working(transfer: Transfer, table: Table, scores: Mapping[int, Score]) -> Message:
    """The payment's reason, with the numbers that it comes from. `scores` are the scored hands, by seat."""
    reason, amount, score = transfer.reason, transfer.amount, scores.get(transfer.payee)
    key = f"why.working.{reason}"
    if reason.startswith("win") and score:
        return Message(key, score=score.total)
    if reason.startswith("difference") and score and transfer.payer is not None and transfer.payer in scores:
        return Message(key, higher=score.total, lower=scores[transfer.payer].total)
    if reason == "counters" and table.setup.counters:
        return Message(key, count=table.setup.counters, each=amount // table.setup.counters)
    if reason == "sticks":
        return Message(key, count=amount // STICK, each=STICK)
    if reason == "noten" and table.result:
        shares = [each.amount for each in table.result.transfers if each.reason == reason]
        return Message(key, total=sum(shares), count=len(shares))
    name = Message(f"score.transfer.{reason}")
    if reason in ("ron", "tsumo") and score:
        for step in score.steps:
            if len(step.operands) == 3 and step.result == amount and step.rule != "basic":
                basic, multiple, exact = step.operands
                key = "why.working.share" if exact == amount else "why.working.share_rounded"
                return Message(key, name=name, basic=basic, multiple=multiple, exact=exact)
    return name


def payment_notes(rules: Rules, table: Table, names: Sequence[str]) -> list[Message]:
    """For a finished table."""
    assert table.result is not None
    notes = _settlement_notes if rules.east_pays_double else _riichi_notes
    return list(notes(table, table.result, names))


def _settlement_notes(table: Table, result: HandEnded, names: Sequence[str]) -> Iterator[Message]:
    if not result.winners:
        return
    changes, winner = result.changes, result.winners[0]
    best = max((seat for seat in SEATS if seat != winner), key=changes.__getitem__)
    if changes[best] > changes[winner]:
        yield Message("why.note.loser_gains_more", name=names[best], winner=names[winner])
    elif changes[best] > 0:
        yield Message("why.note.loser_gains", name=names[best])
    for hand in result.hands[1:] if table.offer else ():
        assert table.offer is not None
        complete = pack(hand.concealed) + WEIGHT[table.offer.tile]
        if hand.seat != result.loser and shanten(complete, table.players[hand.seat].sets_needed) < 0:
            later = (hand.seat - table.turn) % 4 > (winner - table.turn) % 4
            if later:
                yield Message("why.note.first_claim", name=names[hand.seat], winner=names[winner])
    if table.east != table.setup.opener:
        yield Message("why.note.east_doubles", east=names[table.east], opener=names[table.setup.opener])
    score = result.hands[0].score
    if score and score.limit:
        yield Message("why.note.limit_first")
    if result.loser is not None:
        yield Message("why.note.discarder_no_extra")


def _riichi_notes(table: Table, result: HandEnded, names: Sequence[str]) -> Iterator[Message]:
    reasons = {transfer.reason: transfer for transfer in result.transfers}
    if (liable := reasons.get("liability")) and liable.payer is not None:
        yield Message("why.note.liability", name=names[liable.payer])
    if len(result.winners) > 1 and reasons.keys() & {"counters", "sticks"}:
        yield Message("why.note.first_winner", name=names[result.winners[0]])
    if table.setup.opener in result.winners:
        yield Message("why.note.dealer_wins", name=names[table.setup.opener])
    elif result.winners and result.loser is None:
        yield Message("why.note.dealer_pays", name=names[table.setup.opener])
    for seat in result.winners[:1]:
        if table.players[seat].stick_paid:
            yield Message("why.note.own_stick", name=names[seat])
    if result.loser is not None and table.players[result.loser].riichi and not table.players[result.loser].stick_paid:
        yield Message("why.note.stick_unpaid", name=names[result.loser])
    if result.ending is Ending.EXHAUSTED and not result.transfers:
        yield Message("why.note.all_ready" if result.hands else "why.note.none_ready")
    if not result.winners and table.sticks:
        yield Message("why.note.sticks_stay", count=table.sticks)


def evidence(table: Table) -> list[tuple[int, Tiles]]:
    """For a draw that no shown hand accounts for: each seat that had a part in it, with its tiles."""
    assert table.result is not None
    ending, paid = table.result.ending, {transfer.payee for transfer in table.result.transfers}
    found: list[tuple[int, Tiles]] = []
    for seat, player in enumerate(table.players):
        if ending is Ending.FOUR_WINDS or (ending is Ending.NAGASHI and seat in paid):
            found.append((seat, tuple(each.tile for each in player.river)))
        elif ending is Ending.FOUR_KONGS:
            found.append((seat, sum((meld.tiles for meld in player.melds if meld.is_kong), ())))
    return [(seat, tiles) for seat, tiles in found if tiles]

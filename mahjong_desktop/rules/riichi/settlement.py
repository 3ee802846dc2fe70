"""Who pays whom when a hand ends."""

from mahjong_desktop.core.events import SEATS, seats_from
from mahjong_desktop.core.score import Score, Transfer
from mahjong_desktop.core.table import STICK, Player, Table
from mahjong_desktop.core.tiles import DRAGONS, WINDS
from mahjong_desktop.rules.riichi.payments import (
    MANGAN,
    YAKUMAN,
    basic_points,
    payment,
    ron_multiple,
    tsumo_multiple,
)

COUNTER = 300
NOTEN_TOTAL = 3000
_LIABLE_FOR = {"daisangen": DRAGONS, "daisuushii": WINDS}


def liability(player: Player, score: Score) -> tuple[int, int] | None:
    """The seat that fed the last set of big three dragons or big four winds, and that yakuman's multiple."""
    for line in score.lines:
        if family := _LIABLE_FOR.get(line.rule):
            sets = [meld for meld in player.melds if family >> meld.kind & 1]
            if len(sets) == family.bit_count() and sets[-1].source is not None:
                return sets[-1].source, line.amount
    return None


def _from_everyone(payee: int, basic: int, dealer: int, reason: str) -> list[Transfer]:
    return [
        Transfer(seat, payee, payment(basic, tsumo_multiple(dealer in (seat, payee))), reason)
        for seat in seats_from(payee)[1:]
    ]


def win_transfers(table: Table, winner: int, score: Score, loser: int | None, *, first: bool) -> list[Transfer]:
    """Only the `first` of several winners collects counters and sticks."""
    dealer = table.setup.opener
    multiple = ron_multiple(winner == dealer)
    basic, _ = basic_points(score.han, score.fu, score.yakuman)
    transfers = []
    counter_payers = seats_from(winner)[1:] if loser is None else (loser,)
    liable = liability(table.players[winner], score)
    if liable and liable[0] != loser:
        covered = YAKUMAN * liable[1] // (1 if loser is None else 2)
        transfers.append(Transfer(liable[0], winner, payment(covered, multiple), "liability"))
        basic -= covered
        counter_payers = (liable[0],)
    if loser is not None:
        transfers.append(Transfer(loser, winner, payment(basic, multiple), "ron"))
    elif basic:
        transfers += _from_everyone(winner, basic, dealer, "tsumo")
    if first and table.setup.counters:
        share = COUNTER * table.setup.counters // len(counter_payers)
        transfers += [Transfer(seat, winner, share, "counters") for seat in counter_payers]
    if first and table.sticks:
        transfers.append(Transfer(None, winner, STICK * table.sticks, "sticks"))
    return transfers


def nagashi_transfers(seats: list[int], dealer: int) -> list[Transfer]:
    return [transfer for seat in seats for transfer in _from_everyone(seat, MANGAN, dealer, "nagashi")]


def noten_transfers(ready: list[int]) -> list[Transfer]:
    noten = [seat for seat in SEATS if seat not in ready]
    if len(ready) == 2:
        pairs = list(zip(noten, ready, strict=True))
    else:
        pairs = [(payer, payee) for payer in noten for payee in ready]
    return [Transfer(payer, payee, NOTEN_TOTAL // len(pairs), "noten") for payer, payee in pairs]

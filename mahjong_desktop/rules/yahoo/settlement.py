"""Who pays whom after a won hand."""

from itertools import combinations

from mahjong_desktop.core.events import PerSeat, seats_from
from mahjong_desktop.core.score import Transfer


def _payment(payer: int, payee: int, amount: int, east: int, reason: str) -> Transfer:
    if east in (payer, payee):
        return Transfer(payer, payee, 2 * amount, f"{reason}_doubled")
    return Transfer(payer, payee, amount, reason)


def winnings(winner: int, score: int, east: int) -> list[Transfer]:
    return [_payment(seat, winner, score, east, "win") for seat in seats_from(winner)[1:]]


def settle(scores: PerSeat, winner: int, east: int) -> list[Transfer]:
    """`scores` are the four hands' values by seat."""
    transfers = winnings(winner, scores[winner], east)
    for pair in combinations(seats_from(winner)[1:], 2):
        poorer, richer = sorted(pair, key=scores.__getitem__)
        if difference := scores[richer] - scores[poorer]:
            transfers.append(_payment(poorer, richer, difference, east, "difference"))
    return transfers

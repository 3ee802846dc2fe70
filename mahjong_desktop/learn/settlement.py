"""Who pays whom under Yahoo's rules, from four scores as they were typed."""

from collections.abc import Sequence

from msgspec import Struct

from mahjong_desktop.core.events import PerSeat
from mahjong_desktop.core.score import Transfer, changes_of
from mahjong_desktop.core.text import Message, Refusal
from mahjong_desktop.core.tiles import EAST, WIND_NAMES
from mahjong_desktop.learn.calculator import typed_number, yahoo_with_limit
from mahjong_desktop.rules.yahoo.settlement import settle

GOING_OUT = 20


class Settlement(Struct, frozen=True):
    """By wind, from East."""

    winner: int
    scores: PerSeat  # after the limit
    capped: tuple[bool, ...]
    transfers: tuple[Transfer, ...]
    changes: PerSeat


def settlement(typed: Sequence[str], winner: int, limit: str) -> Settlement:
    """A blank score is 0. Raises a Refusal for one that no hand could have."""
    most = yahoo_with_limit(limit).limit
    winds = [Message(f"rules.wind.{name}") for name in WIND_NAMES]
    given = [
        typed_number(text, Message("calculator.score_of", wind=wind), 0)
        for text, wind in zip(typed, winds, strict=True)
    ]
    if given[winner] < (least := min(GOING_OUT, most)):
        raise Refusal("calculator.winner_too_low", wind=winds[winner], least=least)
    return settle_scores(given, winner, most)


def settle_scores(given: Sequence[int], winner: int, limit: int) -> Settlement:
    scores = tuple(min(score, limit) for score in given)
    transfers = tuple(settle(scores, winner, EAST))
    return Settlement(winner, scores, tuple(score > limit for score in given), transfers, changes_of(transfers))

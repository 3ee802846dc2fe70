"""From one hand to the next, and the final result."""

from mahjong_desktop.core.events import SEATS, Ending, PerSeat, Setup
from mahjong_desktop.core.ruleset import Progress, Standing, ranking
from mahjong_desktop.core.table import STICK, Table

STARTING_POINTS = 25_000
TARGET = 30_000
PLACEMENT_BONUS = (15, 5, -5, -15)
_PLAYED_OUT = (Ending.WIN, Ending.EXHAUSTED, Ending.NAGASHI)


def setup_for(number: int, scores: PerSeat, counters: int = 0, sticks: int = 0) -> Setup:
    """The match's `number`th hand, from 0 for East 1."""
    round_wind, dealer = divmod(number, 4)
    return Setup(round_wind, dealer, tuple((seat - dealer) % 4 for seat in SEATS), scores, counters, sticks)


def progress(table: Table, rounds: int) -> Progress:
    result, setup, scores = table.result, table.setup, table.scores
    assert result is not None
    dealer, won = setup.opener, result.ending is Ending.WIN
    number, last_regular = setup.round_wind * 4 + dealer, rounds * 4 - 1
    repeat = setup_for(number, scores, setup.counters + 1, table.sticks)
    if min(scores) < 0:
        return Progress(None, "bust")
    if result.ending not in _PLAYED_OUT:
        return Progress(repeat, "aborted")
    if any(hand.seat == dealer and (hand.won if won else hand.ready) for hand in result.hands):
        if number >= last_regular and ranking(scores)[0] == dealer and scores[dealer] >= TARGET:
            return Progress(None, "dealer_leads")
        return Progress(repeat, "dealer_won" if won else "dealer_ready")
    following = setup_for(number + 1, scores, 0 if won else setup.counters + 1, table.sticks)
    if number < last_regular:
        return Progress(following, "deal_passes")
    if max(scores) >= TARGET:
        return Progress(None, "last_hand" if number == last_regular else "target_reached")
    if number >= last_regular + 4:
        return Progress(None, "extra_round_over")
    return Progress(following, "extra_round")


def standings(scores: PerSeat, sticks: int) -> list[Standing]:
    places = []
    for place, seat in enumerate(ranking(scores)):
        score = scores[seat] + (0 if place else sticks * STICK)
        result = (score - STARTING_POINTS + 1000 * PLACEMENT_BONUS[place]) / 1000
        places.append(Standing(seat, place + 1, score, result))
    return places

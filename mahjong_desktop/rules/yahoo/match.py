"""From one hand to the next."""

from mahjong_desktop.core.events import SEATS, Ending, PerSeat, Setup
from mahjong_desktop.core.ruleset import Progress
from mahjong_desktop.core.table import Table


def setup_for(number: int, scores: PerSeat) -> Setup:
    """The match's `number`th hand, from 0. Winds move forward, so West opens every other hand."""
    round_wind, opener = divmod(number, 4)
    return Setup(round_wind, opener, tuple((seat + opener) % 4 for seat in SEATS), scores)


def progress(table: Table, rounds: int) -> Progress:
    assert table.result is not None
    setup = table.setup
    number = setup.round_wind * 4 + setup.opener
    if table.result.ending is Ending.STALEMATE:
        return Progress(setup_for(number, table.scores), "stalemate")
    if not rounds:
        return Progress(None, "single_hand")
    if setup.opener in table.result.winners:
        return Progress(setup_for(number, table.scores), "opener_won")
    if number + 1 == rounds * 4:
        return Progress(None, "last_hand")
    return Progress(setup_for(number + 1, table.scores), "winds_advance")

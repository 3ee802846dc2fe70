"""Riichi: the match. Seat 3 deals South 4 (hand 7) and West 4 (hand 11)."""

import pytest

from mahjong_desktop.core.tiles import EAST, SOUTH, WEST
from mahjong_desktop.game import IllegalAction, Match
from mahjong_desktop.rules import RiichiRules
from mahjong_desktop.rules.riichi.match import setup_for
from tests.rules.driver import Play
from tests.rules.riichi_table import ORPHANS, PINFU, READY, RULES, play

EVEN = (25_000,) * 4
# Hands from the dealer, draws and script; the dealer is {0}, and the others follow.
ENDINGS = {
    "dealer wins": ([PINFU], "7z1s", ". . {0}:win"),  # 1,500 from the next player
    "other wins": (["", "", PINFU], "7z1s", ". . {2}:win"),  # 1,000 from the dealer's next to the one after
    "both win": ([PINFU, "", READY[1]], "7z1s", ". . {2},{0}:win"),
    "dealer ready": ([PINFU], "", "..."),
    "other ready": (["", PINFU], "", "..."),
    "nobody ready": ([], "", "..."),
    "aborted": ([ORPHANS], "5m", "{0}:abort"),
}


def after(ending, number=0, scores=EVEN, counters=0, sticks=0, rounds=2):
    hands, draws, script = ENDINGS[ending]
    script = script.format(*((number + step) % 4 for step in range(4)))
    rules, setup = RiichiRules(rounds, red_fives=False), setup_for(number, scores, counters, sticks)
    return Play(rules, hands, draws, script, setup, indicators="3z").match()


def following(*arguments, **options):
    """The number of the next hand, or None."""
    setup = after(*arguments, **options).progress.next
    return setup and 4 * setup.round_wind + setup.opener


def test_riichi_01_start_and_final_result():
    assert Match(RULES, 0).hand.table.scores == EVEN
    places = after("nobody ready", 7, (18_300, 41_200, 9_900, 30_600)).standings()
    assert [(place.seat, place.result) for place in places] == [(1, 31.2), (3, 10.6), (0, -11.7), (2, -30.1)]


def test_riichi_01_ties_and_leftover_sticks():
    places = after("nobody ready", 7, (19_000, 30_000, 19_000, 30_000), sticks=2).standings()
    assert [(place.seat, place.score) for place in places] == [(1, 32_000), (3, 30_000), (0, 19_000), (2, 19_000)]
    assert [place.result for place in places] == [22, 10, -11, -21]


@pytest.mark.parametrize(("rounds", "last"), [(1, 3), (2, 7)])
def test_riichi_02_the_match_ends_at_30000_or_goes_on_for_one_round(rounds, last):
    reached, short = (30_000, 25_000, 25_000, 20_000), (29_900, 25_100, 25_000, 20_000)
    assert following("nobody ready", last - 1, reached, rounds=rounds) == last
    assert following("nobody ready", last, reached, rounds=rounds) is None
    assert following("nobody ready", last, short, rounds=rounds) == last + 1
    assert following("nobody ready", last + 3, short, rounds=rounds) == last + 4
    assert following("nobody ready", last + 4, short, rounds=rounds) is None


def test_riichi_02_winds_turn_with_the_deal_and_nobody_stops_early():
    match = after("other wins", 4)
    with pytest.raises(IllegalAction, match="played to its end"):
        match.stop()
    match.next_hand()
    setup = match.hand.table.setup
    assert (setup.round_wind, setup.opener, setup.winds[1:]) == (SOUTH, 1, (EAST, SOUTH, WEST))


def test_riichi_03_below_zero_ends_the_match_and_zero_plays_on():
    assert following("dealer wins", 0, (25_000, 1_400, 48_600, 25_000)) is None
    assert following("dealer wins", 0, (25_000, 1_500, 48_500, 25_000)) == 0
    assert following("dealer ready", 0, (25_000, 900, 49_100, 25_000)) is None


def test_riichi_04_the_extra_round_ends_once_someone_has_30000():
    assert following("other wins", 8, (25_000, 21_000, 29_000, 25_000)) is None
    assert following("other wins", 8, (25_000, 21_100, 28_900, 25_000)) == 9
    assert following("other ready", 8, (25_000, 27_000, 23_000, 25_000)) is None


@pytest.mark.parametrize("number", [8, 11])
@pytest.mark.parametrize("ending", ["dealer wins", "dealer ready", "both win"])
def test_riichi_04_a_dealer_repeat_comes_first(number, ending):
    assert following(ending, number, (20_000, 20_000, 40_000, 20_000)) == number


@pytest.mark.parametrize("ending", ["dealer wins", "dealer ready", "both win"])
def test_riichi_05_a_leading_dealer_ends_the_match_from_the_last_hand_on(ending):
    def leading(number):
        return tuple(40_000 if seat == number % 4 else 20_000 for seat in range(4))

    assert [following(ending, number, leading(number)) for number in (6, 7, 8, 11)] == [6, None, None, None]


def test_riichi_05_the_dealer_must_be_first_and_have_30000():
    assert following("dealer wins", 7, (25_000, 25_000, 21_500, 28_500)) is None
    assert following("dealer wins", 7, (25_000, 25_000, 21_600, 28_400)) == 7
    assert following("dealer wins", 7, (20_000, 30_000, 21_500, 28_500)) == 7  # a tie goes to the earlier seat


@pytest.mark.parametrize("number", [7, 8, 11])
def test_riichi_05_an_abortive_draw_never_ends_the_match(number):
    assert following("aborted", number, (20_000, 20_000, 20_000, 40_000)) == number


@pytest.mark.parametrize(
    ("ending", "dealer", "counters"),
    [
        ("dealer wins", 0, 3),
        ("both win", 0, 3),
        ("dealer ready", 0, 3),
        ("aborted", 0, 3),
        ("other ready", 1, 3),
        ("nobody ready", 1, 3),
        ("other wins", 1, 0),
    ],
)
def test_riichi_06_repeats_and_counters(ending, dealer, counters):
    setup = after(ending, counters=2, sticks=1).progress.next
    assert (setup.opener, setup.counters, setup.sticks) == (dealer, counters, 0 if "win" in ending else 1)


def test_riichi_pitfall_nine_terminals_by_a_leading_dealer_in_south_4_is_replayed():
    scores = (10_000, 20_000, 20_000, 50_000)
    match = play([ORPHANS], "5m", "3:abort", setup_for(7, scores)).match()
    assert match.progress.next == setup_for(7, scores, counters=1)

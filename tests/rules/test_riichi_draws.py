"""Riichi: hands that nobody wins."""

from itertools import cycle

import pytest

from mahjong_desktop.core.actions import ABORT, PASS, WIN
from mahjong_desktop.core.events import Ending
from mahjong_desktop.core.melds import PONG
from tests.rules.driver import discard, meld
from tests.rules.riichi_table import NO_YAKU, ORPHANS, PINFU, READY, play


@pytest.mark.parametrize(
    ("ready", "changes"),
    [
        (0, [0, 0, 0, 0]),
        (1, [3000, -1000, -1000, -1000]),
        (2, [1500, 1500, -1500, -1500]),
        (3, [1000, 1000, 1000, -3000]),
        (4, [0, 0, 0, 0]),
    ],
)
def test_riichi_26_3000_passes_from_noten_to_tenpai(ready, changes):
    game = play(READY[:ready], script="...")
    assert (game.result.ending, game.changes) == (Ending.EXHAUSTED, changes)
    assert [hand.seat for hand in game.result.hands] == list(range(ready))


@pytest.mark.parametrize("hand", [NO_YAKU, ORPHANS, "1155m2288p3399s7z"])
def test_riichi_26_tenpai_needs_no_yaku_and_takes_any_shape(hand):
    assert play([hand], script="...").changes[0] == 3000


def test_riichi_26_pitfall_waiting_on_a_fifth_concealed_copy_is_noten():
    assert play(["123456789m1111p"], "7z").refused(0, discard("7z", riichi=True)) == "riichi_not_ready"
    assert play(["123456789m1111p"], script="...").changes == [0, 0, 0, 0]


def test_riichi_26_waiting_on_a_tile_in_your_own_kan_is_tenpai():
    assert play(["222s123m567m99s13s"], "2s", "0:2222s ...").changes[0] == 3000


def orphan_draws(*seats, shift=0):
    """Draws in which these seats get only terminals and honours. `shift` is for a turn lost to a call."""
    orphans = cycle(["1m", "9m", "1p", "9p", "1s", "1z", "2z", "4z", "5z", "6z", "7z"])
    return "".join(next(orphans) if (turn + shift * bool(turn)) % 4 in seats else "?" for turn in range(70))


@pytest.mark.parametrize(
    ("seats", "changes"),
    [((1,), [-4000, 8000, -2000, -2000]), ((0,), [12_000, -4000, -4000, -4000]), ((0, 1), [8000, 4000, -6000, -6000])],
)
def test_riichi_27_nagashi_pays_as_a_mangan_tsumo_without_counters_sticks_or_tenpai_payments(seats, changes):
    game = play(["", "", "234m678m345p77s23s"], orphan_draws(*seats), "...", {"counters": 2, "sticks": 1})
    assert (game.result.ending, game.changes) == (Ending.NAGASHI, changes)
    following = game.match().progress.next
    assert (following.opener, following.counters, following.sticks) == (1, 3, 1)


def test_riichi_27_a_tenpai_dealer_repeats():
    assert play([READY[2]], orphan_draws(1), "...").match().progress.next.opener == 0


def test_riichi_27_a_called_discard_spoils_it():
    game = play(["", "11m5p"], orphan_draws(0, shift=1), "1m 1:111m 5p ...")
    assert all(tile.tile.rank in (1, 9) or tile.tile.suit == "z" for tile in game.table.players[0].river)
    assert game.result.ending is Ending.EXHAUSTED


def test_riichi_27_you_may_have_called():
    game = play(["5p", "55p9s"], orphan_draws(1, shift=1), "5p 1:555p 9s ...")
    assert (game.result.ending, game.changes[1]) == (Ending.NAGASHI, 8000)


@pytest.mark.parametrize(
    ("draws", "ending"), [("1111z", Ending.FOUR_WINDS), ("4444z", Ending.FOUR_WINDS), ("1112z", None), ("5555z", None)]
)
def test_riichi_28_four_winds(draws, ending):
    result = play([], draws, ".*4 pass").result
    assert (result and result.ending) == ending


def test_riichi_28_four_winds_must_be_the_first_discards_with_no_kan_before():
    assert play([], "5555z1111z", ".*8 pass").result is None
    assert play(["7777z"], "1111z", "0:7777z 1z .*3 pass").result is None


def test_riichi_28_a_fourth_riichi_aborts_and_all_four_sticks_stay():
    game = play(READY, "5567z", ".!*4")
    assert (game.result.ending, game.changes) == (Ending.FOUR_RIICHI, [-1000] * 4)
    assert game.match().progress.next.sticks == 4


def test_riichi_28_unless_the_fourth_riichi_is_won_on():
    game = play(READY, "556z1s", ".!*4 0:win")
    assert (game.result.ending, game.changes) == (Ending.WIN, [13_600, -1000, -1000, -11_600])


def test_riichi_28_a_stick_declared_on_the_fourth_wind_stays():
    game = play(["", "", "", PINFU], "1111z", ". . . .!", {"sticks": 1})
    assert (game.result.ending, game.changes[3], game.match().progress.next.sticks) == (Ending.FOUR_WINDS, -1000, 2)


def four_kans(replacement):
    hands = ["111122225555z", "777z123m567m99s23s", READY[1], "11s"]
    script = "0:1111z 0:2222z 0:5555z 6z 1:7777z"
    return play(hands, "6z7z", script, replacements=f"66z9m{replacement}")


def test_riichi_28_a_fourth_shared_kan_aborts_after_a_discard_that_is_only_for_ron():
    game = four_kans("1s").run("1s")
    assert game.prompts == {2: (WIN, PASS)}
    assert game.refused(3, meld(PONG, "111s", "1s", 1)) == "four_kongs"
    assert game.run("pass").result.ending is Ending.FOUR_KONGS


def test_riichi_28_a_win_comes_before_the_four_kan_draw():
    assert four_kans("1s").run("1s 2:win").result.winners == [2]
    assert four_kans("1s").run("1:win").result.winners == [1]


def test_riichi_28_four_kans_by_one_player_play_on():
    game = play(["1111222255556z"], "6z", "0:1111z 0:2222z 0:5555z 0:6666z .*5 pass", replacements="66z")
    assert game.result is None


NINE, EIGHT = "19m19p19s127z2345m", "19m19p19s112z2345m"


def test_riichi_28_nine_terminals_is_a_choice_on_the_first_draw():
    assert play(["", NINE], "5p6p", ". pass 1:abort").result.ending is Ending.NINE_TERMINALS
    assert play([EIGHT], "7z", "0:abort").result.ending is Ending.NINE_TERMINALS
    assert play([EIGHT], "5p").refused(0, ABORT) == "abort_few"
    assert play([NINE], "5678p5p", ".*4 pass").refused(0, ABORT) == "abort_late"


@pytest.mark.parametrize("script", ["5p 1:555p 8p pass", "0:8888s 5p . pass"])
def test_riichi_28_nine_terminals_needs_no_call_or_kan_before_it(script):
    assert play(["5p8888s", "55p8p", NINE], script=script).refused(2, ABORT) == "abort_late"

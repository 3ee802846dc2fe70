"""Riichi: playing a hand."""

from collections import Counter

import pytest

from mahjong_desktop.core.actions import PASS, WIN
from mahjong_desktop.core.events import Discarded, Drew, IndicatorFlipped, Melded
from mahjong_desktop.core.melds import ADDED_KONG, CHOW, CONCEALED_KONG, KONG, PONG
from mahjong_desktop.core.tiles import notation
from mahjong_desktop.game import Match
from mahjong_desktop.rules import RiichiRules
from tests.rules.driver import Play, discard, meld
from tests.rules.riichi_table import NO_YAKU, ORPHANS, PINFU, READY, RULES, play


def test_riichi_08_136_tiles_with_a_red_five_in_each_suit_or_none():
    usual, plain = (Counter(tile.name for tile in Match(rules, 1).hand.wall.tiles) for rules in (RiichiRules(), RULES))
    assert (len(plain), set(plain.values())) == (34, {4})
    assert (usual - plain, plain - usual) == (Counter(["0m", "0p", "0s"]), Counter(["5m", "5p", "5s"]))


@pytest.mark.parametrize("script", ["...", "0:1111z ...", "0:1111z 0:2222z ..."])
def test_riichi_08_14_tiles_are_left_undrawn(script):
    assert len(play(["11112222z"], script=script).wall.undrawn()) == 14


def test_riichi_09_the_dealer_has_14_tiles_and_no_drawn_tile():
    game = play([PINFU], "7z")
    assert (game.table.players[0].size, game.table.players[0].drawn) == (14, None)
    assert game.refused(0, discard("7z", drawn=True)) == "not_drawn"


@pytest.mark.parametrize(
    ("hand", "last", "double"),
    [
        (ORPHANS, "7z", "kokushi_13"),
        ("111m222p333s55s77z", "7z", "suuankou_tanki"),
        ("1112234567899m", "9m", "chuuren_9"),
    ],
)
def test_riichi_09_a_dealt_yakuman_counts_in_its_double_form(hand, last, double):
    assert play([hand], last, "0:win").lines() == {"tenhou": 1, double: 2}
    assert play(["", hand], "?" + last, ". pass 1:win").lines() == {"chiihou": 1, double.partition("_")[0]: 1}


@pytest.mark.parametrize("order", [(1, 2, 3), (3, 2, 1), (2, 1, 3)])
@pytest.mark.parametrize("alike", ["444s", "4444s"])
@pytest.mark.parametrize("ron", ["win", "pass"])
def test_riichi_10_ron_beats_pon_and_kan_which_beat_chi_whoever_is_quickest(order, alike, ron):
    game = play(["4s", "56s", "444s", PINFU], script="4s")
    for seat in order:
        game.submit(seat, game.action(seat, {1: "456s", 2: alike, 3: ron}[seat]))
    melds = [[notation(made.tiles) for made in player.melds] for player in game.table.players]
    if ron == "win":
        assert (game.result.winners, melds) == ([3], [[], [], [], []])
    else:
        assert (game.table.turn, melds) == (2, [[], [], [alike], []])


def test_riichi_10_chi_only_from_the_left():
    game = play(["4s", "56s", "56s", "56s"], script="4s")
    assert "456s" in game.sets(1)
    assert [game.refused(seat, meld(CHOW, "456s", "4s", 0)) for seat in (2, 3)] == ["chow_side"] * 2


def test_riichi_10_the_player_chooses_whether_to_use_a_red_five():
    assert set(Play(RiichiRules(), ["5m", "", "055m"], script="5m").sets(2)) == {"055m", "555m", "0555m"}
    game = Play(RiichiRules(), ["4m", "056m123456789p1z"], script="4m")
    assert set(game.sets(1)) == {"406m", "456m"}
    assert game.run("1:456m").discards().startswith("0m")


@pytest.mark.parametrize(
    ("called", "claim", "left"),
    [("3m", "345m", "1245789m"), ("6m", "456m", "1245789m"), ("4m", "345m", "1256789m"), ("4m", "444m", "12356789m")],
)
def test_riichi_11_no_swap_calling(called, claim, left):
    game = play([called, "123444556789m7z"], script=f"{called} 1:{claim}")
    assert game.discards() == left + "7z"
    if called in map(str, game.table.players[1].tiles):
        assert game.refused(1, discard(called)) == "swap_call"


def test_riichi_11_the_ban_stays_in_its_suit_covers_red_fives_and_lasts_one_discard():
    assert play(["7m", "89m1p1122556677z"], script="7m 1:789m").discards().startswith("1p")
    assert play(["3p", "9m12p1122556677z"], script="3p 1:123p").discards().startswith("9m")
    game = Play(RiichiRules(), ["2m", "340m1122556677z"], script="2m 1:234m")
    assert game.refused(1, discard("0m")) == "swap_call"
    assert game.run("1z . . . 0m").table.players[1].river[-1].tile.red


def test_riichi_11_pitfall_a_call_that_leaves_no_discard_is_not_offered():
    game = play(["567z4p", "1112344p5566z19m"], script="5z 1:555z 1m . . 6z 1:666z 9m . . 4p")
    assert list(game.sets(1)) == ["444p"]
    assert game.refused(1, meld(CHOW, "234p", "4p", 0)) == "no_discard_left"


def test_riichi_11_no_kan_straight_after_a_call():
    hands = ["1m", "11123m7777z"]
    assert play(hands, script="1m 1:123m").refused(1, meld(CONCEALED_KONG, "7777z")) == "kong_after_claim"
    assert play(hands, script="1m 1:111m").refused(1, meld(ADDED_KONG, "1111m", "1m", 0, "1m")) == "kong_after_claim"


def test_riichi_11_a_call_that_completes_the_hand_is_no_tsumo():
    assert play(["4s", READY[2]], script="4s 1:234s").refused(1, WIN) == "win_after_claim"


def test_riichi_12_the_last_discard_is_only_for_ron():
    game = play(["", "", NO_YAKU, "222s"], "?" * 69 + "2s", ".*70")
    assert game.prompts == {2: (WIN, PASS)}
    assert game.refused(3, meld(PONG, "222s", "2s", 1)) == "last_discard"
    assert game.refused(2, meld(CHOW, "123s", "2s", 1)) == "last_discard"


def test_riichi_12_no_kan_with_the_live_wall_empty():
    game = play(["1111z", "2222z"], script=".*68 pass")
    assert (game.table.live, "1111z" in game.sets(0)) == (1, True)
    assert game.run(". pass").refused(1, meld(CONCEALED_KONG, "2222z")) == "kong_empty_wall"


def since_the_kan(game):
    kan = next(place for place, event in enumerate(game.events) if isinstance(event, Melded) and event.meld.is_kong)
    return [type(event) for event in game.events[kan + 1 :]]


OPEN_KAN, ADDED_KAN = "7z 1:7777z", "7z 1:777z 1z . . . 1:7777z"


def test_riichi_13_a_closed_kan_flips_at_once():
    game = play(["777z123m567m99s23s"], "7z", "0:7777z", indicators="3z8s", replacements="1s")
    assert since_the_kan(game) == [IndicatorFlipped, Drew]
    assert game.run("0:win").lines()["dora"] == 2


@pytest.mark.parametrize("kan", [OPEN_KAN, ADDED_KAN])
def test_riichi_13_an_open_or_added_kan_flips_with_the_discard_and_counts_for_its_ron(kan):
    game = play(["7z", "7771z", PINFU], "?5566z", kan, indicators="3z8s", replacements="1s")
    assert since_the_kan(game) == [Drew]
    assert game.run("1s 2:win").lines() == {"pinfu": 1, "dora": 2}
    assert since_the_kan(game)[:3] == [Drew, IndicatorFlipped, Discarded]


def test_riichi_13_an_open_kans_dora_does_not_count_for_its_replacement():
    game = play(["7z", "777z123m567m99s23s"], "", f"{OPEN_KAN} 1:win", indicators="3z8s", replacements="1s")
    assert game.lines() == {"rinshan": 1, "chun": 1}


def test_riichi_13_a_waiting_flip_is_made_when_another_kan_is_declared():
    game = play(["7z", "7776666z"], "", f"{OPEN_KAN} 1:6666z")
    assert len(game.table.indicators) == 3
    script = "4s 1:444s 1z . . 7z 1:7777z 1:4444s"
    game = play(["4s7z", "444s7771z", "", PINFU], "?55z6z", script, indicators="3z8s1m")
    assert game.run("3:win").lines() == {"chankan": 1, "pinfu": 1, "dora": 2}


ROBBERY = ["4s", "444s1z", PINFU], "?5566z", "4s 1:444s 1z . . . 1:4444s"


def test_riichi_13_a_robbed_kan_flips_nothing():
    assert len(play(*ROBBERY).run("2:win").table.indicators) == 1
    assert len(play(["7777z", ORPHANS], script="0:7777z 1:win").table.indicators) == 1


def test_riichi_14_no_fifth_kan():
    hands = ["1111222255556z", "7777z", "999m"]
    game = play(hands, "6z9m", "0:1111z 0:2222z 0:5555z 0:6666z . pass", replacements="66z")
    assert game.refused(1, meld(CONCEALED_KONG, "7777z")) == "fifth_kong"
    assert game.run("9m").refused(2, meld(KONG, "9999m", "9m", 1)) == "fifth_kong"
    assert "999m" in game.sets(2)


def test_riichi_14_an_added_kan_can_be_robbed_and_only_for_a_win():
    game = play(*ROBBERY)
    assert game.prompts == {2: (WIN, PASS)}
    assert game.refused(2, meld(CHOW, "234s", "4s", 1)) == "kong_only_for_win"
    assert game.run("2:win").changes == [0, -2000, 2000, 0]


def test_riichi_14_a_closed_kan_is_robbed_only_for_thirteen_orphans():
    assert play(["7777z", ORPHANS], script="0:7777z 1:win").changes == [-32_000, 32_000, 0, 0]
    assert play(["1111s", PINFU], script="0:1111s").barred(1, WIN) == "concealed_kong_orphans"


def test_riichi_15_riichi_needs_a_closed_ready_hand():
    game = play([PINFU], "7z")
    assert game.discards(riichi=True) == "7z"
    assert game.refused(0, discard("1m", riichi=True)) == "riichi_not_ready"
    game = play(["7z", "77z1z123m567m99s23s"], "?5566z", "7z 1:777z 1z . . . pass")
    assert game.refused(1, discard("6z", drawn=True, riichi=True)) == "riichi_open"
    game = play(["777z123m567m99s23s"], "7z", "0:7777z", replacements="1z")
    assert game.discards(riichi=True) == "1z"


def test_riichi_15_riichi_needs_1000_points():
    game = play([PINFU], "7z", setup={"scores": (900, 49_100, 25_000, 25_000)})
    assert game.refused(0, discard("7z", riichi=True)) == "riichi_points"
    assert play([PINFU], "7z", "7z! pass", {"scores": (1000, 49_000, 25_000, 25_000)}).table.scores[0] == 0


def test_riichi_15_riichi_needs_four_live_tiles():
    game = play(["", *READY[:2]], "?" * 65 + "77z", ".*65 pass")
    assert (game.table.live, game.discards(riichi=True)) == (4, "7z")
    assert game.run(". pass").refused(2, discard("7z", drawn=True, riichi=True)) == "riichi_late"


def test_riichi_15_riichi_in_furiten_or_on_a_dead_wait():
    assert play([PINFU], "1s", "1s!").table.players[0].riichi
    assert play(["222s123m567m99s13s"], "2s", "0:2222s .!", replacements="7z").table.players[0].riichi


def test_riichi_15_the_stick_is_paid_only_if_the_discard_is_not_won_on():
    hands = [PINFU, "123p567p789m88s45s", "66s"]
    assert play(hands, "6s", "6s! 1:win").changes == [-1000, 1000, 0, 0]
    game = play(hands, "6s", "6s! 2:666s")
    assert (game.changes, game.table.sticks) == ([-1000, 0, 0, 0], 1)


def test_riichi_15_after_riichi_the_hand_is_locked():
    game = play([PINFU], "7z9s567z", "7z! 9s")
    assert game.barred(0, meld(PONG, "999s", "9s", 1)) == "riichi_no_calls"
    assert game.run(". . pass").discards() == "7z"
    assert game.refused(0, discard("1m")) == "riichi_locked"
    assert game.refused(0, discard("7z", drawn=True, riichi=True)) == "riichi_again"


def test_riichi_pitfall_declaring_riichi_leaves_the_choice_of_tile():
    game = play(["", "123m567m789p99s13s"], "7z5s", ". pass")
    assert game.discards(riichi=True) == "15s"


@pytest.mark.parametrize(
    ("hand", "drawn", "kan", "reason"),
    [
        ("111m567m789p99s23s", "1m", "1111m", None),
        ("1112m567p789p234s", "1m", "1111m", "riichi_kong_waits"),
        ("111123m789p99s23s", "7z", "1111m", "riichi_kong_tile"),
        ("111222333m99s23s", "1m", "1111m", None),  # the reading may change
    ],
)
def test_riichi_16_a_kan_in_riichi(hand, drawn, kan, reason):
    game = play([hand], f"7z556z{drawn}", "7z! . . . pass")
    if reason:
        assert game.refused(0, meld(CONCEALED_KONG, kan)) == reason
    else:
        assert kan in game.sets(0)


@pytest.mark.parametrize(
    ("script", "ippatsu"),
    [
        ("7z! . . 1s 0:win", True),
        ("7z! . . . pass 0:win", True),
        ("7z! . . . . . 0:win", False),
        ("7z! 2:777z 1s 0:win", False),
        ("7z! . 2:555z 1s 0:win", False),
        ("7z! . 2:6666z 1s 0:win", False),
    ],
)
def test_riichi_16_ippatsu_lasts_one_go_round_without_a_call_or_kan(script, ippatsu):
    draws = "7z5z1z2z" + ("2z4s" if script.count(".") == 5 else "4s")
    game = play([PINFU, "", "55666677z1s", "1s"], draws, script)
    assert ("ippatsu" in game.lines()) == ippatsu


def test_riichi_16_your_own_kan_ends_ippatsu_and_a_robbed_kan_does_not():
    game = play(["111m567m789p99s23s"], "7z556z1m", "7z! . . . 0:1111m 0:win", replacements="1s")
    assert "ippatsu" not in game.lines()
    game = play(*ROBBERY[:2], "4s 1:444s 1z .! . . 1:4444s")
    assert game.run("2:win").lines() == {"riichi": 1, "ippatsu": 1, "chankan": 1, "pinfu": 1}


def test_riichi_17_a_wait_among_your_discards_forbids_ron_but_not_tsumo():
    game = play([PINFU], "1s556z6z4s77z4s", "1s .*5")
    assert game.barred(0, WIN) == "furiten_own_discard"
    assert game.run(". . pass 0:win").result.winners == [0]


def test_riichi_17_a_called_discard_still_counts():
    game = play([PINFU, "11s4s"], "1s", "1s 1:111s 4s")
    assert game.barred(0, WIN) == "furiten_own_discard"


def test_riichi_17_a_tile_added_to_a_kan_is_not_a_discard():
    game = play(["1s", "11s1z777z123m99s23s", "4s"], "?556z1s6z", "1s 1:111s 1z . . . 1:1111s . 4s", replacements="2z")
    assert game.run("1:win").result.winners == [1]


def test_riichi_17_a_passed_tile_forbids_ron_until_your_next_discard():
    game = play([PINFU], "7z1s4s56z4s", ". . .")
    assert game.barred(0, WIN) == "furiten_passed"
    assert game.run(". . . 0:win").result.winners == [0]


def test_riichi_17_another_players_call_does_not_lift_it():
    game = play([PINFU, "55z4s"], "7z1s5z", ". . . 1:555z 4s")
    assert game.barred(0, WIN) == "furiten_passed"


def test_riichi_17_a_tile_passed_for_want_of_a_yaku_counts():
    game = play(["222m567m678p55s23s"], "7z1s4s", ". .")
    assert game.barred(0, WIN) == "no_yaku"
    assert game.run(".").barred(0, WIN) == "furiten_passed"


def test_riichi_17_a_robbable_kan_counts_and_a_closed_one_does_not():
    assert play(*ROBBERY, replacements="1s").run("1s").barred(2, WIN) == "furiten_passed"
    assert play(["4444s1s", PINFU], script="0:4444s 1s 1:win").result.winners == [1]


def test_riichi_17_a_tile_passed_in_riichi_forbids_ron_for_the_rest_of_the_hand():
    game = play([PINFU], "7z1s556z4s66z4s", ".! .*5")
    assert game.barred(0, WIN) == "furiten_passed_in_riichi"
    assert game.run(". . pass 0:win").result.winners == [0]


def test_riichi_17_a_tile_passed_before_riichi_is_forgotten():
    assert play([PINFU], "7z1s556z4s", ".*4 .! . 0:win").result.winners == [0]


@pytest.mark.parametrize(
    ("winners", "changes"), [("0,3", [1500, -3100, 0, 3600]), ("0,3,2", [1500, -4100, 3600, 1000])]
)
def test_riichi_18_every_ron_is_paid_and_the_first_takes_sticks_and_counters(winners, changes):
    game = play([READY[0], "", *READY[1:3]], "7z1s", f". . {winners}:win", {"counters": 2, "sticks": 2})
    assert (game.changes, game.table.sticks) == (changes, 0)


def test_riichi_18_only_a_winner_in_riichi_counts_ura_dora():
    game = play([READY[0], "", READY[1]], "7z1s", ".! . 0,2:win", ura_indicators="1s")
    assert [game.lines(seat=seat).get("ura_dora") for seat in (0, 2)] == [1, None]

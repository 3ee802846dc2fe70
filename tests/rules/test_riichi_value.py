"""Riichi: yaku and value. The winner is South in the East round, by ron from the dealer, unless stated."""

import pytest

from mahjong_desktop.core.actions import WIN
from mahjong_desktop.core.score import Unit
from mahjong_desktop.core.tiles import SOUTH
from mahjong_desktop.rules import RiichiRules
from tests.rules.driver import staged
from tests.rules.riichi_table import NO_YAKU, ORPHANS, PINFU, play, win


def value(game):
    score = game.score()
    return score.han, score.fu, score.total


def test_riichi_19_a_win_needs_a_yaku_and_dora_are_none():
    assert play(["2s", NO_YAKU], script="2s", indicators="8s").refused(1, WIN) == "no_yaku"
    game = play(["1m", "23m1z567m789p99s13s"], "?556z2s", "1m 1:123m 1z . . . pass")
    assert game.refused(1, WIN) == "no_yaku"


def test_riichi_19_one_yaku_is_enough_however_many_counters():
    assert win(PINFU, "1s", setup={"counters": 8}).changes[1] == 1000 + 2400


def test_riichi_19_open_tanyao_a_late_yaku_and_a_chance_yaku_stand():
    assert win("567m678p55s23s", "4s", "234m").lines() == {"tanyao": 1}
    assert win("567m678p99s77z", "7z", "123m").lines() == {"chun": 1}
    assert win("567m678p99s23s", "1s", "2222m", by="replacement").lines() == {"rinshan": 1}


@pytest.mark.parametrize(
    ("concealed", "tile", "sets", "expected"),
    [
        (PINFU, "1s", "", {"pinfu": 1}),
        ("112233m678p99s13s", "2s", "", {"iipeikou": 1}),
        ("112233m667788p9s", "9s", "", {"ryanpeikou": 3}),
        ("1155m2288p3399s7z", "7z", "", {"chiitoitsu": 2}),
        ("123456789m99s13s", "2s", "", {"ittsu": 2}),
        ("456789m99s13s", "2s", "123m", {"ittsu": 1}),
        ("123m123p13s567s99s", "2s", "", {"sanshoku": 2}),
        ("123p13s567s99s", "2s", "123m", {"sanshoku": 1}),
        ("123m789m789p13s55z", "2s", "", {"chanta": 2}),
        ("789m789p13s55z", "2s", "123m", {"chanta": 1}),
        ("123m789m789p13s99s", "2s", "", {"junchan": 3}),
        ("789m789p13s99s", "2s", "123m", {"junchan": 2}),
        ("123m345m666m79m55z", "8m", "", {"honitsu": 3}),
        ("345m666m79m55z", "8m", "123m", {"honitsu": 2}),
        ("123m345m666m79m55m", "8m", "", {"chinitsu": 6}),
        ("345m666m79m55m", "8m", "123m", {"chinitsu": 5}),
        ("222m444p99s55z", "9s", "777m", {"toitoi": 2}),
        ("222m444p666s9s", "9s", "789m", {"sanankou": 2}),
        ("222m222p567s9s", "9s", "222s", {"sanshoku_doukou": 2}),
        ("567s9s", "9s", "2222m 4444p [8888m]", {"sankantsu": 2}),
        ("111m999p11s55z", "1s", "999s", {"toitoi": 2, "honroutou": 2}),
        ("234m567p555z7z", "7z", "666z", {"shousangen": 2, "haku": 1, "hatsu": 1}),
        ("234m777z111z9s", "9s", "222z", {"seat_wind": 1, "round_wind": 1, "chun": 1}),
    ],
)
def test_riichi_20_the_standard_yaku(concealed, tile, sets, expected):
    assert win(concealed, tile, sets, indicators="3333z", ura_indicators="").lines() == expected


def test_riichi_20_a_double_wind_and_each_sort_of_dora_are_listed_separately():
    piles = {"indicators": "8s", "ura_indicators": "1m", "setup": {"round_wind": SOUTH}}
    lines = {"seat_wind": 1, "round_wind": 1, "dora": 2, "red_fives": 1}
    assert staged(RiichiRules(), "123m067p222z99s23s", "1s", **piles).lines() == lines
    game = staged(RiichiRules(), "123m067p222z99s23s", "1s", riichi=True, **piles)
    assert game.lines() == {"riichi": 1, "ura_dora": 1, **lines}


@pytest.mark.parametrize(("indicator", "pair"), [("9m", "1m"), ("9s", "1s"), ("4z", "1z"), ("7z", "5z"), ("5z", "6z")])
def test_riichi_20_dora_wrap_round(indicator, pair):
    assert win("234m567m456p45s" + pair * 2, "6s", by="draw", indicators=indicator).lines()["dora"] == 2


def test_riichi_20_double_riichi_replaces_riichi_unless_a_call_came_first():
    assert play([PINFU], "7z556z6z1s", ".! .*5 0:win").lines() == {"double_riichi": 2, "pinfu": 1}
    game = play(["7z", "77z1z", PINFU], "?5z1s", "7z 1:777z 1z .! . 2:win")
    assert game.lines() == {"riichi": 1, "ippatsu": 1, "pinfu": 1}


def test_riichi_20_seven_pairs_must_differ():
    assert play(["7z", "1111m2288p3399s7z"], script="7z").barred(1, WIN) == "incomplete"


def test_riichi_20_no_renhou_and_no_first_turn_win_after_a_call():
    assert play(["1s", PINFU], script="1s 1:win").lines() == {"pinfu": 1}
    game = play(["7z", "77z1z", PINFU], "?1s", "7z 1:777z 1z pass 2:win")
    assert game.lines() == {"menzen_tsumo": 1, "pinfu": 1}


def test_riichi_20_haitei_and_houtei_but_never_on_a_replacement():
    assert play(["", NO_YAKU], "?" * 69 + "2s", ".*69 pass 1:win").lines() == {"menzen_tsumo": 1, "haitei": 1}
    assert play(["222s", "", NO_YAKU], "?" * 69 + "2s", ".*70 2:win").lines() == {"houtei": 1}
    script = ".*68 0:8888m 0:win"
    game = play(["888m123m789p99s13s"], "?" * 68 + "8m", script, replacements="2s", indicators="33z")
    assert (game.table.live, game.lines()) == (0, {"menzen_tsumo": 1, "rinshan": 1})


@pytest.mark.parametrize(
    ("concealed", "tile", "sets", "expected"),
    [
        (ORPHANS, "7z", "", {"kokushi": 1}),
        ("19m19p19s1234567z", "7z", "", {"kokushi_13": 2}),
        ("111m222p333s555s7z", "7z", "", {"suuankou_tanki": 2}),
        ("1112234567899p", "9p", "", {"chuuren": 1}),
        *((f"1112345678999{suit}", f"5{suit}", "", {"chuuren_9": 2}) for suit in "mps"),
        ("234m9s555666z", "9s", "777z", {"daisangen": 1}),
        ("234m111222z3z", "3z", "444z", {"shousuushii": 1}),
        ("9s111222333z", "9s", "444z", {"daisuushii": 2}),
        ("1122334455667z", "7z", "", {"tsuuiisou": 1}),
        ("111999m111p9s", "9s", "111s", {"chinroutou": 1}),
        ("234666888s6z", "6z", "234s", {"ryuuiisou": 1}),
        ("234666888s2s", "2s", "234s", {"ryuuiisou": 1}),
        ("9s", "9s", "2222m 4444p [8888m] 6666s", {"suukantsu": 1}),
        (
            "5z",
            "5z",
            "[1111z] [2222z] [3333z] [4444z]",
            {"daisuushii": 2, "suuankou_tanki": 2, "tsuuiisou": 1, "suukantsu": 1},
        ),
    ],
)
def test_riichi_21_yakuman_add_to_one_another_and_to_nothing_else(concealed, tile, sets, expected):
    if len(set(concealed)) > 10:  # thirteen orphans leaves no safe tiles to pass the time with
        game = play([tile, concealed], script=f"{tile} 1:win")
    else:
        game = win(concealed, tile, sets, indicators="8s", ura_indicators="")
    assert (game.lines(), game.changes[1]) == (expected, 32_000 * sum(expected.values()))


def test_riichi_21_four_concealed_triplets_on_two_pairs_needs_tsumo():
    assert win("111m222p333s55s77z", "5s", by="draw").lines() == {"suuankou": 1}
    assert win("111m222p333s55s77z", "5s").lines() == {"toitoi": 2, "sanankou": 2}


def test_riichi_21_four_kans_still_needs_its_pair():
    game = play(["1111222255556z"], "6z", "0:1111z 0:2222z 0:5555z 0:6666z", replacements="66z19m")
    assert game.refused(0, WIN) == "incomplete"


@pytest.mark.parametrize(
    ("dora", "ura", "han", "total"),
    [
        ("4s5m", "33z", 5, 8000),
        ("1m3z", "33z", 6, 12_000),
        ("1m5m", "33z", 7, 12_000),
        ("1m4s", "33z", 8, 16_000),
        ("11m", "33z", 10, 16_000),
        ("11m", "5m3z", 11, 24_000),
        ("11m", "4s3z", 12, 24_000),
        ("11m", "4s5m", 13, 32_000),
        ("11m", "11m", 18, 32_000),
    ],
)
def test_riichi_22_limits_up_to_one_counted_yakuman(dora, ura, han, total):
    score = win("567m678p55s23s", "4s", "[2222m]", riichi=True, indicators=dora, ura_indicators=ura).score()
    assert (score.han, score.total, score.yakuman) == (han, total, 0)


def test_riichi_22_no_rounding_up_to_mangan():
    assert value(win(PINFU, "1s", riichi=True, indicators="8s")) == (4, 30, 7700)
    assert value(win("567m444p55s23s", "4s", "[2222m]", riichi=True, indicators="5m3z")) == (3, 50, 6400)
    assert value(win("567m444p55s24s", "3s", "[2222m]", riichi=True, indicators="5m3z")) == (3, 60, 7700)


def test_riichi_22_the_highest_paying_reading_is_compulsory():
    assert win("111222333m789p9s", "9s").lines() == {"junchan": 3, "iipeikou": 1}
    assert win("222333444m789p9s", "9s").lines() == {"sanankou": 2}
    assert win("123m567m12345s99p", "3s").lines() == {"pinfu": 1}
    assert win("123m555z12345s99p", "3s", by="draw").score().fu == 40  # as an edge wait; 30 as a two-sided one


def test_riichi_22_payments_round_up_to_100():
    assert win(NO_YAKU, "2s", by="draw").changes == [-500, 1100, -300, -300]
    assert win(NO_YAKU, "2s", by="draw", seat=0).changes == [1500, -500, -500, -500]
    assert win(PINFU, "1s", seat=0).changes == [1500, 0, 0, -1500]


def test_riichi_23_pinfu_by_tsumo_is_20_fu_and_seven_pairs_25():
    game = win(PINFU, "1s", by="draw")
    assert (game.lines(), value(game)) == ({"menzen_tsumo": 1, "pinfu": 1}, (2, 20, 1500))
    assert value(win("1155m2288p3399s7z", "7z")) == (2, 25, 1600)
    assert value(win("1155m2288p3399s7z", "7z", by="draw")) == (3, 25, 3200)


def test_riichi_23_a_pair_of_both_winds_is_4_fu():
    hand = "111m567m789p23s22z"
    assert value(win(hand, "1s", riichi=True))[1] == 40
    assert value(win(hand, "1s", riichi=True, setup={"round_wind": SOUTH}))[1] == 50


def test_riichi_23_an_open_hand_with_no_fu_is_30():
    assert value(win("567m678p55s23s", "4s", "234m")) == (1, 30, 1000)


def test_riichi_23_a_triplet_completed_by_ron_is_open():
    assert win("123m567m678p99s77z", "7z").lines(Unit.FU)["fu_open_major_pon"] == 4
    assert win("123m567m678p99s77z", "7z", by="draw").lines(Unit.FU)["fu_closed_major_pon"] == 8


def test_riichi_24_a_counter_is_worth_300():
    assert win(PINFU, "1s", by=3, setup={"counters": 2}).changes == [0, 1600, 0, -1600]
    assert win(PINFU, "1s", by="draw", setup={"counters": 2}).changes == [-900, 2100, -600, -600]


DRAGONS, WINDS = "555z@0 666z@2 777z@3", "111z@0 222z@0 333z@2 444z@3"


@pytest.mark.parametrize(
    ("concealed", "sets", "by", "changes"),
    [
        ("234m9s", DRAGONS, "draw", [0, 32_300, 0, -32_300]),
        ("234m9s", DRAGONS, 2, [0, 32_300, -16_000, -16_300]),
        ("234m9s", DRAGONS, 3, [0, 32_300, 0, -32_300]),
        ("9s", f"{DRAGONS} 222m@2", "draw", [0, 32_300, 0, -32_300]),
        ("234m9s", "[5555z] 666z@2 7777z@3", "draw", [0, 32_300, 0, -32_300]),
        ("9s", WINDS, "draw", [0, 64_300, 0, -64_300]),
        ("9s", WINDS, 0, [-32_000, 64_300, 0, -32_300]),
        # That yakuman alone: all honours is paid as usual.
        ("5z", WINDS, "draw", [-16_000, 96_300, -8000, -72_300]),
        ("5z", WINDS, 0, [-64_000, 96_300, 0, -32_300]),
        # Nobody fed the last set, or the yakuman carries no liability.
        ("234m9s777z", "555z@0 666z@2", "draw", [-16_100, 32_300, -8100, -8100]),
        ("234m9s", "555z@0 666z@2 [7777z]", "draw", [-16_100, 32_300, -8100, -8100]),
        ("9s", "2222m@0 4444p@0 8888m@2 6666s@3", "draw", [-16_100, 32_300, -8100, -8100]),
    ],
)
def test_riichi_25_liability(concealed, sets, by, changes):
    tile = "5z" if concealed == "5z" else "9s"
    game = win(concealed, tile, sets, by=by, setup={"counters": 1}, indicators="1p", ura_indicators="")
    assert game.changes == changes


def test_riichi_pitfall_the_result_lists_exactly_what_was_paid():
    game = win(NO_YAKU, "2s", by="draw", setup={"counters": 1, "sticks": 1})
    received = dict.fromkeys(("tsumo", "counters", "sticks"), 0)
    for transfer in game.result.transfers:
        received[transfer.reason] += transfer.amount
    assert received == {"tsumo": game.score().total, "counters": 300, "sticks": 1000}
    assert game.result.changes == game.changes
    assert [step.result for step in game.score().steps[-2:]] == [500, 300]

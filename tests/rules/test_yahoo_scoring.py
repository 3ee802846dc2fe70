"""Yahoo! Mahjong: scoring and settlement. The hand under test is South's in the East round unless stated."""

from functools import partial

import pytest

from mahjong_desktop.core.score import Unit
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import SOUTH, WEST, Tile
from mahjong_desktop.rules import YahooRules
from mahjong_desktop.rules.yahoo.match import setup_for
from tests.rules.driver import Play, staged

YAHOO, NO_LIMIT = YahooRules(), YahooRules(limit=65_536)
play, win = partial(Play, YAHOO), partial(staged, NO_LIMIT)
PLAIN = "234m567p23s99s"  # with one more set, on 4s
NOTHING = "234m567p23s99s888m"  # on 4s: 24 points and no doubles
RIVAL = {"rival": "456m456p456s789s9p", "winning": "9p"}


def points(game):
    return game.score().points


def doubles(game):
    return game.lines(Unit.DOUBLES)


@pytest.mark.parametrize(
    ("tile", "values"), [("8m", (2, 4, 8, 16)), *((t, (4, 8, 16, 32)) for t in ("1m", "9p", "3z", "5z"))]
)
def test_yahoo_13_sets(tile, values):
    games = [
        win(PLAIN, "4s", tile * 3),
        win(PLAIN + tile * 3, "4s"),
        win(PLAIN, "4s", tile * 4),
        win(PLAIN, "4s", f"[{tile * 4}]"),
    ]
    assert tuple(points(game) - 20 for game in games) == values


def test_yahoo_13_chows_score_nothing_and_an_added_kong_is_exposed():
    assert points(win(PLAIN, "4s", "789m")) == 20
    assert points(play(["8m", NOTHING], script="8m 1:888m 1:8888m 1:win", replacements="4s")) == 20 + 8 + 2


def test_yahoo_14_a_pong_completed_by_the_winning_discard_is_concealed():
    assert win("234m567p234s99s88m", "8m").lines() == {"going_out": 20, "concealed_pong": 4}


@pytest.mark.parametrize(
    ("pair", "value"), {"1z": 2, "2z": 2, "3z": 0, "4z": 0, "5z": 2, "6z": 2, "7z": 2, "1m": 0}.items()
)
def test_yahoo_15_pairs(pair, value):
    assert points(win("234m567p23s888m" + pair * 2, "4s")) == 24 + value


def test_yahoo_15_each_bonus_tile_is_4():
    assert [points(win(NOTHING, "4s", bonus=bonus)) for bonus in ("1f", "5f", "1378f")] == [28, 28, 40]


@pytest.mark.parametrize(
    ("rest", "tile", "by", "extra"),
    [
        ("23s99s", "4s", "discard", {}),
        ("23s99s", "4s", "draw", {"self_drawn": 2}),
        ("234s9s", "9s", "discard", {"single_wait": 2}),
        ("24s99s", "3s", "discard", {"closed_wait": 2}),
        ("12s99s", "3s", "discard", {"edge_wait": 2}),
        ("89s11s", "7s", "discard", {"edge_wait": 2}),
        ("78s11s", "9s", "discard", {}),
    ],
)
def test_yahoo_16_the_winners_points(rest, tile, by, extra):
    assert win("234m567p888m" + rest, tile, by=by).lines() == {"going_out": 20, "concealed_pong": 4, **extra}


@pytest.mark.parametrize("declared", ["{0}{0}{0}", "{0}{0}{0}{0}", "[{0}{0}{0}{0}]"])
@pytest.mark.parametrize(("tile", "count"), {"1z": 1, "2z": 1, "3z": 0, "4z": 0, "5z": 1, "6z": 1, "7z": 1}.items())
def test_yahoo_17_honour_sets(declared, tile, count):
    score = win(PLAIN, "4s", declared.format(tile)).score()
    assert (score.doubles, score.total) == (count, score.points * 2**count)


@pytest.mark.parametrize("seat", range(4))
def test_yahoo_17_each_wind_owns_one_flower_and_one_season(seat):
    doubled = [number for number in range(1, 9) if doubles(win(NOTHING, "4s", seat=seat, bonus=f"{number}f"))]
    assert doubled == [1 + seat, 5 + seat]
    assert doubles(win(NOTHING, "4s", seat=seat, bonus=f"{1 + seat}{5 + seat}f")) == {"own_flower": 1, "own_season": 1}


def test_yahoo_17_the_winds_that_count_are_those_of_this_hand():
    setup = {"round_wind": WEST, "winds": (2, 3, 0, 1)}
    assert [doubles(win(PLAIN, "4s", f"{n}{n}{n}z", setup=setup)) for n in (1, 2, 3, 4)] == [
        {},
        {},
        {"prevailing_wind_pong": 1},
        {"own_wind_pong": 1},
    ]


def test_yahoo_18_all_four_flowers_or_seasons():
    assert doubles(win(NOTHING, "4s", bonus="1234f"))["all_flowers"] == 3
    assert doubles(win(NOTHING, "4s", bonus="5678f"))["all_seasons"] == 3
    assert not doubles(win(NOTHING, "4s", bonus="134578f"))


@pytest.mark.parametrize(
    ("concealed", "tile", "sets", "expected"),
    [
        ("222m555p88s99s", "8s", "7777m", {"all_pongs": 1}),
        ("234m567p23s99s678s", "4s", "", {"all_chows": 1}),
        ("234m567p234s9s", "9s", "678m", {"all_chows": 1}),
        ("111m999p11s33z", "1s", "444z", {"all_pongs": 1, "terminals_and_honours": 1}),
        ("123m888m45m33z", "6m", "444z", {"one_suit_with_honours": 1}),
        ("123m888m45m99m", "6m", "234m", {"one_suit": 3}),
        ("123m888m45m99m", "6m", "234p", {}),
    ],
)
def test_yahoo_19_patterns(concealed, tile, sets, expected):
    assert doubles(win(concealed, tile, sets)) == expected


def test_yahoo_19_the_last_tile_and_the_last_discard():
    assert doubles(play(["", NOTHING], "?" * 77 + "4s", ".*77 pass 1:win")) == {"last_tile": 1}
    assert doubles(play(["", "", NOTHING], "?" * 77 + "4s", ".*78 2:win")) == {"last_discard": 1}
    assert doubles(play([NOTHING], "?" * 76 + "4s", ".*76 pass 0:win")) == {}


def test_yahoo_19_a_replacement_tile():
    assert doubles(win(PLAIN, "4s", "[8888m]", by="replacement")) == {"replacement_tile": 1}
    assert doubles(win(PLAIN, "4s", "8888m", by="replacement")) == {"replacement_tile": 1}


@pytest.mark.parametrize(
    ("concealed", "tile", "sets"), [("99m11s", "1s", "111m 111p 999p"), ("11z55z", "1z", "333z 444z 222z")]
)
def test_yahoo_20_all_terminals_or_all_honours_is_the_limit(concealed, tile, sets):
    assert win(concealed, tile, sets).score().total == 65_536


def test_yahoo_21_the_limit_caps_each_hand_before_easts_doubling():
    big = "123789m5566z777z"
    assert staged(YAHOO, big, "5z", bonus="1f", seat=0).changes[0] == 6 * 500
    assert staged(YAHOO, "555666777z19m19p", bonus="26f", **RIVAL).score(1).total == 500
    assert staged(YahooRules(limit=1), big, "5z").score().total == 1


@pytest.mark.parametrize("limit", [0, -1, 65_537])
def test_yahoo_21_the_limit_runs_from_1_to_65536(limit):
    with pytest.raises(Refusal, match="from 1 to 65,536"):
        YahooRules(limit=limit)


def test_yahoo_22_a_wind_both_own_and_prevailing_counts_twice():
    setup = {"round_wind": SOUTH}
    assert points(win("234m567p23s888m22z", "4s", setup=setup)) == 28
    assert win(PLAIN, "4s", "222z", setup=setup).score().total == 24 * 4


def test_yahoo_22_four_flowers_include_your_own():
    assert win(NOTHING, "4s", bonus="1234f").score().total == (24 + 16) * 16


def test_yahoo_22_the_highest_reading_is_used():
    assert win("111222333m789p9s", "9s").score().total == 44  # as chows; 38 as pongs
    assert win("111222333m789p5z", "5z").score().total == 40  # as pongs; 24 as chows
    assert win("888m567p12345s99s", "3s").lines()["edge_wait"] == 2


def test_yahoo_23_all_chows_needs_a_pair_worth_no_points():
    pairs = {pair: bool(doubles(win("234m567p23s678s" + pair * 2, "4s"))) for pair in ("1z", "2z", "3z", "7z")}
    assert pairs == {"1z": False, "2z": False, "3z": True, "7z": False}


def test_yahoo_23_a_bonus_tiles_replacement_counts_except_in_the_deal():
    assert doubles(play(["", NOTHING], "?1f", ". pass 1:win", replacements="4s")) == {"replacement_tile": 1}
    assert doubles(play([NOTHING], "2f", "0:win", replacements="4s")) == {}


def test_yahoo_23_a_replacement_is_never_the_last_tile():
    game = play(["", NOTHING], "?" * 77 + "1f", ".*77 pass 1:win", replacements="4s")
    assert doubles(game) == {"replacement_tile": 1}


def test_yahoo_23_a_dealt_hand_is_self_drawn_on_its_best_tile():
    game = play(["234m567p888m11s78s"], "9s", "0:win")
    assert points(game) == 28
    assert game.score().winning != Tile("9s")
    assert len(game.table.players[0].tiles) == 14


def test_yahoo_24_the_others_count_only_sets_pairs_and_bonus_tiles():
    game = win("111999m5z", sets="777z [2222z]", bonus="1234f", **RIVAL)
    assert game.lines(seat=1) == {
        "concealed_major_pong": 16,
        "exposed_major_pong": 4,
        "concealed_major_kong": 32,
        "flowers": 16,
        "dragon_pong": 1,
        "own_wind_pong": 1,
        "own_flower": 1,
        "all_flowers": 3,
    }


def test_yahoo_24_four_alike_are_a_pong_and_every_scoring_pair_counts():
    game = win("7777z11225566z1m", **RIVAL)
    assert (game.score(1).points, game.score(1).doubles) == (8 + 4 * 2, 1)


WORTH = {100: "111m999p111s222p5s", 20: "999m111p333s258m4p", 10: "999s55z2357m357p6s", 4: "444m68m3468p2468s"}


def settled(values, script):
    game = play([WORTH[value] for value in values], "7z7z7z7z5s5s5s", script)
    assert [game.score(seat).total for seat in range(4)] == values
    return game


def paid(game, reason):
    return {(it.payer, it.payee): it.amount for it in game.result.transfers if it.reason.startswith(reason)}


@pytest.mark.parametrize("script", [".*5 1:win", ".*7 1:win"])
def test_yahoo_25_everyone_pays_the_winner_and_the_discarder_no_more(script):
    assert paid(settled([20, 100, 10, 4], script), "win") == {(0, 1): 200, (2, 1): 100, (3, 1): 100}


def test_yahoo_25_a_richer_loser_still_pays_in_full():
    game = win("555666777z19m19p", **RIVAL)
    assert game.score(1).total > game.score(2).total == paid(game, "win")[1, 2]


def test_yahoo_26_the_other_three_settle_their_differences():
    assert paid(settled([100, 20, 10, 4], ".*6 0:win"), "difference") == {(2, 1): 10, (3, 1): 16, (3, 2): 6}


def test_yahoo_27_every_payment_to_or_from_east_is_doubled():
    assert paid(settled([10, 100, 20, 4], ".*5 1:win"), "difference") == {(0, 2): 20, (3, 0): 12, (3, 2): 16}


def test_yahoo_27_east_is_doubled_when_west_opens():
    game = play([WORTH[value] for value in (100, 20, 10, 4)], "7z5s", ". . 1:win", setup_for(1, (0,) * 4))
    assert paid(game, "win") == {(2, 1): 100, (3, 1): 200, (0, 1): 100}


def test_yahoo_worked_settlements():
    assert settled([100, 20, 10, 4], ".*6 0:win").changes == [600, -174, -204, -222]
    assert settled([20, 100, 10, 4], ".*5 1:win").changes == [-148, 400, -114, -138]


@pytest.mark.parametrize(
    ("concealed", "how", "expected"),
    [
        ("123789m5566z", {"winning": "5z", "sets": "777z", "bonus": "6f"}, (38, 4, 500)),
        ("234678p2355s", {"winning": "1s", "sets": "777z", "bonus": "6f"}, (28, 2, 112)),
        ("234678p2355s", {"sets": "777z", "bonus": "6f", **RIVAL}, (8, 2, 32)),
        ("13m456p22789s", {"winning": "2m", "sets": "567m"}, (22, 1, 44)),
        ("23m456p789s55z", {"winning": "1m", "sets": "567m"}, (22, 0, 22)),
        ("234m567p2399s111z", {"winning": "4s", "seat": 0}, (28, 2, 112)),
        ("222m5p", {"winning": "5p", "sets": "888s 9999p [3333s]", "by": "replacement"}, (62, 2, 248)),
        ("1111m258p225566z", RIVAL, (14, 0, 14)),
    ],
)
def test_yahoo_worked_hands(concealed, how, expected):
    score = staged(YAHOO, concealed, **how).score(how.get("seat", 1))
    assert (score.points, score.doubles, score.total) == expected

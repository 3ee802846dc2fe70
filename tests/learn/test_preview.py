"""The overlay's account of arranged hands."""

import pytest

from mahjong_desktop.core.tiles import notation
from mahjong_desktop.learn.overlay.calls import trade_of
from mahjong_desktop.learn.overlay.preview import Preview, Way
from mahjong_desktop.rules import YahooRules
from tests.rules.driver import Play, discard
from tests.rules.riichi_table import play

YAHOO = YahooRules()


def seen(game, seat=0):
    return Preview(game.rules, game.table.view(seat), seat)


def goals(hand):
    return {goal.line.rule: (goal.line.amount, notation(goal.needs)) for goal in hand.goals + hand.chances}


def values(hand):
    return {
        wait.tile.name: (wait.left, *(each and each.score.total for each in wait.outcomes.values()))
        for wait in hand.waits
    }


@pytest.mark.parametrize(
    ("tiles", "distance", "groups"),
    [
        ("1345m2288p13s157z", 3, "345m 22p 88p 13s"),
        ("13456m789p123s55z", 0, "456m 789p 123s 13m 55z"),
        ("1144m2288p37s155z", 1, "11m 44m 22p 88p 55z"),
        ("19m159p19s112345z", 1, "1m 9m 1p 9p 1s 9s 11z 2z 3z 4z 5z"),
    ],
)
def test_a_hand_is_read_in_its_nearest_groups(tiles, distance, groups):
    hand = seen(play(["", tiles]), 1)
    assert (hand.distance, " ".join(map(notation, hand.groups))) == (distance, groups)


def test_each_wait_has_its_unseen_copies_and_its_value_each_way():
    game = play(["234m23567p23488s", "1p"], "1z1p7z7z9m", ".*4 pass")
    hand = seen(game).after(discard("9m", drawn=True))
    assert list(hand.waits[0].outcomes) == [Way(False, False), Way(False, True), Way(True, False), Way(True, True)]
    assert values(hand) == {"1p": (3, 1500, 2100, 2900, 3900), "4p": (4, 11600, 12000, 12000, 18000)}


def test_riichi_on_the_first_discard_is_previewed_as_double():
    [wait] = seen(play(["123m567m789p99s13s"], "1z")).after(discard("1z")).waits
    assert wait.outcomes[Way(False, False)] is None
    assert [line.rule for line in wait.outcomes[Way(True, False)].score.lines][:1] == ["double_riichi"]
    assert [paid.amount for paid in wait.outcomes[Way(True, False)].transfers] == [3900, 1000]


def test_the_yahoo_worked_hand_wins_112_and_loses_with_32():
    game = Play(YAHOO, ["", "6f234678p255s377z"], "7z", ". 1:777z 3z", replacements="3s")
    hand = seen(game, 1)
    assert values(hand) == {"1s": (4, 112, 120), "4s": (4, 112, 120)}
    assert hand.losing_score.total == 32
    assert [paid.amount for paid in hand.waits[0].outcomes[Way(False, False)].transfers] == [112, 112, 224]


@pytest.mark.parametrize(
    ("tiles", "rule", "expected"),
    [
        ("2349m234p238s177z", "sanshoku", (2, "4s")),
        ("2349m234p238s177z", "chun", (1, "7z")),
        ("12345679m55p19s1z", "ittsu", (2, "8m")),
        ("22334m567p1599s1z", "iipeikou", (1, "4m")),
        ("234m456p2268s67m9p", "tanyao", (1, "5m7s")),
        ("12357999m9p2255z", "honitsu", (3, "6m2z")),
        ("1144m2288p37s155z", "chiitoitsu", (2, "37s")),
        ("19m159p19s112345z", "kokushi", (1, "67z")),
        ("222m333p44s789s19m", "sanankou", (2, "4s")),
    ],
)
def test_the_nearest_yaku_and_the_tiles_they_need(tiles, rule, expected):
    assert goals(seen(play(["", tiles], indicators="4z"), 1))[rule] == expected


def test_a_yaku_whose_tile_is_gone_is_not_offered():
    game = play(["77z", "2349m234p238s177z"], "9999p9s", "7z .*3 7z")
    assert "chun" not in goals(seen(game, 1))


def test_the_nearest_doubles_include_the_own_bonus_tiles_still_to_be_had():
    hand = seen(Play(YAHOO, ["2f", "111m222p33s559s77z"], replacements="9m"), 1)
    assert {rule: found for rule, found in goals(hand).items() if rule != "all_pongs"} == {
        "dragon_pong": (1, "7z"),
        "own_season": (1, "6f"),
    }
    assert goals(hand)["all_pongs"][0] == 1


def test_what_is_earned_before_the_hand_is_ready():
    hand = seen(play(["19m44z2468p111z19s"], "5m"))
    assert [(line.rule, line.amount) for line in hand.earned] == [("seat_wind", 1), ("round_wind", 1), ("dora", 2)]


def test_a_call_gains_and_gives_up():
    game = play(["234m234p23s9m9p177z"], "3z7z", ".*2")
    trade = trade_of(seen(game), game.sets(0)["777z"])
    assert (trade.before, trade.after, trade.opens, trade.no_yaku) == (2, 1, True, False)
    assert [line.rule for line in trade.gains] == ["chun"]
    assert trade.loses[0].rule == "riichi"
    assert [(old.rule, old.amount, new.amount) for old, new in trade.cheapens] == [("sanshoku", 2, 1)]


def test_a_yahoo_chow_that_breaks_a_concealed_pong_gives_up_its_points():
    game = Play(YAHOO, ["4m", "22235m19p19s1234z"], "", "4m")
    assert [line.rule for line in trade_of(seen(game, 1), game.sets(1)["234m"]).loses] == ["concealed_pong"]
    assert trade_of(seen(game, 1), game.sets(1)["345m"]).loses == ()


def test_a_goal_must_fit_the_draws_that_are_left():
    hand = seen(play(["", "2459m3366888p34s"]), 1)
    assert hand.distance == 2

    def offered(live):
        hand.view.live = live
        return {*[goal.line.rule for goal in hand.goals if hand.in_time(goal)], *["riichi"] * hand.riichi_in_time}

    assert {"riichi", "tanyao", "toitoi"} <= offered(60)
    assert "tanyao" in offered(7) and not {"riichi", "toitoi"} & offered(7)
    assert offered(3) == set()

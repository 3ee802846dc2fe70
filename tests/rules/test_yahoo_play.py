"""Yahoo! Mahjong: play and seats."""

from collections import Counter
from functools import partial

import pytest

from mahjong_desktop.core.actions import ABORT, PASS, WIN
from mahjong_desktop.core.events import BonusExposed, Drew, Ending, IndicatorFlipped, Origin
from mahjong_desktop.core.melds import ADDED_KONG, CHOW, CONCEALED_KONG, PONG
from mahjong_desktop.core.tiles import EAST, NORTH, SOUTH, WEST, Tile, notation
from mahjong_desktop.game import IllegalAction, Match
from mahjong_desktop.rules import YahooRules
from mahjong_desktop.rules.yahoo.match import setup_for
from tests.rules.driver import Play, discard, meld, staged

YAHOO = YahooRules()
play = partial(Play, YAHOO)
READY = "123m567m789p23s55z"  # on 1s and 4s, for 22
ALSO_READY = "123p567p789m23s66z"


def hand_won_by(winner, setup, rules=YAHOO):
    hands = [READY if (setup.opener + position) % 4 == winner else "" for position in range(4)]
    turns = (winner - setup.opener) % 4
    return Play(rules, hands, "?" * (4 + turns) + "4s", f".*{4 + turns} pass {winner}:win", setup)


def test_yahoo_01_the_set_has_144_tiles_or_136():
    usual, plain = (Counter(Match(rules, 1).hand.wall.tiles) for rules in (YAHOO, YahooRules(bonus_tiles=False)))
    assert (len(plain), set(plain.values())) == (34, {4})
    assert not any(tile.red or tile.bonus for tile in plain)
    assert usual - plain == Counter(Tile(f"{number}f") for number in range(1, 9))
    assert usual.total() == 144


def test_yahoo_02_a_bonus_tile_is_replaced_at_once_as_often_as_needed():
    game = play([], "9m1f", "9m pass", replacements="25f7z")
    player = game.table.players[1]
    assert (notation(player.bonus), player.drawn, len(player.tiles)) == ("125f", Tile("7z"), 14)
    assert "f" not in game.discards()


def test_yahoo_02_after_the_deal_bonus_tiles_go_in_turn_order_from_the_opener():
    game = play(["1f", "", "2f", "3f"], replacements="4f123z", setup=setup_for(1, (0,) * 4))
    exposed = [(event.seat, event.tile.name) for event in game.events if isinstance(event, BonusExposed)]
    assert exposed == [(1, "1f"), (1, "4f"), (3, "2f"), (0, "3f")]
    assert [len(player.tiles) for player in game.table.players] == [13, 14, 13, 13]
    assert list(game.prompts) == [1]


def test_yahoo_03_the_opener_starts_with_14_and_draws_are_automatic():
    game = play(["1z"], "?7z")
    assert [player.size for player in game.table.players] == [14, 13, 13, 13]
    assert game.refused(1, discard(game.table.players[1].tiles[0].name)) == "not_your_turn"
    game.run("1z pass")
    assert (list(game.prompts), game.table.players[1].drawn) == ([1], Tile("7z"))


def test_yahoo_04_the_three_chows_pong_kong_mahjong_and_pass_are_offered():
    game = play(["5m", "34555678m99p123s"], script="5m")
    assert list(game.sets(1)) == ["567m", "456m", "345m", "555m", "5555m"]
    assert game.prompts[1][-2:] == (WIN, PASS)


@pytest.mark.parametrize("order", [(1, 2, 3), (3, 2, 1), (2, 1, 3)])
@pytest.mark.parametrize("alike", ["444s", "4444s"])
@pytest.mark.parametrize("mahjong", ["win", "pass"])
def test_yahoo_05_mahjong_beats_pong_and_kong_which_beat_chow(order, alike, mahjong):
    game = play(["4s", "56s", "444s", READY], script="4s")
    for seat in order:
        game.submit(seat, game.action(seat, {1: "456s", 2: alike, 3: mahjong}[seat]))
    melds = [[notation(made.tiles) for made in player.melds] for player in game.table.players]
    if mahjong == "win":
        assert (game.result.winners, melds) == ([3], [[], [], [], []])
    else:
        assert (game.table.turn, melds) == (2, [[], [], [alike], []])


def test_yahoo_05_chow_only_from_the_left():
    game = play(["4s", "56s", "56s", "56s"], script="4s")
    assert "456s" in game.sets(1)
    assert [game.refused(seat, meld(CHOW, "456s", "4s", 0)) for seat in (2, 3)] == ["chow_side"] * 2


@pytest.mark.parametrize("claim", ["123m", "111m"])
def test_yahoo_06_a_concealed_kong_straight_after_a_claim(claim):
    game = play(["1m", "1123m7777z"], script=f"1m 1:{claim} 1:7777z", replacements="9p")
    assert game.table.players[1].drawn == Tile("9p")


def test_yahoo_06_an_added_kong_straight_after_a_pong():
    game = play(["7z", "777z"], script="7z 1:777z 1:7777z")
    assert [made.type for made in game.table.players[1].melds] == [ADDED_KONG]


def test_yahoo_06_no_mahjong_straight_after_a_claim():
    assert play(["4s", READY], script="4s 1:234s").refused(1, WIN) == "win_after_claim"


def test_yahoo_07_any_four_sets_and_a_pair_wins():
    game = staged(YAHOO, "456p23s99s", "1s", "567m 222p")
    assert game.lines() == {"going_out": 20, "exposed_pong": 2}


@pytest.mark.parametrize("hand", ["1155m2288p3399s7z", "119m19p19s123456z"])
def test_yahoo_07_no_seven_pairs_or_thirteen_orphans(hand):
    game = play(["7z", hand], "?7z", "7z")
    assert game.barred(1, WIN) == "incomplete"
    assert game.run("pass").refused(1, WIN) == "incomplete"


def test_yahoo_07_no_riichi_dora_or_nine_terminals():
    game = play([READY], "9s")
    assert game.refused(0, discard("9s", riichi=True)) == "riichi_only"
    assert play(["19m19p19s1234567z"]).refused(0, ABORT) == "riichi_only"
    assert not any(isinstance(event, IndicatorFlipped) for event in game.run("...").events)


def test_yahoo_08_no_furiten():
    assert play([READY], "1s4s4s", "1s 4s 4s 0:win").result.winners == [0]


def test_yahoo_08_swap_calling_is_allowed():
    assert play(["1m", "1234m112255667z"], script="1m 1:123m").discards().startswith("14m")


def test_yahoo_08_no_cap_on_kongs():
    script = "0:1111z 0:2222z 0:3333z . 1:4444z 1:5555z 1:6666z . pass"
    game = play(["111122223333z", "444455556666z"], script=script)
    assert (game.table.kongs, game.result) == (6, None)


def test_yahoo_08_the_first_mahjong_after_the_discarder_wins():
    game = play([READY, "", "", ALSO_READY], "9s4s", "9s 4s 0,3:win")
    assert game.result.winners == [3]
    assert play([READY, "", "", ALSO_READY], "9s4s", "9s 4s 3,0:win").result == game.result


def test_yahoo_08_a_robbed_kong_scores_nothing_extra_and_stays_a_pong():
    game = play(["4s", "", "444s", READY], script="4s 2:444s 2:4444s 3:win")
    assert (game.lines(), game.result.loser) == ({"going_out": 20, "dragon_pair": 2}, 2)
    assert [made.type for made in game.table.players[2].melds] == [PONG]
    assert game.lines(seat=2)["exposed_pong"] == 2
    assert "exposed_kong" not in game.lines(seat=2)


def test_yahoo_08_a_tile_added_to_a_kong_is_only_for_mahjong():
    game = play(["4s", "", "444s", READY], script="4s 2:444s 2:4444s")
    assert game.prompts == {3: (WIN, PASS)}
    assert game.refused(3, meld(CHOW, "234s", "4s", 2)) == "kong_only_for_win"


def test_yahoo_08_a_concealed_kong_cannot_be_robbed():
    assert play(["4444s", READY], script="0:4444s").barred(1, WIN) == "concealed_kong"


@pytest.mark.parametrize(
    ("hand", "script", "draws"), [("", "...", 78), ("1f", "...", 77), ("1111z", "0:1111z ...", 77)]
)
def test_yahoo_09_the_dead_wall_is_topped_up_to_14(hand, script, draws):
    game = play([hand], script=script)
    assert len(game.wall.undrawn()) == 14
    assert 1 + sum(isinstance(event, Drew) and event.origin is Origin.WALL for event in game.events) == draws


def test_yahoo_09_no_kong_with_the_live_wall_empty():
    game = play(["1111z", "2222z"], script=".*76 pass")
    assert (game.table.live, "1111z" in game.sets(0)) == (1, True)
    assert game.run(". pass").refused(1, meld(CONCEALED_KONG, "2222z")) == "kong_empty_wall"


def test_yahoo_09_a_bonus_tile_is_still_replaced_with_the_live_wall_empty():
    game = play([], "?" * 77 + "1f", ".*77 pass", replacements="7z")
    assert (game.table.live, game.table.players[1].drawn, len(game.wall.undrawn())) == (0, Tile("7z"), 13)


def test_yahoo_09_the_last_discard_is_only_for_mahjong():
    game = play(["", "", READY, "44s"], "?" * 77 + "4s", ".*78")
    assert game.prompts == {2: (WIN, PASS)}
    assert game.refused(3, meld(PONG, "444s", "4s", 1)) == "last_discard"


@pytest.mark.parametrize("number", [0, 1, 3])
def test_yahoo_10_a_stalemate_scores_nothing_and_is_repeated(number):
    setup = setup_for(number, (5, -5, 0, 0))
    game = play([READY, "111z1f"], script="...", setup=setup)
    assert (game.result.ending, game.changes) == (Ending.STALEMATE, [0, 0, 0, 0])
    assert game.match().progress.next == setup


def test_yahoo_11_winds_move_forward_and_the_next_player_opens():
    setup, seen = YAHOO.first_setup(), []
    while setup:
        seen.append((setup.winds, setup.opener))
        setup = hand_won_by((setup.opener + 1) % 4, setup).match().progress.next
    assert seen == [
        ((EAST, SOUTH, WEST, NORTH), 0),
        ((SOUTH, WEST, NORTH, EAST), 1),
        ((WEST, NORTH, EAST, SOUTH), 2),
        ((NORTH, EAST, SOUTH, WEST), 3),
    ]


@pytest.mark.parametrize("number", range(4))
def test_yahoo_11_the_opener_repeats_after_winning(number):
    game = hand_won_by(number, setup_for(number, (0,) * 4))
    match = game.match()
    match.next_hand()
    assert match.hand.table.setup == setup_for(number, game.table.scores)


def test_yahoo_11_in_hand_2_east_is_doubled_but_holds_no_repeat():
    game = hand_won_by(3, setup_for(1, (0,) * 4))
    assert game.changes[3] == 6 * game.score().total
    assert game.match().progress.next.opener == 2


def test_yahoo_12_players_may_stop_after_any_hand_and_the_totals_stand():
    with pytest.raises(IllegalAction, match="still being played"):
        Match(YAHOO, 0).stop()
    game = hand_won_by(2, YAHOO.first_setup())
    match = game.match()
    assert not match.over
    match.stop()
    assert match.over
    assert {place.seat: place.score for place in match.standings()} == dict(enumerate(game.changes))
    with pytest.raises(IllegalAction, match="match is over"):
        match.next_hand()
    match.rewind(len(game.decisions) - 1)
    match.hand.submit(2, WIN)
    assert not match.over


@pytest.mark.parametrize(("rounds", "hands"), [(0, 1), (1, 4), (2, 8), (4, 16)])
def test_yahoo_12_match_lengths_and_the_prevailing_wind(rounds, hands):
    rules = YahooRules(rounds=rounds)
    setup, winds = Match(rules, 0).hand.table.setup, []
    assert setup.scores == (0, 0, 0, 0)
    while setup:
        winds.append(setup.round_wind)
        setup = hand_won_by((setup.opener + 1) % 4, setup, rules).match().progress.next
    assert winds == ([EAST] * 4 + [SOUTH] * 4 + [WEST] * 4 + [NORTH] * 4)[:hands]


def test_yahoo_12_a_single_hand_ends_even_if_the_opener_wins():
    assert hand_won_by(0, YAHOO.first_setup(), YahooRules(rounds=0)).match().over


def test_yahoo_12_a_tie_goes_to_the_earlier_first_seat():
    match = play(script="...", setup=setup_for(3, (-5, 5, -5, 5))).match()
    assert [(place.rank, place.seat) for place in match.standings()] == [(1, 1), (2, 3), (3, 0), (4, 2)]

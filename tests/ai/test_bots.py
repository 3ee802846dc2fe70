import random

import pytest
from msgspec.structs import replace

from mahjong_desktop.ai.bots import LEVELS, choose
from mahjong_desktop.ai.coach import advise, dangers
from mahjong_desktop.core.actions import ABORT, PASS, WIN, Declare
from mahjong_desktop.core.melds import ADDED_KONG, CHOW, CONCEALED_KONG, KONG, PONG
from mahjong_desktop.core.packed import pack
from mahjong_desktop.core.tiles import in_order
from mahjong_desktop.game import Hand, shuffled_wall
from mahjong_desktop.rules import RiichiRules, YahooRules
from tests.ai.games import RIICHI, YAHOO, played, positions
from tests.rules.driver import Play, discard

both_rules = pytest.mark.parametrize("rules", [RIICHI, YAHOO], ids=["riichi", "yahoo"])
every_level = pytest.mark.parametrize("level", LEVELS)


def choice(level, hand, seat=0):
    return choose(level, hand.rules, hand.table.view(seat), seat, hand.prompts[seat])


def redealt(hand, seat, rng):
    """The whole table, with the others holding different tiles out of those that `seat` cannot see."""
    table = hand.table.view(0, 1, 2, 3)
    others = [player for other, player in enumerate(table.players) if other != seat]
    pool = [tile for player in others for tile in player.tiles] + [t for t in hand.wall.undrawn() if not t.bonus]
    rng.shuffle(pool)
    for player in others:
        player.hand = in_order(pool.pop() for _ in player.tiles)
        player.packed = pack(player.hand)
    return table


@both_rules
def test_hidden_tiles_change_no_advice_even_if_they_are_handed_over(rules, sample):
    rng, checked = random.Random(0), 0
    for hand, seat, _ in positions(rules, played(rules), every=sample(11, 1)):
        view, menu, other = hand.table.view(seat), hand.prompts[seat], redealt(hand, seat, rng)
        assert other.view(seat) == view and other != hand.table
        assert advise(rules, other, seat, menu) == advise(rules, view, seat, menu)
        assert dangers(rules, other, seat) == dangers(rules, view, seat)
        for level in LEVELS[:2]:
            assert choose(level, rules, other, seat, menu) == choose(level, rules, view, seat, menu)
        checked += 1
    assert checked > 15


@both_rules
@every_level
def test_any_position_gets_a_legal_answer_and_is_left_unchanged(rules, level, sample):
    """Other table options, and hands spoilt by random moves."""
    odd = RiichiRules(1, False) if rules is RIICHI else YahooRules(0, 1, False)
    for seed in range(sample(2, 200)):
        rng, table_rules = random.Random(seed), (rules, odd)[seed % 2]
        hand = Hand(table_rules, table_rules.first_setup(), shuffled_wall(table_rules, seed, 0))
        while hand.prompts:
            seat, menu = next(iter(hand.prompts.items()))
            action, view = rng.choice(menu), hand.table.view(seat)
            if rng.random() < 0.3:
                action = choose(level, table_rules, view, seat, menu)
                assert action in menu and view == hand.table.view(seat)
            hand.submit(seat, action)


@both_rules
@every_level
def test_a_win_is_taken(rules, level):
    assert choice(level, Play(rules, ["123m456p789s1122z"], "2z")) == WIN


@both_rules
def test_a_far_hand_keeps_its_shapes_and_its_only_pair(rules):
    for tiles, drawn, spare in (("679m1467p23699s4z", "5m", "1p 4z"), ("7889m4469p49s245z", "4m", "8m 9p 9s 2z 4z")):
        assert choice("hard", Play(rules, [tiles], drawn, indicators="9p" * (rules is RIICHI))).tile.name in spare


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_wider_wait_is_declared(level):
    assert choice(level, Play(RIICHI, ["123m789p789s346s9m"], "9m", indicators="1z")) == discard("6s", riichi=True)


@both_rules
@every_level
@pytest.mark.parametrize(
    ("kind", "tiles", "draws", "script"),
    [
        (CHOW, "55z23m456p78s{0}{0}2z1z", "5z3z4z1m", ". 1:555z 2z . . ."),
        (PONG, "55z22m456p78s{0}{0}2z1z", "5z3z4z2m", ". 1:555z 2z . . ."),
        (KONG, "55z111m456p78s{0}{0}2z", "5z3z4z1m", ". 1:555z 2z . . ."),
        (CONCEALED_KONG, "55z111m456p78s{0}{0}2z", "5z3z4z3z1m", ". 1:555z 2z . . . pass"),
        (ADDED_KONG, "55z123m456p78s{0}{0}2z", "5z3z4z3z5z", ". 1:555z 2z . . . pass"),
    ],
)
def test_every_kind_of_call_is_used(rules, level, kind, tiles, draws, script):
    """Hard always makes these calls. The lower levels misjudge now and then."""
    hands = [Play(rules, ["", tiles.format(pair)], draws, script) for pair in ("9p", "9m", "1s", "2s", "1p", "7m")]
    made = [isinstance(action := choice(level, hand, 1), Declare) and action.meld.type is kind for hand in hands]
    assert (all if level == "hard" else any)(made)


@every_level
def test_no_claim_throws_away_the_only_yaku(level):
    assert choice(level, Play(RIICHI, ["", "23m789m456p78s99s4z"], "1m", "."), 1) == PASS


@pytest.mark.parametrize("tiles", ["456p23m789s1155z7m", "456p123m78s99s55z9m", "456p246m3579s112z"])
def test_a_finished_chow_is_not_broken_up_to_claim_another(tiles):
    assert choice("hard", Play(YAHOO, ["", tiles], "3p", "."), 1) == PASS


@pytest.mark.parametrize("tiles", ["3466889m157z79p5s", "1336789m156z79p5s", "4445668m256z79p5s"])
def test_under_yahoo_ten_tiles_of_a_suit_and_honours_are_kept_together(tiles):
    assert choice("hard", Play(YAHOO, [tiles], "9s")).tile.name[1] in "ps"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_under_yahoo_a_double_is_claimed_though_it_takes_the_only_pair(level):
    assert choice(level, Play(YAHOO, ["", "456p246m3579s112z"], "1z", "."), 1).meld.type is PONG


def test_a_poor_hand_folds_to_riichi_unless_the_bot_is_a_beginner():
    hand = Play(RIICHI, ["123m456m789p23s99s", "257m2458p3457s11z"], "4s9m", ".! pass", indicators="3z")
    safe = {level: choice(level, hand, 1).tile.name == "4s" for level in LEVELS}
    assert safe == {"easy": False, "normal": True, "hard": True}


def test_under_yahoo_a_ready_hand_does_not_fold():
    hand = Play(
        YAHOO, ["55z66z77z1234s19m1p", "123m456m789p23p99m"], "3z5z6z7z5s", ". . 0:555z 1m . 0:666z 9m . 0:777z 1p pass"
    )
    assert choice("hard", hand, 1).tile.name == "5s"


def test_nine_terminals_is_called_off_but_a_near_yakuman_is_played():
    assert choice("hard", Play(RIICHI, ["", "149m159p149s1234z"], "6m7p", ". pass"), 1) == ABORT
    assert choice("hard", Play(RIICHI, ["", "19m19p19s123456z4m"], "6m7p", ". pass"), 1) != ABORT


def test_hard_plays_for_its_place_in_the_last_hand():
    """The same tiles: far behind it needs the riichi, and narrowly ahead it needs only the win."""
    rules, declared = RiichiRules(), []
    for scores in ((29_000, 21_500, 25_000, 24_500), (27_000, 33_000, 30_000, 10_000)):
        setup = replace(rules.first_setup(), round_wind=1, opener=3, winds=(1, 2, 3, 0), scores=scores)
        hand = Play(rules, ["", "", "123m456m789p23s99s"], "1z2z3z", ". . pass", setup=setup, indicators="3z")
        declared.append(choice("hard", hand, 1).riichi)
    assert declared == [True, False]

"""Refusals that both rule sets share. `refused` also checks that nothing changed."""

import pytest

from mahjong_desktop.core.actions import ABORT, PASS, WIN
from mahjong_desktop.core.melds import ADDED_KONG, CHOW, CONCEALED_KONG, PONG
from mahjong_desktop.game import IllegalAction, Match
from mahjong_desktop.rules import DEFAULT_RULES
from tests.rules.driver import Play, discard, meld

pytestmark = pytest.mark.parametrize("rules", DEFAULT_RULES.values(), ids=DEFAULT_RULES)
HANDS = ["123456789m1234z", "123456789p1125z", "123456789s3344z", "23m123789p78s567z"]


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [
        (0, discard("1m"), "not_your_turn"),
        (4, discard("1m"), "not_your_turn"),
        (-3, discard("1p"), "not_your_turn"),
        (1, discard("1m"), "not_held"),
        (1, discard("1f"), "not_held"),
        (1, discard("1p", drawn=True), "not_drawn"),
        (1, discard("6z"), "only_drawn"),
        (1, PASS, "must_discard"),
        (1, WIN, "incomplete"),
        (1, meld(PONG, "111z", "1z", 0), "nothing_to_claim"),
        (1, meld(CONCEALED_KONG, "1111z"), "not_held"),
        (1, meld(CONCEALED_KONG, "1234p"), "not_a_set"),
        (1, meld(CONCEALED_KONG, ""), "not_a_set"),
        (1, meld(ADDED_KONG, "1111z", "1z", 0, "1z"), "not_a_set"),
    ],
)
def test_on_a_players_turn(rules, seat, action, reason):
    game = Play(rules, HANDS, "76z", "7z")
    assert game.refused(seat, action) == reason
    assert game.run("6z").table.turn == 2


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [
        (0, PASS, "own_tile"),
        (0, discard("1m"), "own_tile"),
        (1, discard("1p"), "not_your_turn"),
        (1, ABORT, "not_your_turn"),
        (1, WIN, "incomplete"),
        (1, meld(CONCEALED_KONG, "1111z"), "not_your_turn"),
        (1, meld(CHOW, "123p", "1z", 0), "not_a_set"),
        (1, meld(PONG, "111z", "1z", 2), "not_a_set"),
        (2, meld(PONG, "111z", "1z", 0), "not_held"),
        (2, PASS, "nothing_to_pass"),
    ],
)
def test_on_a_discard(rules, seat, action, reason):
    game = Play(rules, HANDS, "76z", "1z")
    assert game.refused(seat, action) == reason
    assert game.run("1:111z").table.turn == 1


def test_an_answer_is_final(rules):
    game = Play(rules, ["4s", "56s", "44s"], script="4s")
    chow = game.sets(1)["456s"]
    game.submit(1, PASS)
    assert game.refused(1, chow) == "answered"


def test_between_hands(rules):
    assert Play(rules, script="...").refused(0, PASS) == "hand_over"
    with pytest.raises(IllegalAction, match="still being played"):
        Match(rules, 0).next_hand()

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from mahjong_desktop.core.score import Unit
from mahjong_desktop.core.shapes import Wait
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import KINDS, TILES
from mahjong_desktop.learn.calculator import payments
from mahjong_desktop.learn.drills.scoring import OPTIONS, scoring_problem
from mahjong_desktop.learn.drills.waits import MOST_WAITS, waits_problem
from mahjong_desktop.rules import DEFAULT_RULES

each_game = pytest.mark.parametrize("rules", DEFAULT_RULES.values(), ids=DEFAULT_RULES)


def tiles_of(hand):
    melded = [tile for meld in hand.melds for tile in meld.tiles]
    return [*hand.concealed, *melded, *filter(None, [hand.winning]), *hand.bonus]


def scoring_problems(rules, count):
    rng = Random(1)
    return [scoring_problem(rng, rules) for _ in range(count)]


@each_game
def test_the_right_options_are_what_the_table_would_pay(rules, sample):
    for hand, score, questions in scoring_problems(rules, sample(300, 20_000)):
        assert Counter([*tiles_of(hand), *hand.indicators, *hand.ura_indicators]) <= Counter(rules.tiles())
        assert len(hand.concealed) + 3 * len(hand.melds) == 13
        assert not (hand.riichi and any(meld.is_open for meld in hand.melds))
        assert score == rules.score(hand)
        right = {"points": score.points, "doubles": 2**score.doubles, "score": score.total}
        right |= {"han": score.han, "fu": score.fu}
        for name, options, answer in questions:
            assert len({str(option) for option in options}) == OPTIONS
            if name in right:
                assert options[answer].values == {"value": right[name]}
            else:
                paid = {transfer.amount for transfer in payments(rules, hand, score)[0]}
                assert sorted(set(options[answer].values["paid"])) == sorted(paid)


@each_game
def test_hands_to_score_are_varied_and_mostly_ordinary(rules):
    problems = scoring_problems(rules, 400)
    lines = {line.rule for problem in problems for line in problem.score.lines}
    wanted = {
        "yahoo": {"all_pongs", "all_chows", "one_suit_with_honours", "own_flower", "concealed_kong", "edge_wait"},
        "riichi": {"pinfu", "tanyao", "chiitoitsu", "sanshoku", "ittsu", "honitsu", "toitoi", "red_fives", "ura_dora"},
    }
    assert wanted[rules.name] <= lines
    assert len({problem.hand for problem in problems}) == len(problems)
    assert not any(line.unit in (Unit.LIMIT, Unit.YAKUMAN) for problem in problems for line in problem.score.lines)
    assert sum(bool(problem.score.limit) for problem in problems) < 0.4 * len(problems)
    assert any(problem.hand.winning is None for problem in problems) == (rules.name == "yahoo")
    places = Counter(question.answer for problem in problems for question in problem.questions)
    assert len(places) == OPTIONS and max(places.values()) < 0.6 * places.total()


def completes(rules, hand, tile):
    if sum(held.kind == tile.kind for held in hand.concealed) == 4:
        return False
    try:
        return bool(rules.score(replace(hand, winning=tile, self_drawn=True, last_tile=True)))
    except Refusal:
        return False


@each_game
@pytest.mark.parametrize("streak", [0, 3, 10])
def test_the_waits_are_exactly_the_tiles_that_the_scorer_accepts(rules, streak, sample):
    rng = Random(streak)
    for _ in range(sample(25, 2000)):
        hand, completions = waits_problem(rng, rules, streak)
        assert [each.tile for each in completions] == [tile for tile in TILES[:KINDS] if completes(rules, hand, tile)]
        assert len(completions) <= MOST_WAITS
        for tile, wait, score in completions:
            assert Counter(sum(score.groups, ())) == Counter((*hand.concealed, tile))
            assert sum(held.kind == tile.kind for held in tiles_of(hand)) < 4
            others = [each.rank for each in score.groups[score.winning_group] if each.kind != tile.kind]
            if not others:
                assert wait is (Wait.SINGLE if len(score.groups[score.winning_group]) == 2 else Wait.PONG)
            elif others[1] - others[0] == 2:
                assert wait is Wait.CLOSED
            else:
                assert wait is (Wait.EDGE if others in ([1, 2], [8, 9]) else Wait.TWO_SIDED)


@each_game
def test_a_streak_brings_hands_with_more_waits(rules):
    rng = Random(1)
    found = [[each for _ in range(40) for each in waits_problem(rng, rules, streak).completions] for streak in (0, 10)]
    assert len(found[1]) > 1.4 * len(found[0])
    assert {each.wait for each in found[0]} == set(Wait)

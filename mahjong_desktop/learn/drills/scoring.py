"""The drill "score this hand": a hand, and a question for each stage of its sum."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from mahjong_desktop.core.melds import without
from mahjong_desktop.core.score import Holding, Score, Unit
from mahjong_desktop.core.text import Message, Refusal
from mahjong_desktop.core.tiles import EAST, with_tile
from mahjong_desktop.learn.drills.hands import winning_hand
from mahjong_desktop.rules import RiichiRules, Rules, YahooRules
from mahjong_desktop.rules.riichi.payments import basic_points, payment, ron_multiple, tsumo_multiple

OPTIONS = 4
_DID_NOT_WIN = 0.15  # under Yahoo, where such a hand scores too
_FU = (20, 25, *range(30, 140, 10))
_BASIC_POINTS = sorted({basic_points(han, fu)[0] for han in range(1, 14) for fu in (30, 40, 50)})


class Question(NamedTuple):
    name: str  # worded by the entry drill.ask.<name>
    options: tuple[Message, ...]
    answer: int  # its place among them


class ScoringProblem(NamedTuple):
    hand: Holding
    score: Score
    questions: tuple[Question, ...]


def scoring_problem(rng: Random, rules: Rules) -> ScoringProblem:
    """Hands that need no counting (limit hands, yakuman, and those worth nothing) are left out."""
    while True:
        hand = winning_hand(rng, rules)
        if isinstance(rules, YahooRules) and rng.random() < _DID_NOT_WIN:
            hand = _one_tile_short(rng, hand)
        try:
            score = rules.score(hand)
        except Refusal:
            continue
        if score.total and not any(line.unit in (Unit.LIMIT, Unit.YAKUMAN) for line in score.lines):
            asked = _riichi(rng, hand, score) if isinstance(rules, RiichiRules) else _yahoo(rng, score)
            return ScoringProblem(hand, score, tuple(asked))


def _one_tile_short(rng: Random, hand: Holding) -> Holding:
    assert hand.winning is not None
    tiles = with_tile(hand.concealed, hand.winning)
    return replace(hand, concealed=without(tiles, rng.choice(tiles)), winning=None, self_drawn=False)


def _around(rng: Random, right: int, scale: Sequence[int]) -> tuple[list[int], int]:
    """Neighbours on the scale, and the place of `right` among them, which may be any."""
    values = sorted({right, *scale})
    first = max(0, min(values.index(right) - rng.randrange(OPTIONS), len(values) - OPTIONS))
    chosen = values[first : first + OPTIONS]
    return chosen, chosen.index(right)


def _question(rng: Random, name: str, right: int, scale: Sequence[int]) -> Question:
    values, answer = _around(rng, right, scale)
    return Question(name, tuple(Message(f"drill.option.{name}", value=value) for value in values), answer)


def _yahoo(rng: Random, score: Score) -> list[Question]:
    least = 20 if score.winning else 2
    questions = [
        _question(rng, "points", score.points, range(least, score.points + 8, 2)),
        _question(rng, "doubles", 1 << score.doubles, [1 << doubles for doubles in range(score.doubles + OPTIONS)]),
    ]
    if score.doubles:
        factors = (1, 2, 3, 4, 6, 8, 12, 16, 1 << score.doubles, 2 << score.doubles)
        questions.append(_question(rng, "score", score.total, [score.points * factor for factor in factors]))
    return questions


def _riichi(rng: Random, hand: Holding, score: Score) -> list[Question]:
    questions = [_question(rng, "han", score.han, range(1, score.han + OPTIONS))]
    if all(step.rule != "han_limit" for step in score.steps):
        questions.append(_question(rng, "fu", score.fu, _FU))
    right = basic_points(score.han, score.fu)[0]
    # Different basic points can round to one payment, which must not be offered twice.
    scale = {_payments(hand, basic): basic for basic in (*_BASIC_POINTS, right)}
    values, answer = _around(rng, right, [*scale.values()])
    way = "ron" if not hand.self_drawn else "dealer_tsumo" if hand.seat_wind == EAST else "tsumo"
    options = (Message(f"drill.option.{way}", paid=[*_payments(hand, basic)]) for basic in values)
    return [*questions, Question(way, tuple(options), answer)]


def _payments(hand: Holding, basic: int) -> tuple[int, ...]:
    """The discarder's; or for a tsumo, a non-dealer's and the dealer's."""
    dealer = hand.seat_wind == EAST
    multiples = (tsumo_multiple(dealer), tsumo_multiple(True)) if hand.self_drawn else (ron_multiple(dealer),)
    return tuple(payment(basic, multiple) for multiple in multiples)

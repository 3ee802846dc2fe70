"""The lessons as data: every wrong answer has its hint, and every figure comes from the engine."""

import re

import pytest

from mahjong_desktop.core.assets import asset
from mahjong_desktop.core.text import LANGUAGES, catalogue, set_language
from mahjong_desktop.core.tiles import parse_tiles
from mahjong_desktop.learn.lessons import script
from mahjong_desktop.learn.lessons.run import LessonRun
from mahjong_desktop.learn.lessons.stored import courses, lesson, lesson_names


def steps_of(name):
    """The run at each of its steps."""
    run = LessonRun(lesson(name))
    while not run.finished:
        yield run
        run.advance()


def test_every_file_is_in_a_course():
    files = {file.name.removesuffix(".toml") for file in asset("lessons").iterdir()}
    assert files == {"courses", *lesson_names()}
    assert {course.name: len(course.lessons) for course in courses()} == {"basics": 4, "yahoo": 4, "riichi": 6}


@pytest.mark.parametrize("name", lesson_names())
def test_each_step_asks_one_thing_and_no_wording_is_unused(name):
    used = {f"lesson.{name}.{part}" for part in ("title", "about", "recap")}
    for run in steps_of(name):
        step = run.step
        asks = sum(map(bool, (step.moves, step.picks, step.options)))
        assert asks + step.result <= 1
        assert run.wording("text") and bool(run.wording("task")) == bool(asks), step.name
        labels = [run.option_text(option) for option in step.options]
        assert len(set(labels)) == len(labels)
        assert (step.answer in step.options) == bool(step.options)
        start = f"lesson.{name}.{step.name}."
        used |= {start + part for part in ("text", "task", "done")}
        used |= {f"{start}wrong.{option}" for option in step.options if option != step.answer}
        if step.moves or step.picks:
            used |= {key for key in catalogue("en", "lesson") if key.startswith(f"{start}wrong.")}
    assert {key for key in catalogue("en", "lesson") if key.startswith(f"lesson.{name}.")} <= used


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", lesson_names())
def test_every_wrong_answer_has_a_hint_of_its_own(name, language):
    set_language(language)
    deal, tried = None, 0
    for run in steps_of(name):
        step, place = run.step, run.place
        if run.deal is not deal:
            deal, hand = run.deal, run.match().hand
        hints = []
        for option in set(step.options) - {step.answer}:
            run.choose(option)
            hints.append(run.hint)
        if step.picks:
            for tile in set(hand.table.players[deal.seat].tiles) - set(parse_tiles(" ".join(step.picks))):
                run.pick((tile,))
                hints.append(run.hint)
        if step.moves:
            script.play(hand, deal, [])
            menu = hand.prompts[deal.seat]
            right = script.matching(menu, step.moves)
            for action in set(menu) - set(right):
                assert not run.move(action, hand.table)
                hints.append(run.hint)
            hand.submit(deal.seat, right[-1])
        assert run.place == place
        assert all(hint and str(hint) for hint in hints), step.name
        if step.options:
            assert len({str(hint) for hint in hints}) == len(hints)
        tried += len(hints)
    assert tried >= 10


@pytest.mark.parametrize("name", lesson_names())
def test_either_of_two_right_moves_leads_to_the_same_result(name):
    run = LessonRun(lesson(name))
    deal, hand = run.deal, run.match().hand
    for step in deal.steps:
        if step.moves:
            script.play(hand, deal, [])
            hand.submit(deal.seat, script.matching(hand.prompts[deal.seat], step.moves)[-1])
    script.play(hand, deal, [])
    assert script.facts_of(run.rules, hand.table, deal.seat) == run.facts


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_figure_is_written_into_the_wording(language):
    """Ranks and counts of tiles are allowed. An amount must be a {fact}, which the scorer fills in."""
    texts = catalogue(language, "lesson") | catalogue(language, "lessons")
    amount = re.compile(r"\d+ ?(?:points|han|fu|点|翻|符)|×\s*\d|(?!1[34]|10分)\d\d")
    assert amount.search("worth 4 points") and amount.search("makes 26")
    assert [key for key, text in texts.items() if amount.search(re.sub(r"\{.*?\}|\[.*?\]", "", text))] == []


def test_a_sum_is_always_answered_by_a_fact():
    answers = [step.answer for name in lesson_names() for deal in lesson(name).deals for step in deal.steps]
    assert sum(answer.startswith("{") for answer in answers) >= 10
    assert [answer for answer in answers if answer[:1].isdigit()] == []


@pytest.mark.parametrize(
    ("name", "step", "expected"),
    [
        ("first_win", "sum", lambda figure: {"24": figure("total") - figure("dragon_pair")}),
        ("points", "sum", lambda figure: {"36": figure("total") - 4, "38": figure("total") - 2}),
        ("doubles", "sum", lambda figure: {"56": 2 * figure("points"), "112": 4 * figure("points")}),
        ("bonus", "sum", lambda figure: {"76": 2 * figure("points"), "304": 2 * figure("total")}),
        ("dora", "count", lambda figure: {"2": figure("riichi") + figure("pinfu"), "5": figure("han") - 1}),
        ("fu_han", "basic", lambda figure: {str(40 << times): figure("fu") << times for times in (1, 2, 3)}),
    ],
)
def test_wrong_options_are_the_slips_that_their_hints_describe(name, step, expected):
    run = next(run for run in steps_of(name) if run.step.name == step)
    for option, value in expected(lambda fact: int(run.facts[fact])).items():
        assert option in run.step.options and int(option) == value


def test_the_defender_pays_nothing_and_held_the_winning_tile():
    run = LessonRun(lesson("defence"))
    end = script.rehearse(run.rules, run.deal, run.rules.first_setup())
    assert [*end.result.winners] == [0]
    assert end.result.changes[run.deal.seat] == 0
    assert end.result.hands[0].score.winning in end.players[run.deal.seat].tiles

"""How long the lessons are, and how quickly they and the drills respond."""

from random import Random

from mahjong_desktop.core.text import set_language
from mahjong_desktop.learn.drills.scoring import scoring_problem
from mahjong_desktop.learn.drills.waits import waits_problem
from mahjong_desktop.learn.lessons.run import LessonRun
from mahjong_desktop.learn.lessons.stored import lesson, lesson_names
from mahjong_desktop.rules import DEFAULT_RULES
from tests.bench.measuring import Row, milliseconds, percentile
from tests.ui.driver import Driver


def words_to_first_win():
    set_language("en")
    words = 0
    for name in lesson_names()[:3]:
        run = LessonRun(lesson(name))
        while not run.finished:
            words += sum(len(str(run.wording(part) or "").split()) for part in ("text", "task", "done"))
            run.advance()
    return words


def opening_times():
    with Driver((1920, 1080), "en") as driver:
        driver.click("lessons")
        for name in lesson_names():
            for _ in range(3):  # the pointer's way to the button
                driver.hover(name)
            yield milliseconds(driver.click, name)
            driver.click("all")


def rows():
    yield Row("English words in the lessons up to the first win", words_to_first_win())
    yield Row("Opening a lesson at 1080p, slowest ms", max(opening_times()), target="under 100")
    rng, games = Random(1), [*DEFAULT_RULES.values()] * 500
    costs = [milliseconds(scoring_problem, rng, rules) + milliseconds(waits_problem, rng, rules, 10) for rules in games]
    yield Row("Dealing a problem for each drill, p99 ms", percentile(costs))

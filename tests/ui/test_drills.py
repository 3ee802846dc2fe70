import pygame
import pytest

from mahjong_desktop.core.score_text import line_name
from mahjong_desktop.core.tiles import KINDS, TILES
from mahjong_desktop.learn.drills.waits import MOST_WAITS
from mahjong_desktop.ui.app import SMALLEST_WINDOW
from tests.ui.audit import faults
from tests.ui.driver import Driver
from tests.ui.learner import Learner, open_drill


def answer(learner, right=True):
    scene = learner.driver.scene
    if scene.name == "scoring":
        for number, question in enumerate(scene.problem.questions):
            learner.use((number, question.answer if right or number else (question.answer + 1) % 4))
        return
    waits = [each.tile for each in scene.problem.completions]
    for tile in waits if right else [*waits[1:], next(tile for tile in TILES[:KINDS] if tile not in waits)]:
        learner.use(("tile", tile.name))
    learner.use("check")


@pytest.mark.parametrize("drill", ["scoring", "waits"])
@pytest.mark.parametrize("game", ["yahoo", "riichi"])
@pytest.mark.parametrize(("language", "keyboard"), [("en", False), ("ja", True)])
def test_a_streak_grows_and_is_broken(game, drill, language, keyboard, sample):
    hands = sample(2, 150)
    with Driver(SMALLEST_WINDOW, language) as driver:
        learner, scene = Learner(driver, keyboard), open_drill(driver, game, drill, seed=1)
        for number in range(hands + 1):
            problem = scene.problem
            assert faults(driver) == []
            answer(learner, right=number < hands)
            assert scene.streak == (number + 1) % (hands + 1)
            assert faults(driver) == []
            learner.use("next")
            assert scene.problem != problem
    with Driver() as driver:
        driver.click("lessons")
        assert f"Best {hands}" in driver.texts()


def test_the_working_is_shown_only_after_the_number_keys_have_answered(driver):
    scene = open_drill(driver, "riichi", "scoring", seed=2)
    names = {line_name(line) for line in scene.problem.score.lines} - {"Tsumo"}
    for question in scene.problem.questions:
        assert not names & set(driver.texts())
        driver.press(pygame.K_1 + question.answer)
    assert names <= set(driver.texts())
    driver.press(pygame.K_1)
    driver.press(pygame.K_RETURN)
    assert (scene.streak, scene.given) == (1, [])


def test_choosing_every_tile_is_wrong_and_still_fits(driver):
    scene = open_drill(driver, "riichi", "waits", seed=1, streak=10)
    while len(scene.problem.completions) < MOST_WAITS:
        scene.deal()
    scene.chosen = set(TILES[1:KINDS])
    driver.click(("tile", "1m"))
    driver.click("check")
    assert scene.streak == 0 and faults(driver) == []


def test_wrong_waits_are_told_apart_from_missed_ones(driver):
    scene = open_drill(driver, "yahoo", "waits", seed=1)
    assert "check" not in driver.keys()
    answer(Learner(driver), right=False)
    said = " ".join(driver.texts())
    assert "You missed a wait" in said and "would not complete the hand" in said
    assert said.count(" wait ") == len(scene.problem.completions)

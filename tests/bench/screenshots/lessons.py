"""The list of lessons, two of their steps, and both drills."""

from mahjong_desktop.core.actions import Discard
from mahjong_desktop.core.tiles import Tile
from tests.bench.screenshots.table import SIZE
from tests.ui.driver import Driver
from tests.ui.learner import Learner, open_drill


def take(save):
    with Driver(SIZE, lessons_done=["tiles", "sets"]) as driver:
        learner = Learner(driver)
        driver.click("lessons")
        save(driver, "lesson-list")
        driver.click("first_win")
        learner.go_to("second")
        learner.give(Discard(Tile("3s")))
        driver.click_at((1, 1))
        save(driver, "lesson-hint")

    with Driver(SIZE, "ja") as driver:
        learner = Learner(driver)
        learner.begin("furiten")
        learner.go_to("rule")
        driver.click_at((1, 1))
        save(driver, "lesson-furiten-ja")

    with Driver(SIZE, "en") as driver:
        scene = open_drill(driver, "riichi", "scoring", seed=5, streak=3)
        for number, question in enumerate(scene.problem.questions):
            driver.click((number, question.answer))
        save(driver, "drill-scoring")
        driver.click("back")
        driver.click("back")
        scene = open_drill(driver, "riichi", "waits", seed=5, streak=4)
        while len(scene.problem.completions) < 3:
            scene.deal()
        for completion in scene.problem.completions[1:]:
            driver.click(("tile", completion.tile.name))
        driver.click("check")
        save(driver, "drill-waits")

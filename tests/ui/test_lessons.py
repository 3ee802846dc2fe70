import pygame
import pytest

from mahjong_desktop.core.actions import Discard
from mahjong_desktop.core.tiles import Tile, parse_tiles
from mahjong_desktop.learn.lessons.stored import lesson_names
from mahjong_desktop.storage.home import data_folder
from mahjong_desktop.storage.matches import Store
from mahjong_desktop.ui.app import SMALLEST_WINDOW
from mahjong_desktop.ui.scenes.lesson import LessonScene
from mahjong_desktop.ui.scenes.lessons import LessonsScene
from mahjong_desktop.ui.scenes.play import PlayScene
from mahjong_desktop.ui.scenes.rule_book import RuleBookScene
from tests.ui.audit import faults
from tests.ui.driver import Driver
from tests.ui.learner import Learner


def check_screen(driver):
    assert faults(driver) == []
    if isinstance(driver.scene, LessonScene):
        assert not any(scroll.most for scroll in driver.app.ui.scrolls), "the card should need no scrolling"


def check_nothing_is_given_away(learner):
    """While a won hand is asked about, it is shown whole and has not been paid."""
    run, board, result = learner.run, learner.table.board, learner.table.session.shown.result
    if not (result and run.step.options):
        return
    paid = any(step.result and deal is run.deal for deal, step in run.steps[: run.place])
    assert (board.view.scores == learner.table.session.shown.scores) == paid
    assert len(board.hand) % 3 == 2
    if not paid and result.hands[0].score.winning:
        assert board.hand[-1].tile == result.hands[0].score.winning
    if (answer := run.option_text(run.step.answer))[0].isdigit():
        card = learner.driver.app.ui.px(board.geometry.area.right)
        on_table = [mark.what for mark in learner.driver.marks() if mark.area.right < card]
        assert answer not in [text.lstrip("−") for text in on_table]


def matches_saved():
    return Store(data_folder()).page(None, 0, 1).total


def complete(learner, name, every_mistake):
    learner.begin(name)
    run = learner.run
    while not run.finished:
        learner.reach_step()
        check_nothing_is_given_away(learner)
        place, mistakes = run.place, learner.mistakes()
        for mistake in mistakes if every_mistake else mistakes[:1]:
            run.hint, made = None, len(learner.table.session.hand.decisions)
            learner.give(mistake)
            assert run.hint and run.place == place and len(learner.table.session.hand.decisions) == made
            check_screen(learner.driver)
        if not mistakes:  # a hint only adds to the screen
            check_screen(learner.driver)
        learner.get_right()
        assert run.place == place + 1
    check_screen(learner.driver)
    assert name in learner.driver.app.settings.lessons_done
    learner.use("all")
    learner.use("back")


@pytest.mark.parametrize(("language", "keyboard"), [("en", False), ("ja", True)])
def test_every_lesson_is_completed_after_wrong_answers(language, keyboard, sample):
    with Driver(SMALLEST_WINDOW, language) as driver:
        for name in lesson_names():
            complete(Learner(driver, keyboard), name, sample(False, True))
        driver.click("lessons")
        check_screen(driver)
    assert matches_saved() == 0


def test_a_first_start_offers_the_first_lesson_and_progress_is_remembered():
    with Driver() as driver:
        learner = Learner(driver)
        driver.click("lesson")
        assert learner.run.lesson.name == "tiles"
        learner.go_to("turns")
        learner.get_right()
        driver.click("onward")
        assert learner.run.lesson.name == "sets"
    with Driver() as driver:
        assert "lesson" not in driver.keys()
        driver.click("lessons")
        assert driver.app.settings.lessons_done == ["tiles"]
        assert driver.app.ui.focused == "sets"


def test_arrows_and_enter_are_enough_for_a_first_win(driver):
    learner = Learner(driver, keyboard=True)
    learner.begin("first_win")

    def step(name, *keys):
        assert learner.reach_step().name == name
        for key in (*keys, pygame.K_RETURN):
            driver.press(key)

    step("plan", *[pygame.K_RIGHT] * 7)
    step("first", *[pygame.K_LEFT] * 3)
    step("second", *[pygame.K_LEFT] * 5)
    step("waits", pygame.K_RIGHT)
    step("useless")
    step("win")
    step("sum", pygame.K_DOWN)
    step("paid")
    driver.press(pygame.K_RETURN)
    assert learner.run.lesson.name == "calls"


def test_double_clicks_pick_tiles_as_clicks_do(driver):
    learner = Learner(driver)
    learner.begin("sets")
    learner.reach_step()
    for each in learner.table.board.hand[3:6]:
        driver.double_click(("pick", "pong", each.key))
    assert (learner.run.step.name, learner.run.hint) == ("chow", None)


def hint_after(learner, answer):
    learner.give(answer)
    return str(learner.run.hint)


def test_a_hint_names_the_mistake(driver):
    learner = Learner(driver)
    learner.begin("sets")
    learner.go_to("chow")
    assert "mixes two suits" in hint_after(learner, parse_tiles("2m3s"))
    assert "Honours" in hint_after(learner, parse_tiles("7z"))
    driver.click("all")
    driver.click("first_win")
    learner.go_to("first")
    assert "finished set" in hint_after(learner, Discard(Tile("2m")))
    assert "half of the pair" in hint_after(learner, Discard(Tile("7z")))
    assert "one tile short" in hint_after(learner, Discard(Tile("3s")))
    learner.go_to("win")
    driver.press(pygame.K_x)
    assert "You can win now" in str(learner.run.hint)


def test_an_illegal_move_is_explained_and_no_warning_interrupts():
    with Driver(warnings=True, coach_speaks=True, danger_marks=True, side_panel=False) as driver:
        learner = Learner(driver)
        learner.begin("riichi")
        learner.go_to("declare")
        assert "not leave your hand ready" in hint_after(learner, Discard(Tile("1m"), riichi=True))
        driver.click("all")
        driver.click("furiten")
        learner.go_to("waits")  # by a discard that a match would warn of
        assert isinstance(driver.scene, LessonScene)
        assert not any("uriten" in text for text in driver.texts() if text != "Furiten")


def test_a_score_line_opens_its_rule_and_the_lesson_goes_on(driver):
    learner = Learner(driver)
    learner.begin("points")
    learner.go_to("sum")
    driver.click(("line", 2))
    assert isinstance(driver.scene, RuleBookScene)
    driver.press(pygame.K_ESCAPE)
    learner.go_to("paid")
    learner.get_right()
    assert learner.run.finished


def test_a_lesson_can_be_restarted_left_and_followed_by_a_match(driver):
    learner = Learner(driver)
    learner.begin("calls")
    learner.go_to("side")
    driver.click("again")
    assert learner.run.place == 0
    driver.press(pygame.K_ESCAPE)
    driver.click("leave")
    assert isinstance(driver.scene, LessonsScene) and driver.app.settings.lessons_done == []
    driver.click("calls")
    learner.go_to("paid")
    learner.get_right()
    driver.click("play")
    assert type(driver.scene) is PlayScene and len(driver.app.scenes) == 2
    driver.until(lambda: driver.scene.session.prompt)
    driver.pass_or_discard()
    driver.wait(1)
    assert matches_saved() == 1

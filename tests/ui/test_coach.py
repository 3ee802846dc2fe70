"""The coach at the table: its tab, hints, danger marks and remarks."""

import zlib

import pygame
import pytest

from mahjong_desktop.ai import coach
from mahjong_desktop.core.actions import PASS, Discard
from mahjong_desktop.core.tiles import Tile
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.ui.kit import prose
from mahjong_desktop.ui.kit.palette import signed
from tests.ui import crowded
from tests.ui.audit import faults
from tests.ui.driver import SOLO, Driver, arranged_match
from tests.ui.held import Held

YAHOO, RIICHI = YahooRules(), RiichiRules()
READY = "234m567p34678s55z"  # with the draw of a 9m, which is plainly the tile to let go
BLUNDER = Discard(Tile("6p"))
IDLE = "19m149p259s12347z"


def my_turn(driver, rules=RIICHI, seats=SOLO, hand=READY, **options):
    """The coach's worker is held from here on; the bots keep their own."""
    match = arranged_match(rules, hands=[hand, IDLE], draws="9m6z6z6z1z")
    session = driver.seat(match, seats, ("Ann", "Bob", "Chie", "Dev"), **options)
    worker = driver.app.executor = Held()
    if session.hidden:
        reveal(driver)
    driver.until(lambda: session.prompt)
    return session, worker


def reveal(driver):
    driver.until(lambda: driver.handing_to is not None)
    driver.press(pygame.K_SPACE)


def answer(driver, worker):
    driver.frame()
    worker.work()
    driver.frame()


def advice_now(driver):
    moment = driver.scene.moment
    return coach.advise(moment.rules, moment.view, moment.seat, moment.menu)


def says(driver, words):
    return words.replace(" ", "") in "".join(driver.texts()).replace(" ", "")


def words_of(message):
    """Without its tiles, which are pictured."""
    return "".join(piece for piece in prose.pieces(prose.pictured(message)) if isinstance(piece, str))


def marks(driver):
    return driver.scene.side.coach.marks(driver.scene.moment)


def rows(driver):
    return [key for key in driver.keys() if isinstance(key, tuple) and key[0] == "advice"]


@pytest.mark.parametrize("rules", [YAHOO, RIICHI], ids=["yahoo", "riichi"])
def test_the_tab_shows_the_evaluators_ranking_and_reason(driver, rules):
    _, worker = my_turn(driver, rules)
    driver.click(("tab", "coach"))
    assert says(driver, "Thinking…")
    answer(driver, worker)
    ranked, texts = advice_now(driver), driver.texts()
    best = ranked[0]
    assert (best.action.tile, marks(driver).advised) == (Tile("9m"), best.action)
    assert len(rows(driver)) == len(ranked) > 10
    assert says(driver, words_of(coach.reason(*ranked[:2])))
    figures = [f"{best.win:.0%}", signed(round(best.value)), f"{best.danger:.1%}", "Ready", "8 tiles"]
    start = texts.index("Danger") + 2
    assert texts[start : start + 5] == figures
    first = driver.app.ui.targets.find((driver.scene.number, ("advice", 0))).area
    pictured = [mark.what for mark in driver.marks() if mark.kind == "tile" and first.contains(mark.area)]
    assert pictured == ["9m", "2s", "5s"]


def tile_after(driver, words):
    drawn = driver.marks()
    start = next(place for place, mark in enumerate(drawn) if words in mark.what)
    return next(Tile(mark.what) for mark in drawn[start:] if mark.kind == "tile")


def test_the_hint_and_the_card_picture_the_runner_up(driver):
    _, worker = my_turn(driver)
    driver.click(("tab", "coach"))
    driver.press(pygame.K_h)
    answer(driver, worker)
    runner_up = advice_now(driver)[1].action.tile
    assert tile_after(driver, "ahead of") == tile_after(driver, "Why it beats") == runner_up


def test_an_equal_choice_is_not_said_to_be_beaten(driver):
    _, worker = my_turn(driver, hand="23478m56p3468s34z")
    driver.click(("tab", "coach"))
    driver.press(pygame.K_h)
    answer(driver, worker)
    assert {advice.action.tile for advice in advice_now(driver)[:2]} == {Tile("3z"), Tile("4z")}
    assert "".join(driver.texts()).count("is just as good.") == 2
    assert not says(driver, "ahead of")
    assert not says(driver, "beats")


@pytest.mark.parametrize(
    ("head", "meaning"), [("Win", "chance of winning"), ("Value", "final place"), ("Danger", "somebody wins")]
)
def test_pointing_at_a_column_says_what_it_is(driver, head, meaning):
    _, worker = my_turn(driver)
    driver.click(("tab", "coach"))
    answer(driver, worker)
    assert not says(driver, meaning)
    place = next(mark.area.center for mark in driver.marks() if mark.what == head)
    driver.post(pygame.MOUSEMOTION, pos=place, rel=(0, 0), buttons=(0, 0, 0))
    assert says(driver, meaning)


def test_the_keyboard_reaches_the_tab_and_its_last_row(driver):
    my_turn(driver)
    driver.press(pygame.K_t)
    answer(driver, driver.app.executor)
    last = rows(driver)[-1]
    assert not driver.app.ui.targets.find((driver.scene.number, last)).visible
    for _ in range(60):
        if driver.app.ui.focused != last:
            driver.press(pygame.K_TAB)
    driver.frame()
    assert driver.point(last)


def test_it_does_not_think_unless_something_would_use_the_answer(driver):
    _, worker = my_turn(driver)
    driver.act(BLUNDER)
    driver.until(lambda: driver.scene.session.prompt)
    assert not worker.waiting
    assert marks(driver).advised is None
    driver.click(("tab", "coach"))
    answer(driver, worker)
    driver.wait(3)
    assert (worker.done, worker.waiting, driver.frame()) == (1, [], False)


def test_a_hint_works_with_the_panel_hidden_and_lasts_for_one_choice(driver):
    session, worker = my_turn(driver)
    driver.press(pygame.K_o)
    driver.press(pygame.K_h)
    answer(driver, worker)
    ranked = advice_now(driver)
    assert marks(driver).advised == ranked[0].action
    assert says(driver, words_of(coach.reason(*ranked[:2])))
    driver.act(BLUNDER)
    driver.until(lambda: session.prompt)
    answer(driver, worker)
    assert marks(driver).advised is None
    assert not says(driver, "Coach's choice")


def test_play_does_not_wait_for_the_coach_and_a_late_answer_is_dropped(driver):
    session, worker = my_turn(driver)
    driver.press(pygame.K_h)
    driver.act(BLUNDER)
    driver.until(lambda: session.prompt)
    assert session.shown.discards > 1
    answer(driver, worker)
    assert marks(driver).advised is None
    assert not says(driver, "Coach's choice")


def test_danger_marks_follow_the_setting(driver):
    _, worker = my_turn(driver)
    for wanted in (True, False):
        driver.app.settings.danger_marks = wanted
        answer(driver, worker)
        moment = driver.scene.moment
        expected = {tile.kind: chance for tile, chance in coach.dangers(moment.rules, moment.view, 0).items()}
        assert dict(marks(driver).danger) == (expected if wanted else {})
        assert (driver.texts().count("0%") == 14) == wanted


@pytest.mark.parametrize(("speaks", "blunder"), [(True, True), (True, False), (False, True)])
def test_it_speaks_only_after_a_costly_mistake_and_only_if_asked_to(driver, speaks, blunder):
    driver.app.settings.coach_speaks = speaks
    _, worker = my_turn(driver)
    ranked = advice_now(driver)
    driver.act(BLUNDER if blunder else ranked[0].action)
    answer(driver, worker)
    assert says(driver, "points worse") == (speaks and blunder)
    assert says(driver, f"about {round(coach.cost(ranked, BLUNDER)):,} points") == (speaks and blunder)


def test_a_choice_that_is_taken_back_is_not_held_against_the_player(driver):
    driver.app.settings.coach_speaks = True
    _, worker = my_turn(driver)
    driver.act(BLUNDER)
    driver.press(pygame.K_u)
    answer(driver, worker)
    assert not says(driver, "points worse")


def test_with_hidden_hands_a_remark_waits_for_its_own_player(driver):
    driver.app.settings.coach_speaks = True
    session, worker = my_turn(driver, seats=("human", "human", "easy", "easy"), hidden=True)
    driver.act(BLUNDER)
    answer(driver, worker)
    assert not says(driver, "points worse")
    reveal(driver)
    answer(driver, worker)
    assert session.revealed == 1
    assert not says(driver, "points worse")
    driver.act(PASS)
    driver.until(lambda: session.prompt)
    driver.pass_or_discard()
    reveal(driver)
    driver.frame()
    assert session.revealed == 0
    assert says(driver, "points worse")


def test_the_public_table_is_the_same_whatever_the_coach_thought():
    def film(hand):
        with Driver((640, 400), danger_marks=True, coach_speaks=True) as driver:
            _, worker = my_turn(driver, YAHOO, ("human",) * 4, hand, hidden=True)
            driver.press(pygame.K_t)
            driver.press(pygame.K_h)
            costly = coach.is_costly(advice_now(driver), BLUNDER)
            driver.scene.submit(BLUNDER)
            frames = []
            for _ in range(4):
                worker.work()
                frames.append((driver.frame(), zlib.crc32(driver.app.ui.surface.get_buffer().raw)))
                driver.press(pygame.K_h)
            assert not worker.waiting
            return costly, frames

    (blundered, one), (also, other) = film(READY), film("123m789m6p345678s")
    assert (blundered, also) == (True, False)
    assert one == other


@pytest.mark.parametrize(("language", "size"), [("en", (1024, 640)), ("ja", (1024, 640)), ("ja", (1920, 1080))])
def test_nothing_is_clipped_or_overlaps(language, size):
    with Driver(size, language, coach_speaks=True) as driver:
        for rules in (YAHOO, RIICHI):
            crowded.every_claim(driver, rules, ("easy", "human", "hard", "normal"))
            driver.press(pygame.K_t)
            assert len(rows(driver)) > 4
            assert faults(driver, crowded.LONG_NAMES) == []
            driver.app.close_all_but_first()
        _, worker = my_turn(driver)
        driver.press(pygame.K_t)
        driver.press(pygame.K_h)
        answer(driver, worker)
        assert faults(driver) == []
        driver.app.settings.speed = "normal"
        driver.act(BLUNDER)
        driver.wait(0.4)
        assert ("Last choice" if language == "en" else "直前の選択") in driver.texts()
        assert faults(driver) == []

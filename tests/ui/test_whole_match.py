"""From the title screen to the final standings, through posted events."""

import pygame
import pytest

from mahjong_desktop.game import Match
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit import controls
from mahjong_desktop.ui.kit.palette import number
from mahjong_desktop.ui.scenes.confirm import ConfirmScene
from mahjong_desktop.ui.scenes.play import PlayScene
from mahjong_desktop.ui.scenes.standings import StandingsScene
from mahjong_desktop.ui.scenes.title import TitleScene
from tests.ui.audit import faults
from tests.ui.driver import SOLO, Driver


@pytest.fixture
def driver():
    with Driver((640, 400), solo_seats=SOLO, side_panel=False) as driver:
        yield driver


@pytest.mark.parametrize(("name", "total"), [("yahoo", 0), ("riichi", 100_000)])
def test_a_whole_match_with_the_mouse(driver, name, total):
    driver.click("set_up")
    driver.click(("setup.rules", name))
    driver.click(("setup.length", 1))
    driver.click("start")
    session = driver.scene.session
    assert (session.rules.name, session.rules.rounds) == (name, 1)

    driver.play_match()
    standings = session.match.standings()
    assert session.match.over
    assert len(session.match.logs()) >= 4 or min(standing.score for standing in standings) < 0
    assert sum(standing.score for standing in standings) == total
    assert {number(standing.score) for standing in standings} <= set(driver.texts())

    driver.click("rematch")
    assert isinstance(driver.scene, PlayScene)
    assert driver.scene.session.rules == session.rules and not driver.scene.session.match.earlier


@pytest.mark.parametrize("name", ["yahoo", "riichi"])
def test_one_click_starts_either_game(driver, name):
    driver.click(name)
    assert driver.scene.session.rules.name == name
    assert driver.scene.session.people == [0]


def test_yahoo_may_stop_after_any_hand_and_riichi_may_not(driver):
    for rules in (RiichiRules(), YahooRules()):
        driver.app.close_all_but_first()
        session = driver.seat(Match(rules, 2), ("easy",) * 4)
        driver.until(lambda: driver.scene.is_dialog)
        assert ("stop" in driver.keys()) == rules.may_stop_early
    driver.click("stop")
    driver.click("yes")
    assert isinstance(driver.scene, StandingsScene) and session.match.over
    driver.click("title")
    assert isinstance(driver.scene, TitleScene)


def test_a_whole_match_with_the_keyboard(driver):
    driver.app.settings.yahoo = YahooRules(rounds=0)
    driver.press(pygame.K_RETURN)
    session = driver.scene.session
    while not isinstance(driver.scene, StandingsScene):
        driver.until(lambda: session.prompt or driver.scene.is_dialog)
        if isinstance(driver.scene, ConfirmScene):
            driver.press(pygame.K_LEFT)
        driver.frame(0.5)
        driver.press(pygame.K_RETURN)
    assert session.match.over
    assert any(decision.seat == 0 for decision in session.hand.decisions)


def test_setup_options_reach_the_table(driver):
    driver.click("set_up")
    driver.click(("setup.bonus_tiles", False))
    driver.click(("setup.clock", True))
    driver.click((("seat", 2), "hard"))
    driver.click(("name", 0))
    driver.type("<b>Zoë</b>")
    driver.click("limit")
    driver.press(pygame.K_END)
    driver.type("000")
    assert "start" not in driver.keys() and "A whole number from 1 to 65,536" in driver.texts()
    driver.press(pygame.K_BACKSPACE)
    driver.click("start")
    session = driver.scene.session
    assert session.rules == YahooRules(limit=50_000, bonus_tiles=False)
    assert session.clock and session.players[2].bot == "hard"
    assert "<b>Zoë</b>" in driver.texts()


def test_the_hot_seat_form_keeps_clear_of_the_pictured_tiles(driver):
    driver.click("hot_seat")
    slider = next(each.area for each in driver.app.ui.targets.all if each.nudge)
    assert slider.bottom <= min(mark.area.top for mark in driver.marks() if mark.kind == "tile")


def test_a_text_field_shows_its_text_in_its_first_frame(driver):
    driver.click("set_up")
    area = driver.app.ui.targets.find((driver.scene.number, "limit")).area
    first = pygame.image.tobytes(driver.app.ui.surface.subsurface(area), "RGB")
    driver.redraw()
    assert first == pygame.image.tobytes(driver.app.ui.surface.subsurface(area), "RGB")


@pytest.mark.parametrize(
    ("given", "kept"),
    [("\u202e", ""), ("\u200bZoe\u0308\0", "Zoë "), ("<b>{x}", "<b>{x}"), ("ab\n" * 10**6, ("ab " * 7)[:20])],
    ids=["no width", "accent", "markup", "huge"],
)
def test_a_name_may_be_typed_or_pasted(driver, monkeypatch, given, kept):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: given)
    driver.click("hot_seat")
    driver.click(("name", 0))
    driver.type(given)
    driver.click(("name", 2))
    driver.press(pygame.K_v, pygame.KMOD_CTRL)
    assert driver.app.settings.hot_names == (kept, "", kept, "")
    assert driver.app.settings.names == ("",) * 4, "the solo player keeps their own name"


def test_a_name_in_mixed_scripts_shows_its_letters_while_it_is_typed(driver):
    def typed(name):
        driver.press(pygame.K_a, pygame.KMOD_CTRL)
        driver.type(name)
        field = driver.app.ui.targets.typing.entry
        assert field.get_text() == name
        return pygame.image.tobytes(field.image, "RGB")

    driver.click("set_up")
    driver.click(("name", 0))
    # Letters that a face lacks would all be the same box.
    assert len({typed(name) for name in ("Aki 민 ก", "Aki 수 ก", "Aki 민 ข")}) == 3
    assert typed("Aki 민 ก") == typed("Aki 민 ก")


@pytest.mark.parametrize("name", ["\u0301", "\u200d", "\u0e31a", "שלום Bob", "नमस्ते", "😀x"])
def test_any_part_of_a_name_can_be_selected_and_deleted(driver, name):
    driver.click("set_up")
    driver.click(("name", 0))
    driver.type(name)
    assert driver.app.settings.names[0] == name
    for _ in name:
        driver.press(pygame.K_LEFT, pygame.KMOD_SHIFT)
    driver.press(pygame.K_BACKSPACE)
    assert driver.app.settings.names[0] == ""


def test_enter_on_the_title_screen_continues_an_unfinished_match(driver):
    driver.click("riichi")
    wall = driver.scene.session.hand.wall.tiles
    driver.scene.close()
    driver.frame()
    driver.press(pygame.K_RETURN)
    driver.frame()
    assert driver.scene.session.hand.wall.tiles == wall


def test_the_first_east_may_be_drawn_at_random(driver):
    driver.click("set_up")
    driver.click(("setup.first_east", True))
    driver.click("back")
    seats = set()
    for _ in range(30):
        routes.quick_start(driver.app, "riichi")
        seats.update(driver.scene.session.people)
        driver.scene.close()
    assert len(seats) > 1


def test_text_input_is_on_only_in_a_text_field(driver, monkeypatch):
    switched = []
    monkeypatch.setattr(controls, "start_text_input", lambda: switched.append(True))
    monkeypatch.setattr(controls, "stop_text_input", lambda: switched.append(False))
    for key in ("set_up", "limit", "start"):
        driver.click(key)
    assert switched == [True, False]


@pytest.mark.parametrize("name", ["สมศักดิ์", "हिन्दी", "অর্ণব", "தமிழ்", "Արամ", "ሰላም", "محمد", "שלום", "김민준", "\u0e31"])
def test_a_name_in_any_script_is_kept_and_has_its_glyphs(driver, name):
    driver.click("set_up")
    driver.click(("name", 0))
    driver.type(name)
    assert driver.app.settings.names[0] == name
    for key, mod in ((pygame.K_LEFT, pygame.KMOD_SHIFT), (pygame.K_HOME, 0), (pygame.K_RIGHT, 0), (pygame.K_END, 0)):
        driver.press(key, mod)
    driver.click("start")
    assert name in driver.texts() and not [fault for fault in faults(driver) if "glyph" in fault]

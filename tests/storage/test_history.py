import pygame
import pytest
from msgspec.structs import replace

from mahjong_desktop.core.text import tr
from mahjong_desktop.records.files import FORMATS, read_file
from mahjong_desktop.storage.home import data_folder
from mahjong_desktop.storage.saved import Mode, Saved
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.scenes.confirm import ConfirmScene
from mahjong_desktop.ui.scenes.history import HistoryScene
from tests.storage.stock import (
    LONG_NAMES,
    YAHOO,
    finished,
    multiply,
    notices,
    people,
    play_turns,
    sql,
    stock,
    stored,
    unfinished,
    variety,
)
from tests.ui.audit import faults
from tests.ui.driver import Driver

HIDDEN = {"players": people("Aki", "Ben"), "hidden": True}


@pytest.fixture
def driver():
    with Driver() as driver:
        yield driver


def open_history(driver):
    routes.show_history(driver.app)
    driver.frame()
    return driver.scene


def press(driver, *keys):
    for key in keys:
        driver.press(key)


def test_any_waiting_match_resumes_by_keyboard_and_then_heads_the_list(driver):
    stock(older := unfinished(1, YAHOO), finished(1), unfinished(2))
    history = open_history(driver)
    press(driver, pygame.K_END, pygame.K_RETURN)
    session = driver.scene.session
    assert session.record() == older.record
    play_turns(driver, 1)
    assert session.record() != older.record
    driver.scene.close()
    driver.frame()
    assert history.chosen == 0 and stored()[0].record == session.record()


def test_the_keyboard_reaches_every_control(driver):
    stock(finished(1), unfinished(2))
    history = open_history(driver)
    reached = set()
    for _ in range(10):
        driver.press(pygame.K_TAB)
        reached.add(driver.app.ui.focused)
    assert reached >= {"back", "list", "resume", "replay", "export", "delete", ("filter", "finished")}
    assert driver.app.ui.focused == "list"
    press(driver, pygame.K_DOWN, pygame.K_RETURN)
    assert driver.scene.record == finished(1).record
    press(driver, pygame.K_ESCAPE, pygame.K_UP, pygame.K_UP)
    assert driver.scene is history and driver.app.ui.focused[0] == "filter"


def test_filters(driver):
    stock(*variety())
    history = open_history(driver)
    for state in ("unfinished", "finished", "imported"):
        driver.click(("filter", state))
        assert history.total == sum(saved.mode.state == state for saved in variety()) > 0


def test_a_long_list_is_read_as_far_as_it_is_scrolled(driver):
    stock(unfinished(1, hands=0))
    multiply(130)
    history = open_history(driver)
    press(driver, pygame.K_END)
    driver.frame()
    assert history.chosen == 129 and driver.point(("row", 129))
    assert ("row", 0) not in driver.keys() and "resume" in driver.keys()
    assert any("Oct 2025" in text for text in driver.texts())


def test_deleting_asks_first_and_leaves_nothing_behind(driver):
    stock(kept := unfinished(1), finished(1))
    history = open_history(driver)
    driver.press(pygame.K_DELETE)
    assert isinstance(driver.scene, ConfirmScene) and "statistics" in str(driver.scene.question)
    driver.press(pygame.K_RETURN)
    assert len(stored()) == 2
    driver.click("delete")
    driver.click("yes")
    driver.frame()
    assert stored() == [kept] and history.total == 1
    assert sql("SELECT count(*) FROM results") == [(0,)] and sql("SELECT count(*) FROM hands") == [(2,)]
    driver.click("delete")
    driver.click("yes")
    driver.click("back")
    assert "continue" not in driver.keys()


def exported(driver, format):
    driver.click("export")
    driver.click(format)
    path = driver.scene.path
    assert str(path) in "".join(driver.texts())
    assert faults(driver) == []
    driver.press(pygame.K_RETURN)
    assert isinstance(driver.scene, HistoryScene)
    return path


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_says_where_it_went_and_replaces_nothing(driver, format):
    stock(saved := finished(1))
    open_history(driver)
    first = exported(driver, format)
    first.write_text("notes")
    (record,) = read_file(exported(driver, format))
    assert first.read_text() == "notes"
    assert [hand.result.changes for hand in record.hands] == [hand.result.changes for hand in saved.record.hands]


def test_a_yahoo_match_offers_only_the_native_form_and_a_failure_is_told(driver):
    stock(finished(1, YAHOO))
    (data_folder() / "exports").write_text("a file")
    open_history(driver)
    driver.click("export")
    assert driver.keys() == ["native", "close"]
    driver.click("native")
    assert "exports cannot be written" in notices(driver)


def test_hidden_hands_in_progress_are_neither_replayed_nor_exported(driver):
    stock(unfinished(3, hands=0, **HIDDEN), saved := unfinished(2, hands=2, **HIDDEN))
    open_history(driver)
    played = replace(saved.record, hands=saved.record.hands[:2], seed=None)
    assert read_file(exported(driver, "native")) == [played]
    assert [len(read_file(exported(driver, format))[0].hands) for format in ("tenhou", "mjai")] == [2, 2]
    driver.click("replay")
    assert driver.scene.record == played
    driver.press(pygame.K_ESCAPE)
    driver.click(("row", 1))
    assert {"resume", "replay", "export"} & {*driver.keys()} == {"resume"}


def test_other_matches_are_shown_whole():
    for saved in (unfinished(2), Saved(finished(1).record, Mode("finished", hidden=True))):
        assert saved.shown() == saved.record


@pytest.mark.parametrize(("language", "size"), [("en", (1024, 640)), ("ja", (1024, 640)), ("ja", (1920, 1080))])
def test_nothing_is_clipped(language, size):
    with Driver(size, language) as driver:
        open_history(driver)
        assert tr("history.empty.title") in driver.texts() and faults(driver) == []
        driver.press(pygame.K_ESCAPE)
        stock(*variety())
        open_history(driver)
        seen = set()
        for _ in variety():
            assert faults(driver, LONG_NAMES) == []
            seen.update(driver.texts())
            driver.press(pygame.K_DOWN)
        assert {"<b>", tr("history.tag.practice"), tr("history.bots_only")} <= seen
        for dialog in ("export", "delete"):
            driver.click(dialog)
            assert faults(driver) == []
            driver.press(pygame.K_ESCAPE)

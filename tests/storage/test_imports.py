import threading
import time

import pygame
import pytest

from mahjong_desktop.cli.main import main
from mahjong_desktop.records.files import FORMATS, export
from mahjong_desktop.storage.statistics import people
from mahjong_desktop.ui import launch
from mahjong_desktop.ui.app import App
from mahjong_desktop.ui.imports import READING
from mahjong_desktop.ui.scenes.replay import ReplayScene
from tests.records.matches import recorded
from tests.storage.stock import RIICHI, YAHOO, finished, notices, sql, stock, stored, unfinished
from tests.ui.driver import Driver


def game(seed, format="tenhou"):
    return export(recorded(seed, RIICHI, 2), format)


@pytest.fixture
def driver():
    with Driver() as driver:
        yield driver


@pytest.fixture
def drop(driver, tmp_path):
    def drop(*contents):
        driver.app.notices.shown.clear()
        driver.app.close_all_but_first()
        for number, content in enumerate(contents):
            (path := tmp_path / f"牌譜 {number}").write_bytes(content)
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        driver.frame()
        return notices(driver)

    return drop


def test_a_game_joins_the_history_once_whatever_its_format(driver, drop, store):
    assert drop(game(1, "mjai")) == "This game was added to the history."
    for format in FORMATS:
        assert drop(game(1, format)) == "This game is already in the history."
        assert isinstance(driver.scene, ReplayScene)
    assert [saved.mode.state for saved in stored()] == ["imported"]
    assert people(store) == [] and driver.app.library.continue_label() is None


@pytest.mark.parametrize("format", FORMATS)
def test_our_own_exports_are_known_when_they_come_back(drop, format):
    stock(*(ours := [finished(1), unfinished(2, decisions=30)]))
    assert drop(*(export(saved.record, format) for saved in ours)) == "These 2 games are already in the history."


def test_games_that_differ_by_one_discard_are_both_kept(store):
    assert [store.add(unfinished(1, YAHOO, hands=0, decisions=count).record) for count in (0, 1, 1)] == [1, 1, 0]


def test_a_game_whose_stored_copy_is_damaged_can_be_imported_again(drop):
    drop(game(1))
    sql("DELETE FROM hands")
    assert "was added" in drop(game(1))


def test_many_files_at_once_open_one_viewer(driver, drop):
    assert drop(game(1) + game(2), game(3), game(1)) == "New in the history: 3. Already there: 1."
    assert len(driver.app.scenes) == 2


def test_a_bad_file_is_named_and_the_games_before_its_fault_are_kept(driver, drop):
    assert drop(b"hello").startswith("牌譜 0: This is not a game record")
    assert len(driver.app.scenes) == 1
    told = drop(game(1, "native") + game(2, "native") + game(3, "native")[:500])
    assert "2 games were added" in told and "first 2 games" in told and "line 3" in told


def test_pasting(driver, monkeypatch):
    for text, told in (("", "It is empty"), (f"https://tenhou.net/6/#json={game(1).decode()}", "was added")):
        monkeypatch.setattr(pygame.scrap, "get_text", lambda text=text: text)
        driver.press(pygame.K_v, pygame.KMOD_CTRL)
        assert told in notices(driver)
    assert isinstance(driver.scene, ReplayScene)


def test_a_game_is_shown_even_if_it_cannot_be_kept(driver, drop):
    sql("PRAGMA user_version = 99")
    assert "could not be added" in drop(game(1))
    assert isinstance(driver.scene, ReplayScene)


def frames_until(app, condition):
    """For a window with real threads."""
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        app.frame(0)


def test_play_file(tmp_path, monkeypatch):
    (path := tmp_path / "two.json").write_bytes(game(1) + game(2))

    def until_imported(app):
        frames_until(app, lambda: READING not in app.notices.shown)
        assert app.scene.record.hands[0].result.changes == recorded(1, RIICHI, 2).hands[0].result.changes
        app.shut_down()

    monkeypatch.setattr(App, "run", until_imported)
    assert main(["play", str(path)]) == 0
    assert len(stored()) == 2


def test_the_window_runs_while_a_file_is_read_and_quitting_stops_the_reading():
    app, go_on = launch.open_window((640, 400), "en"), threading.Event()

    def endless():
        yield recorded(1, RIICHI, 2)
        assert go_on.wait(30)
        while True:
            yield recorded(2, RIICHI, 2)

    app.imports.open_records(endless())
    try:
        frames_until(app, lambda: isinstance(app.scene, ReplayScene))
        assert READING in app.notices.shown
    finally:
        go_on.set()
        app.shut_down()
    assert len(stored()) in (1, 2)

import random
import sqlite3
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from unittest.mock import Mock

import pygame
import pytest
from msgspec.structs import replace

from mahjong_desktop.core.actions import WIN
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.game import Decision
from mahjong_desktop.storage import database
from mahjong_desktop.storage.exports import export_match
from mahjong_desktop.storage.home import data_folder
from mahjong_desktop.storage.matches import DamagedMatch, Slot, Store
from mahjong_desktop.storage.saved import Saved
from mahjong_desktop.storage.statistics import people, statistics
from mahjong_desktop.ui import library, routes
from mahjong_desktop.ui.app import App
from mahjong_desktop.ui.scenes.error import ErrorScene
from mahjong_desktop.ui.scenes.play import PlayScene
from mahjong_desktop.ui.scenes.title import TitleScene
from tests.storage.stock import RIICHI, SOLO, YAHOO, finished, notices, play_turns, sql, stock, stored, unfinished
from tests.ui.audit import faults
from tests.ui.driver import Driver

PAGE = 4096


def store_file():
    return data_folder() / "matches.sqlite3"


def restrict(monkeypatch, pragma):
    """SQLite's own limits give the errors of a full and of a read-only disk, whoever runs the tests."""
    connect = database._connect

    def restricted(path):
        connection = connect(path)
        with suppress(sqlite3.DatabaseError):  # a damaged file takes no limit
            connection.execute(f"PRAGMA {pragma}")
        return connection

    monkeypatch.setattr(database, "_connect", restricted)
    return lambda: monkeypatch.setattr(database, "_connect", connect)


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 1", "disk is full"), ("query_only = ON", "cannot be written to")]
)
def test_play_goes_on_when_the_disk_takes_nothing_and_is_saved_once_it_does(monkeypatch, pragma, cause):
    stock(old := finished(1))
    sql("VACUUM")
    monkeypatch.setattr(library, "RETRY_SECONDS", 0)
    mend = restrict(monkeypatch, pragma)
    with Driver() as driver:
        session = driver.seat(unfinished(2, hands=3).match())
        driver.app.library.keep(session)
        play_turns(driver, 2)
        driver.wait(20, step=5)
        assert "not being saved" in notices(driver) and cause in " ".join(driver.texts())
        assert stored() == [old]

        driver.scene.close()
        driver.frame()
        driver.click("continue")
        assert driver.scene.session.record() == session.record()

        mend()
        driver.frame()
        assert notices(driver) == "Your match is being saved again."
        assert [saved.record for saved in stored()] == [session.record(), old.record]


def test_a_data_folder_that_cannot_be_made_stops_nothing():
    data_folder().write_text("a file")
    with Driver() as driver:
        driver.click("history")
        assert "The saved matches cannot be read" in driver.texts()
        driver.click("back")
        driver.click("riichi")
        play_turns(driver, 1)
        assert "not being saved" in notices(driver)


def test_a_locked_store_is_written_on_quitting(monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0)
    with Driver() as driver, closing(sqlite3.connect(store_file())) as other:
        other.execute("BEGIN EXCLUSIVE")
        driver.click("yahoo")
        session = play_turns(driver, 1)
        assert "another program has locked" in notices(driver)
    assert [saved.record for saved in stored()] == [session.record()]


def test_two_copies_write_at_once_from_the_first_moment():
    games = [[unfinished(seed, decisions=count) for count in range(20)] for seed in (1, 2)]

    def copy(positions):
        store, slot = Store(data_folder()), Slot()
        for saved in positions:
            store.save(slot, saved)
        return store.load(slot.id)[1]

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(copy, games)) == [positions[-1] for positions in games]
    assert len(stored()) == 2


def test_two_copies_that_resume_one_match_keep_one_each_and_it_counts_once(store, told):
    (match,) = stock(unfinished(1))
    (first, _), (second, _) = store.load(match), store.load(match)
    store.save(first, ours := unfinished(1, decisions=13))
    store.save(second, theirs := unfinished(1, hands=2))
    assert stored() == [theirs, ours]
    assert len(told) == 1 and "another window" in told[0]
    store.save(second, finished(1))
    store.save(first, finished(1))
    assert [saved.mode.practice for saved in stored()] == [True, False]
    assert statistics(store, "", "riichi").matches == 1


def test_a_match_deleted_in_another_copy_is_written_again_whole(store):
    store.save(slot := Slot(), unfinished(1, hands=2))
    store.delete(slot.id)
    store.save(slot, later := unfinished(1, hands=2, decisions=13))
    assert stored() == [later]


DAMAGE = {
    "a hand": "UPDATE hands SET log = substr(log, 1, 99) WHERE match = ? AND number = 0",
    "a lost hand": "DELETE FROM hands WHERE match = ? AND number = 0",
    "an impossible hand": f"UPDATE hands SET log = x'{zlib.compress(b'{}').hex()}' WHERE match = ?",
    "the summary": "UPDATE matches SET summary = 7 WHERE id = ?",
    "the header": "UPDATE matches SET header = x'ff00' WHERE id = ?",
}


@pytest.mark.parametrize("part", DAMAGE)
def test_one_damaged_match_does_not_hide_the_others(part):
    *_, broken = stock(sound := unfinished(1, YAHOO), finished(1), unfinished(2))
    sql(DAMAGE[part], broken)
    with Driver() as driver:
        driver.app.library.resume_latest()
        driver.frame()
        assert driver.scene.session.record() == sound.record
        driver.scene.close()
        driver.app.notices.shown.clear()
        routes.show_history(driver.app)
        driver.frame()
        assert {"Damaged match", "3 matches"} <= {*driver.texts()}
        assert faults(driver) == []
        driver.press(pygame.K_DELETE)
        driver.click("yes")
    assert len(stored()) == 2


def test_a_match_that_the_rules_reject_is_passed_over_but_can_be_replayed():
    saved = unfinished(2)
    *earlier, last = saved.record.hands
    record = replace(saved.record, hands=(*earlier, replace(last, decisions=(Decision(0, WIN),))))
    stock(unfinished(1, YAHOO), Saved(record, saved.mode))
    with Driver() as driver:
        driver.click("continue")
        assert "cannot be resumed" in notices(driver)
        assert "Yahoo" in driver.app.library.continue_label()
        driver.click("history")
        driver.click("replay")
        assert driver.scene.record == record


def foreign(path):
    path.unlink()
    sql("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    "spoil", [lambda path: path.write_bytes(b"not a database" * 99), foreign, lambda path: sql("DROP TABLE hands")]
)
def test_a_damaged_store_is_set_aside_never_overwritten(spoil):
    spoiled = []
    for number in (1, 2):
        stock(finished(1))
        spoil(store_file())
        spoiled.append(store_file().read_bytes())
        with Driver() as driver:
            assert f"matches.sqlite3.damaged-{number}" in notices(driver)
            driver.click("riichi")
        assert len(stored()) == 1
    assert [path.read_bytes() for path in sorted(data_folder().glob("*.damaged-*"))] == spoiled


def test_what_can_be_read_of_a_store_cut_short_is_rescued(store, told):
    stock(*(matches := [finished(seed) for seed in (1, 2, 3)]))
    store_file().write_bytes(cut := store_file().read_bytes()[:-PAGE])
    assert store.page(None, 0, 9).total == 2
    assert stored() == matches[1::-1]
    assert "2 matches were rescued" in told[0]
    assert statistics(store, "", "riichi").matches == 2
    assert (data_folder() / "matches.sqlite3.damaged-1").read_bytes() == cut


def cut_short_store():
    """The matches that can be rescued from it, the latest first."""
    stock(*(matches := [finished(seed) for seed in (1, 2, 3)]))
    store_file().write_bytes(store_file().read_bytes()[:-PAGE])
    return matches[1::-1]


@pytest.mark.parametrize("pages", [1, 16], ids=["at once", "part of the way"])
def test_a_rescue_that_fills_the_disk_is_made_once_there_is_room(monkeypatch, store, told, pages):
    whole = cut_short_store()
    restore = restrict(monkeypatch, f"max_page_count = {pages}")
    with pytest.raises(Refusal, match="disk is full"):
        store.page(None, 0, 9)
    assert (told, [*data_folder().iterdir()]) == ([], [store_file()])
    restore()
    assert stored() == whole


def test_a_rescue_that_is_interrupted_is_made_again(monkeypatch, store):
    whole = cut_short_store()
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(database, "_ids", Mock(side_effect=KeyboardInterrupt))
        store.page(None, 0, 9)
    assert stored() == whole


def test_a_rescue_gives_way_to_another_copy_that_finished_first(monkeypatch, store):
    whole, new, ids = cut_short_store(), unfinished(4), database._ids

    def overtaken(old):
        monkeypatch.setattr(database, "_ids", ids)
        Store(data_folder()).save(Slot(), new)
        return ids(old)

    monkeypatch.setattr(database, "_ids", overtaken)
    assert store.page(None, 0, 9).total == 3
    assert stored() == [new, *whole] and len([*data_folder().glob("*.damaged-*")]) == 1


@pytest.mark.parametrize("revision", ["x", 1e999])
def test_a_match_with_a_garbled_revision_still_opens_and_saves(store, revision):
    [match] = stock(saved := unfinished(1))
    sql("UPDATE matches SET revision = ?", revision)
    slot, loaded = store.load(match)
    store.save(slot, loaded)
    assert store.load(slot.id)[1] == saved


@pytest.mark.parametrize("time", [1e300, -1e300])
def test_a_match_with_a_garbled_time_can_be_exported(store, time):
    stock(saved := finished(1))
    sql("UPDATE matches SET saved = ?", time)
    [entry] = store.page(None, 0, 9).entries
    assert export_match(saved.record, "native", entry.saved).read_bytes() == saved.record.to_bytes() + b"\n"


def test_damage_anywhere_in_the_file_never_stops_saving(store, sample):
    stock(*(matches := [finished(1), finished(1, YAHOO), unfinished(2)]))
    whole, rng, new = store_file().read_bytes(), random.Random(1), unfinished(3, hands=0)
    used = [place for place, byte in enumerate(whole) if byte and place >= 100]
    for _ in range(sample(15, 3000)):
        start, size = rng.choice(used), rng.choice((1, 16, PAGE))
        store_file().write_bytes(whole[:start] + rng.randbytes(size) + whole[start + size :])
        for person in people(store):
            statistics(store, *person)
        for entry in store.page(None, 0, 9).entries:
            try:
                assert store.load(entry.id)[1].record.hands in [saved.record.hands for saved in matches]
            except Refusal as refusal:
                assert isinstance(refusal, DamagedMatch) or refusal.message.key == "saving.gone"
        store.save(slot := Slot(), new)
        assert store.load(slot.id)[1] == new
        for aside in data_folder().glob("*.damaged-*"):
            aside.unlink()


def test_a_newer_store_is_left_untouched():
    stock(unfinished(1))
    sql("PRAGMA user_version = 99")
    before = store_file().read_bytes()
    with Driver() as driver:
        assert "newer version" in notices(driver) and "continue" not in driver.keys()
        with pytest.raises(Refusal, match="newer version"):
            driver.app.library.resume_latest()
        for screen in (routes.show_history, routes.show_statistics):
            screen(driver.app)
            driver.frame()
            assert "The saved matches cannot be read" in driver.texts()
        routes.start_match(driver.app, RIICHI, SOLO, seed=5)
        play_turns(driver, 1)
        assert "not being saved" in notices(driver)
    assert store_file().read_bytes() == before
    assert [path.name for path in data_folder().glob("matches*")] == ["matches.sqlite3"]


def run_for(driver, monkeypatch, frames):
    """The window's own loop, left open at the end."""
    left = iter(range(frames))

    def frame(seconds):
        driver.app.running = next(left, None) is not None
        return App.frame(driver.app, seconds)

    with monkeypatch.context() as patch:
        patch.setattr(driver.app, "frame", frame)
        patch.setattr(driver.app, "shut_down", lambda: None)
        driver.app.run()


def fail(*_):
    raise ZeroDivisionError("planted")


@pytest.mark.parametrize(("method", "language"), [("update", "en"), ("draw", "ja")])
def test_an_unexpected_error_is_logged_once_and_leaves_the_match_resumable(monkeypatch, method, language):
    with Driver(language=language) as driver:
        routes.start_match(driver.app, RIICHI, SOLO, seed=5)
        session = play_turns(driver, 2)
        with monkeypatch.context() as patch:
            patch.setattr(PlayScene, method, fail)
            patch.setattr(PlayScene, "closed", fail)
            pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
            run_for(driver, monkeypatch, 5)
        (log,) = (data_folder() / "logs").iterdir()
        assert log.read_text().count("ZeroDivisionError: planted") == 1
        assert str(log) in "".join(driver.texts())
        assert faults(driver) == []
        driver.press(pygame.K_RETURN)
        driver.click("continue")
        assert driver.scene.session.record() == session.record()


def test_an_error_that_nothing_escapes_ends_the_game_with_the_log_named(monkeypatch):
    with Driver() as driver:
        monkeypatch.setattr(TitleScene, "update", fail)
        monkeypatch.setattr(ErrorScene, "update", fail)
        with pytest.raises(SystemExit, match=r"logs.error-[-\d]+\.log"):
            run_for(driver, monkeypatch, 50)


def test_an_error_with_nowhere_to_log_it_goes_to_the_terminal(monkeypatch, capsys):
    data_folder().write_text("a file")
    with Driver() as driver:
        monkeypatch.setattr(TitleScene, "update", fail)
        run_for(driver, monkeypatch, 2)
        assert "No log could be written" in " ".join(driver.texts())
    assert "planted" in capsys.readouterr().err


def test_an_error_while_saving_is_reported_once_and_saving_goes_on(monkeypatch):
    with Driver() as driver:
        with monkeypatch.context() as patch:
            patch.setattr(Store, "save", fail)
            routes.start_match(driver.app, RIICHI, SOLO, seed=5)
            run_for(driver, monkeypatch, 3)
        assert driver.scene.in_a_row == 1
        driver.click("leave")
        driver.click("yahoo")
    assert [saved.record.rules for saved in stored()] == [YAHOO]

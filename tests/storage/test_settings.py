import json

import pytest

from mahjong_desktop.rules import YahooRules
from mahjong_desktop.storage.home import data_folder
from mahjong_desktop.storage.settings import Habits, Settings, SettingsFile
from tests.storage.stock import notices
from tests.ui.driver import Driver

NAMES = ("<b>", "東雲", "", "")
TEXT = json.dumps({"version": 1, "volume": 0.25, "names": NAMES}, indent=2, ensure_ascii=False)


@pytest.fixture
def path():
    data_folder().mkdir()
    return data_folder() / "settings.json"


def loaded():
    return SettingsFile(data_folder())


def test_settings_persist():
    with Driver(table_colour="red", names=NAMES, yahoo=YahooRules(limit=77)) as driver:
        chosen = driver.app.settings
    assert loaded().settings == chosen != Settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_saved_by_any_editor_is_read(path, encoding, newline):
    path.write_text(TEXT, encoding, newline=newline)
    assert (loaded().settings, loaded().problem) == (Settings(volume=0.25, names=NAMES), None)


@pytest.mark.parametrize(
    "data", [b"", TEXT.encode()[:30], b"\xff\x00\x81", b"[]", b'{"volume": 7}', b'{"x":' + b"[" * 99_999], ids=range(6)
)
def test_a_damaged_file_is_kept_aside(path, data):
    for number in (1, 2):
        path.write_bytes(data)
        file = loaded()
        assert file.settings == Settings()
        assert f"kept as settings.json.damaged-{number}" in str(file.problem)
    assert [each.read_bytes() for each in data_folder().iterdir()] == [data, data]


def test_the_window_says_that_the_file_was_damaged(path):
    path.write_text('{"speed": "ludicrous"}')
    with Driver() as driver:
        assert "settings file was damaged" in notices(driver) and "$.speed" in notices(driver)
    assert loaded().problem is None


@pytest.mark.parametrize("written_meanwhile", [False, True])
def test_a_newer_file_is_left_untouched(path, written_meanwhile):
    file = loaded()
    path.write_text(newer := '{"version": 2, "volume": "loud"}')
    if not written_meanwhile:
        file = loaded()
        assert "newer version" in str(file.problem)
    file.settings.muted = True
    file.save()
    assert path.read_text() == newer


def test_a_file_damaged_while_the_game_runs_is_kept_too(path):
    file = loaded()
    path.write_text("{")
    file.settings.muted = True
    file.save()
    assert loaded().settings.muted and (data_folder() / "settings.json.damaged-1").read_text() == "{"


def test_two_copies_keep_each_others_changes(path):
    path.write_text('{"lessons_done": ["tiles"], "habits": {"Aki": {}}}')
    first, second = loaded(), loaded()
    first.settings.volume, first.settings.speed, first.settings.habits["Aki"].auto_win = 0.1, "quick", True
    second.settings.speed, second.settings.habits["Ben"] = "relaxed", Habits(auto_sort=False)
    first.settings.lessons_done.append("sets")
    second.settings.lessons_done.append("dora")
    first.save()
    second.save()
    first.settings.muted = True
    first.save()
    both = loaded().settings
    assert (both.volume, both.speed, both.muted) == (0.1, "relaxed", True)
    assert both.habits == {"Aki": Habits(auto_win=True), "Ben": Habits(auto_sort=False)}
    assert sorted(both.lessons_done) == ["dora", "sets", "tiles"]


def test_a_change_that_could_not_be_written_goes_with_the_next():
    file = loaded()
    data_folder().write_text("a file")
    file.settings.muted = True
    with pytest.raises(OSError):
        file.save()
    file.save()
    data_folder().unlink()
    file.settings.clock = True
    file.save()
    assert loaded().settings == Settings(muted=True, clock=True)


def test_a_change_that_could_not_be_written_is_written_on_quitting():
    with Driver() as driver:
        path = data_folder() / "settings.json"
        path.unlink(missing_ok=True)
        path.mkdir(parents=True)
        driver.app.settings.lessons_done.append("tiles")
        driver.app.save_settings()
        assert notices(driver)
        path.rmdir()
    assert loaded().settings.lessons_done == ["tiles"]


def test_two_copies_keep_the_better_streak():
    first, second = loaded(), loaded()
    first.settings.best_streaks |= {"waits": 12, "scoring": 1}
    second.settings.best_streaks |= {"waits": 3, "scoring": 4}
    first.save()
    second.save()
    assert loaded().settings.best_streaks == {"waits": 12, "scoring": 4}

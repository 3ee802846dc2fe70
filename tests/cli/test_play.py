import subprocess
import sys

import pytest

from mahjong_desktop.cli.main import main
from mahjong_desktop.core.text import language
from mahjong_desktop.records.files import export
from mahjong_desktop.ui.app import App
from tests.records.matches import recorded


@pytest.fixture
def play(monkeypatch):
    """Runs `play` for a second of its own time, and gives what was then on screen."""

    def opened(*words):
        seen = []

        def run(app):
            for _ in range(10):
                app.frame(0.1)
            seen.append((app.scene, app.window.size, language()))
            app.shut_down()

        monkeypatch.setattr(App, "run", run)
        assert main([*map(str, words)]) == 0
        return seen[0]

    return opened


def test_no_arguments_open_the_title_screen(play):
    assert type(play()[0]).__name__ == "TitleScene"


def test_size_and_language(play):
    assert play("play", "--size", "1100x700", "--lang", "ja")[1:] == ((1100, 700), "ja")


@pytest.mark.parametrize("rules", ["yahoo", "riichi"])
def test_rules_go_straight_to_a_table_and_a_seed_fixes_the_wall(play, rules):
    first, again, other = (play("play", "--rules", rules, "--seed", seed)[0].session for seed in (7, 7, 8))
    assert first.rules.name == rules and [player.bot for player in first.players] == [None, *["normal"] * 3]
    assert first.hand.wall.tiles == again.hand.wall.tiles != other.hand.wall.tiles


def test_seats_run_from_the_first_east_and_several_people_play_hidden(play):
    session = play("--rules", "yahoo", "--seats", "easy,human,hard,human")[0].session
    assert [player.bot for player in session.players] == ["easy", None, "hard", None] and session.hidden
    assert not play("--rules", "yahoo", "--seats", "easy,human,hard,human", "--open-hands")[0].session.hidden
    assert play("--seats", "easy,easy,easy,easy")[0].session.people == []


def test_resume_returns_to_the_last_unfinished_match(play):
    left = play("--rules", "riichi")[0].session
    assert play("--resume")[0].session.hand.wall.tiles == left.hand.wall.tiles


def test_a_file_opens_in_the_viewer(play, tmp_path):
    (tmp_path / "game").write_bytes(export(recorded(1, hands=2), "tenhou"))
    assert type(play(tmp_path / "game")[0]).__name__ == "ReplayScene"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--rules chess", "chess"),
        ("--rules yahoo --seats human,easy", "2"),
        ("--rules yahoo --seats human,easy,easy,genius", "genius"),
        ("--rules yahoo --resume", "--resume"),
        ("--size 12x7", "640x400"),
        ("--lang fr", "fr"),
        ("--rules yahoo --seed many", "many"),
        ("--resume", "unfinished"),
        ("no-such-file.json", "no-such-file.json"),
    ],
)
def test_bad_input_gets_one_line(words, cause, capsys):
    assert main(["play", *words.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_only_play_imports_pygame():
    program = (
        "import sys, importlib, mahjong_desktop.cli.main as main\n"
        "for name in main.COMMANDS: importlib.import_module(f'mahjong_desktop.cli.{name}')\n"
        "sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0

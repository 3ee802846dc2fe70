"""The manual's examples do what it shows, and it leaves out no option."""

import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from mahjong_desktop.cli.main import COMMANDS, main

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "commands.md").read_text("utf-8")


def blocks(language, page=MANUAL):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


@pytest.mark.parametrize("session", blocks("console"), ids=lambda session: session.split()[2])
def test_each_example_prints_what_is_shown(session, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    [log] = blocks("json", (DOCS / "records.md").read_text("utf-8"))
    Path("game.json").write_text(log, "utf-8")
    for example in session.split("$ mahjong-desktop ")[1:]:
        line, _, shown = example.partition("\n")
        main(shlex.split(line))
        assert "".join(capsys.readouterr()) == shown


@pytest.mark.parametrize("line", blocks("sh"), ids=lambda line: line.split()[1])
def test_each_example_too_long_to_run_is_accepted(line, monkeypatch):
    words = shlex.split(line)[1:]
    monkeypatch.setattr(import_module(f"mahjong_desktop.cli.{words[0]}"), "run", lambda arguments: 0)
    assert main(words) == 0


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_described(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    introduction, *sections = MANUAL.split("\n## ")
    [section] = [text for text in sections if text.startswith(f"{command}\n")]
    offered, described = ({*re.findall(r"--[a-z-]*[a-z]", text)} for text in (capsys.readouterr().out, section))
    assert offered - described <= {*re.findall(r"--[a-z]+", introduction)}

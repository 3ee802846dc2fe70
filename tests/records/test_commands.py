import gzip
import io
import json
import os
from pathlib import Path

import pytest

from mahjong_desktop.cli.main import main
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.game import table_after
from mahjong_desktop.records.disk import write_file
from mahjong_desktop.records.files import export, read_file
from mahjong_desktop.rules import YahooRules
from tests.records.logs import as_json, as_lines, game, ron
from tests.records.matches import recorded


def test_check_prints_the_promised_line(save, capsys):
    path = save(game(ron()))
    assert main(["check", path, "--json"]) == 0
    line = {"file": path, "hand": 0, "legal": True, "scores": [17300, 32700, 25000, 25000], "agrees": True}
    assert json.loads(capsys.readouterr().out) == line


def test_check_tells_people_which_hand_differs(save, capsys):
    paths = [save(game(ron(), ron(8300, position=(4, 1, 0))), "a"), save(game(ron()), "b")]
    assert main(["check", *paths]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == f"{paths[0]}: 1 of 2 hands agree"
    assert lines[1].startswith("  hand 2 (South 1, 1 counter): The record rounds")
    assert lines[-1] == "In all, 2 of 3 hands agree."


def test_check_goes_on_past_a_refused_file(save, capsys):
    bad = save("{", "bad\nname")
    assert main(["check", bad, save(game(ron())), "--json"]) == 2
    printed = capsys.readouterr()
    assert printed.err.count("\n") == 1 and "bad\\nname" in printed.err
    assert json.loads(printed.out)["agrees"]


def test_check_prints_the_same_on_several_cores(save, capsys, monkeypatch):
    monkeypatch.setattr("mahjong_desktop.cli.check._BYTES_WORTH_A_JOB", 1)
    paths = [save(game(ron(8000)), "a"), save("{", "b"), save(game(ron()), "c")]
    alone, shared = ((main(["check", *paths, "--jobs", jobs]), capsys.readouterr()) for jobs in "12")
    assert alone == shared and "mangan" in shared[1].out and "JSON" in shared[1].err


def test_workers_speak_the_language_asked_for(save, capsys, monkeypatch):
    monkeypatch.setattr("mahjong_desktop.cli.check._BYTES_WORTH_A_JOB", 1)
    assert main(["check", save(game(ron(8000)), "a"), save(game(ron()), "b"), "--jobs", "2", "--lang", "ja"]) == 1
    assert "30符 4翻" in capsys.readouterr().out


def test_check_expands_a_pattern_that_the_shell_left(save, tmp_path, capsys):
    paths = [save(game(ron()), name) for name in ("a.json", "b.json")]
    assert main(["check", str(tmp_path / "*.json"), "--json"]) == 0
    assert [json.loads(line)["file"] for line in capsys.readouterr().out.splitlines()] == paths
    assert main(["check", str(tmp_path / "*.log")]) == 2


def test_check_numbers_hands_through_the_file(check):
    _, lines = check(as_lines([game(ron(), ron()), game(ron())]))
    assert [line["hand"] for line in lines] == [0, 1, 2]


def test_check_takes_a_link_or_standard_input(monkeypatch, capsys):
    text = json.dumps(game(ron()))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert main(["check", "-", f"https://tenhou.net/6/#json={text}"]) == 0
    assert "2 of 2" in capsys.readouterr().out


def test_check_plays_yahoo_records(check):
    record = recorded(1, YahooRules(), 6)
    status, lines = check(record.to_bytes())
    assert (status, [line["scores"] for line in lines]) == (0, [[*table_after(h.events).scores] for h in record.hands])


def test_check_notices_a_native_record_that_was_edited(check):
    document = as_json("native", rules=YahooRules(), hands=6)
    won = next(hand for hand in document["hands"] if hand["events"][-1].get("transfers"))
    won["events"][-1]["transfers"][0]["amount"] += 2
    assert [line["legal"] for line in check(document)[1] if not line["agrees"]] == [True]
    document = as_json("native")
    document["hands"][0]["wall"].reverse()
    document["hands"][1]["decisions"][0][1] = {"do": "win"}
    assert [line["legal"] for line in check(document)[1]] == [False, False, True]


@pytest.mark.parametrize("format", ["native", "tenhou", "mjai"])
def test_convert_writes_every_game_or_the_one_chosen(save, tmp_path, format):
    source, target = save(as_lines([as_json("tenhou", 1), as_json("tenhou", 2)])), tmp_path / "out"
    first, second = read_file(source)
    assert main(["convert", source, str(target), "--to", format]) == 0
    assert target.read_bytes() == export(first, format) + export(second, format)
    assert main(["convert", source, f"{target}.gz", "--to", format, "--game", "2"]) == 0
    assert gzip.decompress(Path(f"{target}.gz").read_bytes()) == export(second, format)


def test_convert_overwrites_only_when_told_to(save, capsys):
    source, target = save(game(ron())), save("precious", "out")
    assert main(["convert", source, target, "--to", "mjai"]) == 2
    assert "--force" in capsys.readouterr().err and Path(target).read_text() == "precious"
    with pytest.raises(Refusal, match="already exists"):
        write_file(target, b"")
    assert main(["convert", source, target, "--to", "mjai", "--force"]) == 0
    assert len(read_file(target)[0].hands) == 1


@pytest.mark.parametrize(
    ("content", "target", "more", "cause"),
    [
        (recorded(1, YahooRules(), 1).to_bytes(), "out", [], "only the native form"),
        ("{", "out", [], "JSON"),
        (game(ron()), "out", ["--game", "0"], "no game 0"),
        (game(ron()), "missing/out", [], "cannot be written"),
        (game(ron()), "", ["--force"], "folder"),
    ],
    ids=range(5),
)
def test_a_refused_conversion_leaves_nothing(save, tmp_path, capsys, content, target, more, cause):
    assert main(["convert", save(content), str(tmp_path / target), "--to", "tenhou", *more]) == 2
    assert cause in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["game"]


@pytest.mark.parametrize("failing", ["fsync", "replace"])
@pytest.mark.parametrize("existing", [[], [b"precious"]])
def test_a_write_that_fails_changes_nothing(tmp_path, monkeypatch, failing, existing):
    def fail(*_):
        raise OSError(28, "No space left on device")

    for content in existing:
        (tmp_path / "out").write_bytes(content)
    monkeypatch.setattr(os, failing, fail)
    with pytest.raises(Refusal, match="No space"):
        write_file(tmp_path / "out", b"new", overwrite=bool(existing))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == existing

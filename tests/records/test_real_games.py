"""Real games from Mahjong Soul and Tenhou. They are not ours to publish: MAHJONG_REAL_RECORDS names their folder."""

import json
import os
from itertools import chain
from pathlib import Path

import pytest

from mahjong_desktop.cli.main import main
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.game import table_after
from mahjong_desktop.records.files import FORMATS, export, read_file, read_text

FOLDER = Path(os.environ.get("MAHJONG_REAL_RECORDS", "")).resolve()
pytestmark = pytest.mark.skipif(
    not (FOLDER / "expected.json").is_file(), reason="MAHJONG_REAL_RECORDS names no records"
)


@pytest.fixture
def files():
    return sorted(path for path in FOLDER.glob("*/*.json") if path.parent.name != "three-player")


def test_every_expected_hand_reaches_its_scores(files, capsys):
    expected = json.loads((FOLDER / "expected.json").read_bytes())
    assert main(["check", "--json", *map(str, files)]) in (0, 1)
    lines = {(line["file"], line["hand"]): line for line in map(json.loads, capsys.readouterr().out.splitlines())}
    wanted = {
        (str(path), number): scores
        for path in files
        for number, scores in enumerate(expected.get(path.relative_to(FOLDER).as_posix(), ()))
        if scores
    }
    assert len(wanted) == sum(map(bool, chain(*expected.values()))) > 0
    assert {hand: lines[hand]["scores"] for hand in wanted if lines[hand]["agrees"]} == wanted
    assert all(line["agrees"] or line["reason"] for line in lines.values())


def test_every_file_imports_as_recorded_and_lasts_through_each_format(files):
    for number, path in enumerate(files):
        for record in read_file(path):
            for hand, following in zip(record.hands, record.hands[1:], strict=False):
                assert table_after(hand.events).scores == following.setup.scores, path
            [back] = read_text(export(record, FORMATS[number % 3]).decode())
            assert [hand.events for hand in back.hands] == [hand.events for hand in record.hands], path


def test_three_player_games_are_refused():
    for path in (FOLDER / "three-player").iterdir():
        with pytest.raises(Refusal, match="three-player"):
            read_file(path)

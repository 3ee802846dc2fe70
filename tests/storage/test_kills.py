import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

from mahjong_desktop.core import codec
from mahjong_desktop.game import Decision
from mahjong_desktop.storage.home import data_folder
from tests.storage.stock import sql, stored

Report = tuple[int, int, list[Decision]]  # the seed, the hand's number and its decisions


def play_until_killed(seed, seconds):
    command = [sys.executable, "-m", "tests.storage.victim", str(seed)]
    with subprocess.Popen(command, bufsize=0, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as game:
        lines = [game.stdout.readline()]
        try:
            rest = game.communicate(timeout=seconds)[0]
        except subprocess.TimeoutExpired:
            game.kill()
            rest = game.communicate()[0]
        else:
            raise AssertionError("the game ended by itself")
    lines += rest.splitlines(keepends=True)
    return [codec.decode(line, Report) for line in lines if line.endswith(b"\n")]


def test_a_kill_loses_at_most_the_last_move(sample):
    """The answers of several seats to one discard are one move."""
    rng, outcomes, expected = random.Random(7), Counter(), None
    for seed in range(sample(3, 200)):
        reports = play_until_killed(seed, rng.uniform(0.02, sample(0.4, 1.0)))
        assert expected in (None, reports[0]), "it resumed somewhere other than where it was saved"
        outcomes["in mid-write"] += (data_folder() / "matches.sqlite3-journal").exists()
        latest = next(iter(stored()), None)
        assert sql("PRAGMA integrity_check") == [("ok",)]
        if latest is None or latest.record.seed != reports[0][0]:
            assert reports == [(seed, 0, [])], "only the deal of a new match may be lost"
            continue
        match = latest.match()
        kept = (match.seed, len(match.earlier), match.hand.decisions)
        lost = reports[reports.index(kept) + 1 :]
        if match.hand.prompts:
            assert len(lost) <= len(match.hand.prompts)
        else:
            assert lost in ([], [(match.seed, len(match.earlier) + 1, [])])
        outcomes["lost the last move" if lost else "lost nothing"] += 1
        outcomes["decisions"] += len(reports) - 1
        expected = None if match.over else kept
    print(dict(outcomes), len(stored()), "matches")
    assert outcomes["lost nothing"] + outcomes["lost the last move"]
    assert not list(data_folder().glob("*.damaged*"))

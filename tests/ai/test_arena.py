import json

import pytest

from mahjong_desktop.ai.arena import Tally, Timing, gather, rotated, summarise
from mahjong_desktop.cli.main import main

COMMAND = ["arena", "--rules", "yahoo", "--seats", "hard,easy,normal,easy", "--games", "2"]


def results(capsys, *more):
    assert main([*COMMAND, "--json", *more]) == 0
    found = json.loads(capsys.readouterr().out)
    for seat in found["seats"]:
        times = seat.pop("decision_ms")
        assert times.keys() == {"mean", "p99"} and min(times.values()) > 0
    return found


def test_the_results_are_the_same_in_other_processes(capsys, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "1")
    alone = results(capsys, "--jobs", "1", "--seed", "5")
    assert alone == results(capsys, "--jobs", "2", "--seed", "5")
    assert alone["games"] == 2 and alone["hands"] >= 8
    assert [seat["bot"] for seat in alone["seats"]] == ["hard", "easy", "normal", "easy"]
    totals = {name: sum(seat[name] for seat in alone["seats"]) for name in alone["seats"][0] if name != "bot"}
    assert (totals["mean_rank"], totals["mean_score"]) == (10, 0)
    assert 0 < totals["deal_in_rate"] <= totals["win_rate"] + 1e-9 <= 1.001
    assert totals["call_rate"] > 0 and totals["rank_error"] > 0


def test_people_get_a_table_and_the_seed_matters(capsys):
    tables = []
    for seed in "12":
        assert main([*COMMAND, "--seats", "Easy, easy,easy,easy", "--games", "1", "--seed", seed]) == 0
        tables.append([line.split("│")[1:-2] for line in capsys.readouterr().out.splitlines() if "easy" in line])
    assert len(tables[0]) == 4 and tables[0] != tables[1]


def test_everyone_has_every_seat_once_in_four_games():
    assert all(sorted(seat) == [0, 1, 2, 3] for seat in zip(*map(rotated, range(4)), strict=True))


def test_the_statistics():
    games = [[Tally(1, 300, 6, 3, 0, 1, 0, {100: 98})], [Tally(3, -100, 4, 1, 2, 4, 1, {100: 99, 900: 3})]]
    summary = summarise("easy", [game[0] for game in gather(games)])
    assert (summary.mean_rank, summary.rank_error, summary.mean_score) == (2, 1, 100)
    assert (summary.win_rate, summary.deal_in_rate, summary.call_rate, summary.riichi_rate) == (0.4, 0.2, 0.5, 0.1)
    assert summary.decision_ms == Timing(1.12, 9)


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--seats", "hard,easy", "four bots"),
        ("--seats", "human,easy,easy,easy", "'human' is not a bot"),
        ("--games", "0", "--games must be from 1 to 100,000, not 0"),
        ("--games", "many", "many"),
        ("--jobs", "-1", "--jobs must be"),
        ("--rules", "chess", "chess"),
    ],
)
def test_bad_input_gets_one_line(option, value, cause, capsys):
    assert main([*COMMAND, option, value]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and cause in printed.err and printed.err.count("\n") == 1

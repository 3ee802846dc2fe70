import io
import json
import signal
import subprocess
import sys

import pytest

from mahjong_desktop.ai.bots import LEVELS
from mahjong_desktop.ai.mjai_bot import MjaiBot
from mahjong_desktop.cli.main import main
from mahjong_desktop.records.mjai import read_message

START = {"type": "start_game", "id": 0}
TILES = ["1m", "2m", "3m", "4m", "5m", "6m", "7p", "8p", "9p", "2s", "3s", "9s", "9s"]
DEAL = {"type": "start_kyoku", "bakaze": "E", "kyoku": 1, "dora_marker": "W", "tehais": [TILES, *[["?"] * 13] * 3]}
DRAW = {"type": "tsumo", "actor": 0, "pai": "E"}
REACH = {"type": "reach", "actor": 0}
NONE = {"type": "none"}


@pytest.fixture
def talk(monkeypatch, capsys):
    def run(*lines):
        data = b"".join((line if isinstance(line, bytes) else json.dumps(line).encode()) + b"\r\n" for line in lines)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status, printed = main(["mjai"]), capsys.readouterr()
        return status, [json.loads(line) for line in printed.out.splitlines()], printed.err

    return run


def test_riichienv_accepts_every_reply(sample):
    riichienv = pytest.importorskip("riichienv")
    replied = set()
    for seed in range(sample(1, 200)):
        env = riichienv.RiichiEnv(game_mode="4p-red-half", rule=riichienv.GameRule.default_mjsoul(), seed=seed)
        bots = [MjaiBot(level) for level in (*LEVELS, "easy")]
        observations = env.reset()
        while not env.done():
            actions = {}
            for seat, observation in observations.items():
                events = [json.loads(event) for event in observation.new_events()]
                events = [event | {"id": seat} if event["type"] == "start_game" else event for event in events]
                reply = bots[seat].reply([*map(read_message, events)])
                actions[seat] = observation.select_action_from_mjai(json.dumps(reply))
                assert actions[seat] is not None, (seed, seat, reply)
                replied.add(reply["type"])
            observations = env.step(actions)
    assert replied >= {"dahai", "reach", "chi", "pon", "hora", "none", *sample((), ("ankan", "kakan", "daiminkan"))}


def test_each_line_gets_one_reply_and_riichi_takes_two(talk):
    discard = {"type": "dahai", "actor": 0, "pai": "E", "tsumogiri": True}
    assert talk(START, DEAL, DRAW, REACH, discard, {"type": "unknown"}, []) == (
        0,
        [NONE, NONE, REACH, discard, NONE, NONE, NONE],
        "",
    )
    assert talk([START, DEAL, DRAW], b"", [REACH])[1] == [REACH, discard]


def test_a_dealer_who_is_dealt_a_win_names_the_tile(talk):
    assert talk([START, DEAL, DRAW | {"pai": "4s"}])[1] == [{"type": "hora", "actor": 0, "target": 0, "pai": "4s"}]


def test_a_byte_order_mark_is_ignored(talk):
    assert talk(b"\xef\xbb\xbf" + json.dumps(START).encode()) == (0, [NONE], "")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([START, b"{"], "Line 2"),
        ([b"\xff\xfe"], "Line 1"),
        ([b"[" * 100_000], "Line 1"),
        ([7], "Line 1"),
        ([{"type": "start_game"}], "id"),
        ([{"type": "start_game", "id": 4}], "id"),
        ([DEAL, DRAW], "no seat"),
        ([START, DRAW], "Line 2"),
        ([START | {"id": 1}, DEAL, DRAW], "did not show the tiles of seat 1"),
        ([START, DEAL, DRAW | {"pai": "10m"}], "10m"),
        ([START, DEAL, DRAW | {"pai": "?"}], "Line 3"),
        ([START, DEAL, DRAW, DRAW], "Line 4"),
        ([START, [DEAL | {"tehais": [["1m"] * 13, None, None, None]}, DRAW]], "Line 2"),
        ([START, DEAL | {"tehais": [TILES[:5], None, None, None]}], "Line 2"),
        ([START, DEAL, DRAW, {"type": "dahai", "actor": 0, "pai": "C"}], "Line 4"),
        ([b" " * (1 << 20) + b"{}"], "at most 1,048,576 bytes"),
    ],
)
def test_a_bad_line_is_named(talk, lines, cause):
    status, replies, error = talk(*lines)
    assert status == 2 and len(replies) == len(lines) - 1
    assert cause in error and error.count("\n") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals and pipes")
@pytest.mark.parametrize(("ending", "status"), [("interrupt", 130), ("closed pipe", 141)])
def test_replies_are_flushed_and_the_end_is_quiet(ending, status):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "mahjong_desktop", "mjai"]
    # A test run in the background would pass on its indifference to Ctrl-C.
    with subprocess.Popen(command, text=True, preexec_fn=heed_interrupts, **pipes) as bot:
        print(json.dumps(START), file=bot.stdin, flush=True)
        assert json.loads(bot.stdout.readline()) == NONE
        if ending == "interrupt":
            bot.send_signal(signal.SIGINT)
        else:
            bot.stdout.close()
            print(json.dumps(START), file=bot.stdin, flush=True)
        assert (bot.wait(30), bot.stderr.read()) == (status, "")


def heed_interrupts():
    signal.signal(signal.SIGINT, signal.SIG_DFL)

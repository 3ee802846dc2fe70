"""How fast `check` is as a whole command, and how it grows. Unix only."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from jansou.io.replay import replay_paifu
from jansou.io.tenhou_json import parse_tenhou_json

from mahjong_desktop.records.files import export
from tests.bench.measuring import Row
from tests.records.matches import recorded

GAMES, TIMES, REPEATS = 60, 10, 3

# A child's peak memory starts from its parent's, so a small process stands between.
_MEASURE = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


def check(paths):
    """CPU seconds and peak megabytes of the command on one core."""
    command = [sys.executable, "-m", "mahjong_desktop", "check", "--json", "--jobs", "1", *map(os.fspath, paths)]
    status, seconds, peak = subprocess.check_output([sys.executable, "-c", _MEASURE, *command]).split()
    assert not int(status), "every hand must agree"
    return float(seconds), int(peak) / (1024**2 if sys.platform == "darwin" else 1024)


def jansou_seconds(paths):
    start = time.process_time()
    for path in paths:
        for _ in replay_paifu(parse_tenhou_json(path.read_bytes())):
            pass
    return time.process_time() - start


def rows():
    records = [recorded(seed) for seed in range(GAMES)]
    hands = sum(len(record.hands) for record in records)
    with tempfile.TemporaryDirectory() as folder:

        def save(name, data):
            Path(folder, name).write_bytes(data)
            return Path(folder, name)

        files = {
            format: [save(f"{number}.{format}", export(record, format)) for number, record in enumerate(records)]
            for format in ("tenhou", "mjai", "native")
        }
        runs = {format: [check(paths) for _ in range(REPEATS)] for format, paths in files.items()}
        seconds = {format: median(run[0] for run in each) for format, each in runs.items()}
        peer = jansou_seconds(files["tenhou"])
        once, memory = seconds["tenhou"], median(run[1] for run in runs["tenhou"])
        longer, more_memory = check(files["tenhou"] * TIMES)
        joined, joined_memory = check([save("all", b"".join(path.read_bytes() for path in files["tenhou"]) * TIMES)])
    yield Row("`check`, hands a second of Tenhou JSON on one core, against jansou", hands / once, hands / peer, "300")
    yield Row("The same as MJAI", hands / seconds["mjai"], target="300")
    yield Row("The same as native records", hands / seconds["native"], target="300")
    yield Row(f"`check` on ten times {GAMES} files, seconds, against once", longer, once, "at most 10×")
    yield Row("The same, peak MB", more_memory, memory, "level")
    yield Row("The same games in one file, seconds", joined, once, "at most 10×")
    yield Row("The same, peak MB", joined_memory, memory, "level")

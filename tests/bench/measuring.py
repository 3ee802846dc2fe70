"""What the benchmarks share."""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

FULL_HD = (1920, 1080)
_CALL = """
import importlib, json, sys
module, _, name = sys.argv[1].rpartition(".")
print(json.dumps([*getattr(importlib.import_module(f"tests.bench.{module}"), name)(*sys.argv[2:])]))
"""


class Row(NamedTuple):
    what: str
    ours: float
    baseline: float | None = None
    target: str | None = None


def figure(value):
    return "" if value is None else f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def show(rows):
    print("| What | Ours | Baseline | Ratio | Target |\n|---|--:|--:|--:|---|")
    for what, ours, baseline, target in rows:
        ratio = f"{figure(ours / baseline)}×" if baseline else ""
        print(f"| {what} | {figure(ours)} | {figure(baseline)} | {ratio} | {target or ''} |", flush=True)


def apart(function, *arguments):
    """The rows of `module.function`, from a new process with cold caches and an empty data folder."""
    with tempfile.TemporaryDirectory() as home:
        env = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", **os.environ}
        env |= {"MAHJONG_DESKTOP_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        printed = subprocess.check_output([sys.executable, "-c", _CALL, function, *arguments], env=env)
    return [Row(*row) for row in json.loads(printed.splitlines()[-1])]


def real_games(pattern):
    """Paths in the folder that MAHJONG_REAL_RECORDS names, if it is set."""
    folder = os.environ.get("MAHJONG_REAL_RECORDS")
    return sorted(Path(folder).glob(pattern)) if folder else []


def percentile(values, share=0.99):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def milliseconds(job, *arguments, **fields):
    """Of this thread's CPU time."""
    before = time.thread_time()
    job(*arguments, **fields)
    return 1000 * (time.thread_time() - before)


def run_loop(app, goes_on):
    """The game's own loop, while `goes_on(seconds so far)`. Gives the gaps between frames, in milliseconds."""
    times = []

    def frame(seconds):
        times.append(time.perf_counter())
        app.running = goes_on(times[-1] - times[0])
        return type(app).frame(app, seconds)

    app.frame, app.shut_down, app.running = frame, lambda: None, True
    app.run()
    del app.frame, app.shut_down
    return [1000 * (later - earlier) for earlier, later in pairwise(times)]


def pacing_rows(during, gaps):
    yield Row(f"Frames a second at 1080p while {during}", 1000 * len(gaps) / sum(gaps), target="60")
    yield Row(f"Gap between frames while {during}, p99 ms", percentile(gaps), target="under 20")

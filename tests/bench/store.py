"""The match store's speed.

It uses the real window, threads and disk. The stores hold clones of ten East-South matches, all one person's, which
is the worst case for the statistics.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from statistics import median

from mahjong_desktop.game import Match
from mahjong_desktop.play.session import Session
from mahjong_desktop.records.documents import LARGEST
from mahjong_desktop.records.files import export
from mahjong_desktop.rules import RiichiRules
from mahjong_desktop.storage.home import data_folder
from mahjong_desktop.ui import launch, routes
from mahjong_desktop.ui.app import tune_interpreter
from mahjong_desktop.ui.imports import READING
from tests.bench.measuring import Row, percentile
from tests.records.matches import recorded
from tests.storage.stock import SOLO, finished, multiply, stock, unfinished
from tests.ui.driver import Immediate

SIZES = (1_000, 10_000)
RUNS = 7
RULES = RiichiRules()
START_UP = """
import time
from mahjong_desktop.ui import launch
app = launch.open_window((1920, 1080), "en")
app.frame(0)
assert app.library.continue_label()
print(1000 * time.process_time())
"""
SCREENS = {
    "History": (routes.show_history, lambda scene: scene.total),
    "Statistics": (routes.show_statistics, lambda scene: scene.figures),
}


@contextmanager
def home(matches):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MAHJONG_DESKTOP_HOME"] = folder
        stock(*(finished(seed, RULES) for seed in range(10)))
        if matches > 10:
            multiply(matches // 10)
        stock(unfinished(1))
        yield folder


@contextmanager
def window():
    app = launch.open_window((1920, 1080), "en")
    tune_interpreter()
    app.frame(0)
    yield app
    app.shut_down()


def start_up(folder):
    environment = os.environ | {"MAHJONG_DESKTOP_HOME": folder}
    return float(subprocess.check_output([sys.executable, "-c", START_UP], env=environment))


def opening(app, show, ready):
    """From the click to the finished picture."""
    wall = time.perf_counter()
    show(app)
    app.frame(0)
    while not ready(app.scene):
        time.sleep(0.001)
        app.frame(0)
    taken = 1000 * (time.perf_counter() - wall)
    app.scene.close()
    app.frame(0)
    return taken


def decisions(app):
    """For each decision of a match: the drawing thread's CPU time, and the wait until it is on the disk."""
    session = Session(Match(RULES, 1), SOLO, Immediate())
    app.library.keep(session)
    costs, waits = [], []
    for number, log in enumerate(recorded(1, RULES).hands):
        if number:
            session.match.next_hand()
        for decision in log.decisions:
            session.hand.submit(decision.seat, decision.action)
            wall, cpu = time.perf_counter(), time.thread_time()
            session.on_change(session)
            costs.append(1000 * (time.thread_time() - cpu))
            while session.being_saved():
                time.sleep(0.0005)
            waits.append(1000 * (time.perf_counter() - wall))
    return costs, waits


def frames_while_importing(app):
    """The gaps between frames while the largest file allowed is read."""
    games = b"".join(export(recorded(seed, RULES), "mjai") for seed in range(20, 40))
    (path := data_folder() / "large.jsonl").write_bytes(games * (LARGEST // len(games)))
    routes.show_replay(app, recorded(1, RULES))  # the table's art is drawn once, whatever opens it
    app.frame(0)
    app.scene.close()
    app.imports.open_file(path)
    times = []
    while READING in app.notices.shown:
        app.frame(1 / 60)
        times.append(time.perf_counter())
        time.sleep(1 / 60)
    return [1000 * (later - earlier) for earlier, later in pairwise(times)]


def rows():
    for size in SIZES:
        with home(10) as small, home(size) as large, window() as app:
            few, many = map(min, zip(*((start_up(small), start_up(large)) for _ in range(RUNS)), strict=True))
            yield Row(f"Start-up with {size:,} stored matches, least ms, against 10 matches", many, few, "level")
            for name, screen in SCREENS.items():
                slowest = max(opening(app, *screen) for _ in range(RUNS))
                yield Row(f"{name} opens with {size:,} matches, slowest ms by the clock", slowest, target="under 200")
            if size == SIZES[-1]:
                costs, waits = decisions(app)
                yield Row("Saving a decision: the drawing thread's share, p99 ms", percentile(costs))
                yield Row("Saving a decision: until it is on the disk, median ms", median(waits))
                yield Row("Longest gap between frames while 10 MB is imported, ms", max(frames_while_importing(app)))

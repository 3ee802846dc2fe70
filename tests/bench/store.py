"""The match store's speed: `python -m tests.bench.store`.

It uses the real window, threads and disk. The stores hold clones of ten East-South matches, all one person's, which
is the worst case for the statistics. Times are medians, in milliseconds; CPU time counts every thread.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from statistics import median, quantiles

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from mahjong_desktop.game import Match
from mahjong_desktop.play.session import Session
from mahjong_desktop.records.documents import LARGEST
from mahjong_desktop.records.files import export
from mahjong_desktop.rules import RiichiRules
from mahjong_desktop.storage.home import data_folder
from mahjong_desktop.ui import launch, routes
from mahjong_desktop.ui.imports import READING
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
    sys.setswitchinterval(0.0002)  # as the window's loop does
    app.frame(0)
    yield app
    app.shut_down()


def start_up(folder):
    environment = os.environ | {"MAHJONG_DESKTOP_HOME": folder}
    return float(subprocess.check_output([sys.executable, "-c", START_UP], env=environment))


def opening(app, show, ready):
    """From the click to the finished picture: by the clock, and in CPU time."""
    wall, cpu = time.perf_counter(), time.process_time()
    show(app)
    app.frame(0)
    while not ready(app.scene):
        time.sleep(0.001)
        app.frame(0)
    taken = 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)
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
    """(what, milliseconds, the most allowed)."""
    found = []
    for size in SIZES:
        with home(10) as small, home(size) as large, window() as app:
            few, many = map(min, zip(*((start_up(small), start_up(large)) for _ in range(RUNS)), strict=True))
            found.append(("Start-up to the title screen with 10 matches, least CPU", few, None))
            found.append((f"The same with {size:,}, timed in turns", many, 1.1 * few))
            for name, screen in SCREENS.items():
                walls, cpus = zip(*(opening(app, *screen) for _ in range(RUNS)), strict=True)
                found.append((f"{name} opens with {size:,} matches", median(walls), 200))
                found.append((f"{name} opens with {size:,} matches, CPU of the slowest time", max(cpus), 200))
            if size == SIZES[-1]:
                costs, waits = decisions(app)
                found.append(("Saving a decision: the drawing thread's CPU", median(costs), None))
                found.append(("The same, 99th percentile", quantiles(costs, n=100)[-1], 1))
                found.append(("Saving a decision: until it is on the disk", median(waits), None))
                gaps = frames_while_importing(app)
                found.append(("Between frames while a 10 MB file is imported", median(gaps), None))
                found.append(("The same, longest", max(gaps), None))
    return found


if __name__ == "__main__":
    print("| What | Milliseconds | Target |\n|---|--:|--:|")
    for what, figure, target in rows():
        print(f"| {what} | {figure:,.2f} | {'' if target is None else f'{target:,.0f}'} |")

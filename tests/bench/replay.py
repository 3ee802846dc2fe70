"""Seeking in a replay, and reviewing a whole game: `python -m tests.bench.replay [RECORD ...]`.

It takes the three longest of the given games, or else plays a full match of each rule set with bots. A seek is a
click on the scrubber, or a key, and the frame that shows it, at 1920x1080 with every hand open and the Score tab on.
A review is timed from the key to its last frame, in the window's own loop and with its real worker.
"""

import os
import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import pygame

from mahjong_desktop.ai.bots import choose
from mahjong_desktop.ai.coach import advise
from mahjong_desktop.game import Match
from mahjong_desktop.play.replay import Timeline
from mahjong_desktop.records.files import read_file
from mahjong_desktop.records.native import Participant, Record
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.ui import routes
from tests.bench.table import Row, show
from tests.ui.driver import Driver

SEEKS = 100
KEYS = (pygame.K_LEFT, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN)


def bots_match(rules, seed, level="easy"):
    match = Match(rules, seed)
    while not match.over:
        if not match.hand.prompts:
            match.next_hand()
        seat, menu = next(iter(match.hand.prompts.items()))
        match.hand.submit(seat, choose(level, rules, match.hand.table.view(seat), seat, menu))
    return Record.of_match(match, [Participant(""), *[Participant("", level)] * 3])


def milliseconds(job, *arguments, **fields):
    start = time.thread_time()
    job(*arguments, **fields)
    return 1000 * (time.thread_time() - start)


def seeks(driver):
    rng, bar = random.Random(0), driver.app.ui.targets.find((driver.scene.number, "scrubber")).area
    for _ in range(SEEKS):
        point = (rng.randrange(bar.left, bar.right), bar.centery)
        yield milliseconds(driver.post, pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        driver.post(pygame.MOUSEBUTTONUP, pos=point, button=1)
        yield milliseconds(driver.press, rng.choice(KEYS))


def review_seconds(driver):
    """CPU and elapsed."""
    clock, cpu, start = pygame.Clock(), time.process_time(), time.perf_counter()
    driver.press(pygame.K_r)
    while not driver.scene.review.finished:
        clock.tick(60)
        driver.frame()
    return time.process_time() - cpu, time.perf_counter() - start


def advice_times(record):
    """The longest is also the most that a bot can wait behind the coach."""
    timeline = Timeline(record)
    for position in range(timeline.last):
        moment = timeline.moment(position, 1)
        if len(moment.menu) > 1:
            yield milliseconds(advise, moment.rules, moment.view, moment.seat, moment.menu)


def rows(paths=()):
    records = [record for path in paths for record in read_file(path)]
    records = records or [bots_match(rules, 1) for rules in (RiichiRules(), YahooRules())]
    records.sort(key=lambda record: -sum(len(hand.events) for hand in record.hands))
    sys.setswitchinterval(0.0002)  # as App.run does
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MAHJONG_DESKTOP_HOME=home)
        for record in records[:3]:
            with Driver((1920, 1080)) as driver:
                driver.app.executor = ThreadPoolExecutor(1)
                routes.show_replay(driver.app, record)
                driver.press(pygame.K_v)
                times, (cpu, elapsed) = [*seeks(driver)], review_seconds(driver)
            game = f"{record.rules.name}, {len(record.hands)} hands"
            yield Row(f"Seek, median CPU ms ({game})", median(times))
            yield Row(f"Seek, slowest of {len(times)}, CPU ms ({game})", max(times), target="under 50")
            yield Row(f"Review, CPU seconds ({game})", cpu, target="under 5")
            yield Row(f"Review, elapsed seconds ({game})", elapsed, target="under 5")
            times = [*advice_times(record)]
            yield Row(f"The coach's answer, median CPU ms ({game})", median(times))
            yield Row(f"The coach's answer, slowest of {len(times)}, CPU ms ({game})", max(times))


if __name__ == "__main__":
    show(rows(sys.argv[1:]))

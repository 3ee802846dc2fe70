"""Seeking in a replay, and reviewing a whole game.

The riichi game is the longest of 40 real ones if MAHJONG_REAL_RECORDS is set, and else one of bots. The Yahoo match
is of bots, over four rounds. A seek is a click on the scrubber, or a key, and the frame that shows it, at 1920x1080
with every hand open and the Score tab on. A review is timed from the key to its last frame, in the window's own loop
and with its real worker.
"""

import random

import pygame

from mahjong_desktop.ai.bots import choose
from mahjong_desktop.ai.coach import advise
from mahjong_desktop.game import Match
from mahjong_desktop.play.replay import Timeline
from mahjong_desktop.records.files import read_file
from mahjong_desktop.records.native import Participant, Record
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.app import tune_interpreter
from tests.bench.measuring import FULL_HD, Row, milliseconds, pacing_rows, real_games, run_loop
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


def seeks(driver):
    rng, bar = random.Random(0), driver.app.ui.targets.find((driver.scene.number, "scrubber")).area
    for _ in range(SEEKS):
        point = (rng.randrange(bar.left, bar.right), bar.centery)
        yield milliseconds(driver.post, pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        driver.post(pygame.MOUSEBUTTONUP, pos=point, button=1)
        yield milliseconds(driver.press, rng.choice(KEYS))


def review_gaps(driver):
    driver.press(pygame.K_r)
    return run_loop(driver.app, lambda _: not driver.scene.review.finished)


def advice_times(record):
    """The longest is also the most that a bot can wait behind the coach."""
    timeline = Timeline(record)
    for position in range(timeline.last):
        moment = timeline.moment(position, 1)
        if len(moment.menu) > 1:
            yield milliseconds(advise, moment.rules, moment.view, moment.seat, moment.menu)


def rows():
    riichi = [record for path in real_games("league/*")[:40] for record in read_file(path)]
    longest = max(riichi or [bots_match(RiichiRules(), 1)], key=lambda record: len(record.hands))
    tune_interpreter()
    for record in (longest, bots_match(YahooRules(rounds=4), 1)):
        with Driver(FULL_HD, threads=True) as driver:
            routes.show_replay(driver.app, record)
            driver.press(pygame.K_v)
            times, gaps = [*seeks(driver)], review_gaps(driver)
        game = f"({record.rules.name}, {len(record.hands)} hands)"
        yield Row(f"Seek in a replay, slowest ms of {len(times)} {game}", max(times), target="under 50")
        yield Row(f"Review of a whole match, seconds by the clock {game}", sum(gaps) / 1000, target="under 5")
        yield from pacing_rows(f"the review thinks {game}", gaps)
        yield Row(f"The coach's slowest answer, ms {game}", max(advice_times(record)))

"""The history and the statistics."""

import pygame
from msgspec.structs import replace

from mahjong_desktop.rules import RiichiRules
from mahjong_desktop.storage.saved import Mode, Saved
from tests.bench.replay import bots_match
from tests.bench.screenshots.table import SIZE
from tests.storage.stock import SOLO, YAHOO, finished, people, stock, unfinished
from tests.ui.driver import Driver


def played(seed, state="finished", players=SOLO, **mode):
    return Saved(replace(bots_match(RiichiRules(), seed), players=players), Mode(state, **mode))


def take(save):
    stock(
        *map(played, range(1, 13)),
        played(13, practice=True),
        finished(1, YAHOO),
        played(14, "imported", people("A", "B", "C", "D")),
        unfinished(2, YAHOO, people("Aki", "Ben"), hidden=True),
        played(17),
        unfinished(3, hands=2),
    )
    with Driver(SIZE) as driver:
        driver.click("history")
        driver.frame()
        driver.click(("row", 1))
        driver.post(pygame.WINDOWLEAVE)
        save(driver, "history")
        driver.click("back")
        driver.click("statistics")
        driver.post(pygame.WINDOWLEAVE)
        save(driver, "statistics")

"""The replay viewer, the coach's tab at the table, and a review."""

import pygame

from mahjong_desktop.rules import RiichiRules
from mahjong_desktop.ui import routes
from tests.bench.replay import bots_match
from tests.bench.screenshots.table import SIZE, find
from tests.ui.driver import Driver


def faces_a_riichi(session):
    prompt, players = session.prompt, session.shown.players
    return prompt and len(prompt.menu) > 9 and not players[0].riichi and any(player.riichi for player in players)


def take(save):
    with Driver(SIZE, danger_marks=True) as driver:
        find(driver, RiichiRules(), faces_a_riichi)
        driver.press(pygame.K_t)
        save(driver, "coach")

    with Driver(SIZE, danger_marks=False) as driver:
        routes.show_replay(driver.app, bots_match(RiichiRules(), 1))
        for key in (pygame.K_v, *[pygame.K_PAGEDOWN] * 3, *[pygame.K_DOWN] * 11):
            driver.press(key)
        save(driver, "replay")
        driver.press(pygame.K_v)
        driver.press(pygame.K_r)
        driver.until(lambda: driver.scene.review.finished)
        driver.press(pygame.K_n)
        save(driver, "review")

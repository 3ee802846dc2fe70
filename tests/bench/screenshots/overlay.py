"""The scoring overlay in both games, a call being weighed, furiten, and a result with its working."""

import pygame

from mahjong_desktop.learn.overlay.preview import preview
from tests.bench.screenshots.table import SIZE, find
from tests.ui import positions
from tests.ui.driver import Driver
from tests.ui.positions import RIICHI, YAHOO


def nearly_ready(driver, wanted):
    """For `find`: a turn in mid-hand on which one discard leaves a ready hand that is `wanted`."""

    def check(session):
        if not session.prompt or session.shown.discards < 24:
            return False
        now = preview(driver.scene.moment)
        return not now.win and now.ready_discards and wanted(now.after(now.ready_discards[0]))

    return check


def has_a_yaku_on_two_waits(hand):
    return len(hand.waits) == 2 and hand.riichi_line and not hand.lacks_yaku and not hand.furiten


def has_bonus_tiles_and_a_double(hand):
    return len(hand.waits) == 2 and hand.player.bonus and hand.player.melds and hand.losing_score.doubles


def take(save):
    with Driver(SIZE) as driver:
        for rules, wanted in ((RIICHI, has_a_yaku_on_two_waits), (YAHOO, has_bonus_tiles_and_a_double)):
            find(driver, rules, nearly_ready(driver, wanted))
            driver.hover(driver.tile_key(preview(driver.scene.moment).ready_discards[0]))
            save(driver, f"overlay-{rules.name}")
        for name, position in (
            ("early", positions.early),
            ("call", positions.dragon_pon),
            ("furiten", positions.furiten),
        ):
            driver.app.close_all_but_first()
            driver.post(pygame.WINDOWLEAVE)
            position(driver)
            save(driver, f"overlay-{name}")
        driver.app.close_all_but_first()
        positions.loser_gains_more(driver)
        driver.hover(("line", 1))
        driver.frame()
        save(driver, "overlay-result")

"""The fullest screens, at the smallest and largest size and in both languages."""

import pygame
import pytest

from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.ui import routes
from tests.ui import crowded
from tests.ui.audit import faults
from tests.ui.crowded import LONG_NAMES, PEOPLE
from tests.ui.driver import Driver

FIRST, SECOND = ("human", "easy", "hard", "normal"), ("easy", "human", "hard", "normal")
YAHOO, RIICHI = YahooRules(), RiichiRules()


def final_standings(driver):
    crowded.many_lines(driver, YAHOO, PEOPLE)
    driver.click("stop")
    driver.click("yes")


def score_sheet(driver):
    crowded.triple_ron(driver, PEOPLE)
    driver.click("view_table")
    driver.press(pygame.K_s)


def setup_screen(driver):
    driver.app.settings.hot_names, driver.app.settings.hot_seats = LONG_NAMES, PEOPLE
    routes.show_hot_seat(driver.app)


CASES = {
    "title": lambda driver: None,
    "setup": setup_screen,
    "settings": lambda driver: routes.show_settings(driver.app),
    "keys": lambda driver: routes.show_keys(driver.app),
    "about": lambda driver: routes.show_about(driver.app),
    "yahoo table": lambda driver: crowded.full_table(driver, YAHOO, FIRST),
    "yahoo hot-seat table": lambda driver: crowded.full_table(driver, YAHOO, PEOPLE),
    "riichi table": lambda driver: crowded.full_table(driver, RIICHI, FIRST),
    "riichi hot-seat table": lambda driver: crowded.full_table(driver, RIICHI, PEOPLE),
    "yahoo claims": lambda driver: crowded.every_claim(driver, YAHOO, SECOND),
    "riichi claims": lambda driver: crowded.every_claim(driver, RIICHI, PEOPLE),
    "triple ron": lambda driver: crowded.triple_ron(driver, PEOPLE),
    "yahoo lines": lambda driver: crowded.many_lines(driver, YAHOO, PEOPLE),
    "riichi lines": lambda driver: crowded.many_lines(driver, RIICHI, FIRST),
    "standings": final_standings,
    "score sheet": score_sheet,
}


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("size", [(1024, 640), (1024, 768), (2560, 1080), (3840, 2160)])
def test_nothing_is_clipped_overlapping_or_without_a_glyph(size, language):
    found = {}
    with Driver(size, language) as driver:
        for name, case in CASES.items():
            case(driver)
            if problems := faults(driver, may_be_cut=LONG_NAMES):
                found[name] = problems
            driver.app.close_all_but_first()
    assert found == {}


def test_the_audit_notices_each_kind_of_fault(driver):
    def draw(ui):
        ui.text("first", 100, 100)
        ui.text("second", 110, 100)
        ui.text("outside", ui.width - 10, 200)
        ui.text("far too long for its place", 100, 300, width=40)
        ui.text("⚙", 100, 400)

    driver.scene.draw = draw
    assert {fault.partition(":")[0] for fault in faults(driver)} == {"overlap", "clipped", "cut short", "no glyph"}

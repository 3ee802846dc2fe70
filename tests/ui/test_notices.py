"""Where notices lie, and the edge that they share with other boxes."""

import pygame
import pytest

from mahjong_desktop.core.text import Message
from mahjong_desktop.ui.kit.palette import GOLD, NIGHT
from tests.ui import positions
from tests.ui.audit import faults
from tests.ui.driver import Driver

SHORT = Message("saving.import.added", count=1)
LONG = Message("saving.not_saved", cause=Message("saving.cause.full"))


def place_of(driver, message):
    driver.redraw()
    return driver.app.ui.targets.find((driver.scene.number, ("notice", message))).area


def covered(driver, message):
    place = place_of(driver, message)
    return [each.key[1] for each in driver.app.ui.targets.all if each.visible.colliderect(place) and each.area != place]


@pytest.mark.parametrize(("language", "message"), [("en", SHORT), ("ja", LONG)])
def test_a_notice_covers_no_control_heading_or_tile(language, message):
    with Driver(language=language) as driver:
        driver.app.notices.post(message, lasting=True)
        for screen in ("set_up", "hot_seat", "settings", "history", "lessons"):
            driver.click(screen)
            assert (screen, covered(driver, message), faults(driver)) == (screen, [], [])
            driver.press(pygame.K_ESCAPE)
        positions.ready(driver)
        assert (covered(driver, message), faults(driver)) == ([], [])


def test_a_notice_stays_still_and_goes_when_clicked(driver):
    positions.ready(driver)
    driver.app.notices.post(SHORT, lasting=True)
    first = place_of(driver, SHORT)
    driver.pass_or_discard()
    assert place_of(driver, SHORT) == first
    assert driver.app.ui.marks is None
    driver.click(("notice", SHORT))
    assert not driver.app.notices.shown


def test_a_notice_makes_way_for_a_control(driver):
    driver.app.notices.post(SHORT, lasting=True)
    first = place_of(driver, SHORT)
    driver.scene.draw = lambda ui: ui.zone("new", [each / ui.scale for each in first])
    assert not place_of(driver, SHORT).colliderect(first)


@pytest.mark.parametrize("size", [(640, 400), (1024, 640), (1440, 810)])
def test_an_edged_box_has_all_four_sides_wherever_it_lies(size):
    with Driver(size) as driver:
        ui = driver.app.ui
        for step in range(20):
            area = (50 + step * 0.3, 50 + step * 0.7, 100 + step * 0.9, 60 + step * 1.1)
            ui.surface.fill(NIGHT)
            ui.edged_box(area, NIGHT, GOLD)
            x, y, width, height = box = ui.pixel_rect(area)
            sides = (x - 1, box.centery), (x + width, box.centery), (box.centerx, y - 1), (box.centerx, y + height)
            assert [ui.surface.get_at(side)[:3] for side in sides] == [GOLD] * 4

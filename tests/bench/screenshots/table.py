"""The title screen, a table of each game, a result and hot-seat."""

import pygame

from mahjong_desktop.core.actions import PASS, Discard
from mahjong_desktop.game import Match
from mahjong_desktop.rules import RiichiRules, YahooRules
from tests.ui.driver import Driver

SIZE = (1600, 900)
SEATS = ("human", "normal", "normal", "normal")


def play_until(driver, session, wanted):
    """Play as a bot would, hand after hand, until the screen is worth a picture."""
    while True:
        driver.until(lambda: driver.scene.is_dialog or session.prompt or driver.handing_to is not None)
        if wanted():
            driver.wait(2)
            return
        if driver.scene.is_dialog:
            driver.click("next")
        elif session.prompt:
            driver.play_like("normal")
        else:
            driver.click(("reveal", driver.handing_to))


def take(save):
    with Driver(SIZE, lessons_offered=True) as driver:
        save(driver, "title")

        session = driver.seat(Match(RiichiRules(), 11), SEATS)
        play_until(driver, session, lambda: may_declare_riichi(session) and session.shown.discards > 28)
        riichi = next(action for action in session.prompt.menu if getattr(action, "riichi", False))
        driver.hover(driver.tile_key(Discard(riichi.tile, riichi.drawn)))
        save(driver, "riichi")
        driver.app.close_all_but_first()

        session = driver.seat(Match(YahooRules(), 5), SEATS)
        play_until(driver, session, lambda: has_a_choice_of_claims(session) and session.shown.discards > 24)
        driver.post(pygame.MOUSEMOTION, pos=(0, 0))
        save(driver, "yahoo")
        play_until(driver, session, lambda: driver.scene.is_dialog and session.shown.result.winners == [0])
        save(driver, "result")
        driver.app.close_all_but_first()

        seats, names = ("human", "human", "normal", "human"), ("Ann", "Bob", "", "ちえ")
        session = driver.seat(Match(YahooRules(), 2), seats, names, hidden=True)
        play_until(driver, session, lambda: driver.handing_to == 0 and session.shown.discards > 22)
        save(driver, "hot-seat")


def may_declare_riichi(session):
    return session.prompt and any(getattr(action, "riichi", False) for action in session.prompt.menu)


def has_a_choice_of_claims(session):
    return session.prompt and PASS in session.prompt.menu and len(session.prompt.menu) > 2

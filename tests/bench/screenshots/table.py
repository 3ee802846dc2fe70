"""The title screen, a table of each game, a result and hot-seat."""

import pygame

from mahjong_desktop.core.actions import PASS, Discard
from mahjong_desktop.game import Match
from mahjong_desktop.rules import RiichiRules, YahooRules
from tests.ui.driver import Driver

SIZE = (1600, 900)
SOLO = ("human", "normal", "normal", "normal")


def find(driver, rules, wanted, seats=SOLO, names=("",) * 4, **options):
    """Play first hands as a bot would, seed after seed, until one is worth a picture."""
    for seed in range(200):
        driver.app.close_all_but_first()
        session = driver.seat(Match(rules, seed), seats, names, **options)
        while True:
            driver.until(lambda: driver.scene.is_dialog or driver.scene.session.prompt or driver.handing_to is not None)
            if wanted(session):
                driver.post(pygame.WINDOWLEAVE)
                driver.wait(2)
                return session
            if driver.scene.is_dialog:
                break
            driver.play_like("normal") if session.prompt else driver.click(("reveal", driver.handing_to))
    raise LookupError(f"no hand for {wanted}")


def riichi_discards(session):
    menu = session.prompt.menu if session.prompt else ()
    return [action for action in menu if isinstance(action, Discard) and action.riichi]


def may_declare_riichi(session):
    return riichi_discards(session) and session.shown.discards > 28 and any(p.melds for p in session.shown.players)


def has_a_choice_of_claims(session):
    menu = session.prompt.menu if session.prompt else ()
    return PASS in menu and len(menu) > 2 and session.shown.discards > 24 and session.shown.players[0].bonus


def has_won_well(session):
    result = session.shown.result
    return result and result.winners == [0] and len(result.hands[0].score.lines) > 4


def take(save):
    with Driver(SIZE, lessons_offered=True) as driver:
        save(driver, "title")
        discard = riichi_discards(find(driver, RiichiRules(), may_declare_riichi))[0]
        driver.hover(driver.tile_key(Discard(discard.tile, discard.drawn)))
        save(driver, "riichi")
        find(driver, YahooRules(), has_a_choice_of_claims)
        save(driver, "yahoo")
        find(driver, YahooRules(), has_won_well)
        save(driver, "result")
        seats, names = ("human", "human", "normal", "human"), ("Ann", "Bob", "", "ちえ")
        find(driver, YahooRules(), lambda s: s.handing_to == 0 and s.shown.discards > 22, seats, names, hidden=True)
        save(driver, "hot-seat")

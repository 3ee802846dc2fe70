"""Positions that show each side of the overlay, for its tests and pictures. Each function leaves one on screen."""

import pygame

from mahjong_desktop.core.actions import Declare, Discard
from mahjong_desktop.core.tiles import Tile, notation
from mahjong_desktop.rules import RiichiRules, YahooRules
from tests.rules.driver import Play
from tests.ui.driver import SOLO

RIICHI, YAHOO = RiichiRules(), YahooRules()


def sit(driver, play, seats=SOLO, **options):
    """Take up a scripted hand where its script ends."""
    session = driver.seat(play.match(), seats, **options)
    driver.until(lambda: session.prompt or driver.scene.is_dialog or driver.handing_to is not None)
    return session


def hover_tile(driver, name):
    menu = driver.scene.session.prompt.menu
    driver.hover(driver.tile_key(next(a for a in menu if isinstance(a, Discard) and a.tile is Tile(name))))


def call(driver, tiles):
    menu = driver.scene.session.prompt.menu
    return next(a for a in menu if isinstance(a, Declare) and notation(a.meld.tiles) == tiles)


def hover_call(driver, tiles):
    driver.hover((driver.scene.session.revision, call(driver, tiles)))


def early(driver):
    sit(driver, Play(RIICHI, ["2349m234p38s1377z"], "9p???0s", ". .*3 pass", indicators="2s"))


def one_away(driver):
    sit(driver, Play(RIICHI, ["234m2367p23488s9m"], "1z???4z???7m", ". .*3 . .*3 pass", indicators="7s"))
    hover_tile(driver, "9m")


def ready(driver):
    play = Play(RIICHI, ["234m23067p23488s"], "1z???4z???2z???9m", ".*12 pass", indicators="1z", setup={"counters": 1})
    sit(driver, play)
    hover_tile(driver, "9m")


def furiten(driver):
    sit(driver, Play(RIICHI, ["234m2567p23488s9m"], "1p???4z???3p", ".*8 pass", indicators="1z"))
    hover_tile(driver, "9m")


def tempting_chi(driver):
    sit(driver, Play(RIICHI, ["123m1378p34599s4z"], "3z??9p", ".*4", indicators="1z"))
    hover_call(driver, "789p")


def dragon_pon(driver):
    sit(driver, Play(RIICHI, ["234m234p23s9m9p177z"], "3z7z", ".*2", indicators="1z"))
    hover_call(driver, "777z")


def no_yaku(driver):
    play = Play(RIICHI, ["123m1378p34599s4z"], "3z??9p???2p", ".*4 0:789p 4z .*3 pass", indicators="1z")
    sit(driver, play)


def yahoo_early(driver):
    sit(driver, Play(YAHOO, ["23f1124678m59p77z"], "9m???3z", ".*4 pass", replacements="4s9m"))


def yahoo_ready(driver):
    play = Play(YAHOO, ["5f234678p255s377z"], "9m7z???9m", ".*2 0:777z 3z .*3 pass", replacements="3s")
    sit(driver, play)
    hover_tile(driver, "9m")


def yahoo_pong(driver):
    sit(driver, Play(YAHOO, ["1f234678p25s9m377z"], "9m7z", ".*2", replacements="3s"))
    hover_call(driver, "777z")


def can_win(driver):
    sit(driver, Play(RIICHI, ["234m23067p23488s"], "1z?4p", ".! .*2", indicators="7s"))


def thirteen_waits(driver):
    sit(driver, Play(RIICHI, ["19m19p19s1234567z"], "5m", indicators="7s"))


def nine_waits(driver):
    sit(driver, Play(RIICHI, ["1112345678999m"], "5p", indicators="7s"))


def seven_pairs(driver):
    sit(driver, Play(RIICHI, ["1144m2288p37s155z"], "9s", indicators="7s"))


def four_concealed(driver):
    sit(driver, Play(RIICHI, ["1112223334445z"], "9s", indicators="7s"))


def yahoo_limit(driver):
    sit(driver, Play(YAHOO, ["12345678f11155z"], "9s", replacements="5666z99m77z"))


def hot_seat_furiten(driver):
    sit(driver, Play(RIICHI, ["123m567m789p99s23s"], "1s77z4s", ".*4"), ("human", "human", "easy", "easy"))
    driver.frame()


def hot_seat_hint(driver):
    sit(driver, Play(RIICHI, ["", "2344456m258p567z"], "4m", "."), ("human", "human", "easy", "easy"))
    driver.press(pygame.K_h)
    driver.wait(0.2)


def loser_gains_more(driver):
    scattered = "147m258p369s1234z"
    sit(driver, Play(YAHOO, [scattered, "123m567m789p99s23s", "555666777z258p9m", scattered], "1s", ". 1:win"))


def riichi_tsumo(driver):
    sit(driver, Play(RIICHI, ["234m23567p99s555z"], "3z???3z???1p", ".*4 .! .*3 pass 0:win", {"counters": 1}))


def exhausted(driver):
    sit(driver, Play(RIICHI, ["123m567m789p99s23s", "19m19p19s1234567z"], script=".! ..."))


def four_winds(driver):
    sit(driver, Play(RIICHI, draws="2222z", script=".*4"))


RESULTS = (loser_gains_more, riichi_tsumo, exhausted, four_winds)
POSITIONS = (
    early, one_away, ready, furiten, tempting_chi, dragon_pon, no_yaku, can_win, thirteen_waits, nine_waits,
    seven_pairs, four_concealed, yahoo_early, yahoo_ready, yahoo_pong, yahoo_limit,
)  # fmt: skip

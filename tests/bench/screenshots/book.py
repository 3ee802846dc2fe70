"""The rule book and the calculator."""

from mahjong_desktop.rules import RiichiRules
from mahjong_desktop.ui import routes
from tests.bench.screenshots.table import SIZE
from tests.ui.driver import Driver


def take(save):
    with Driver(SIZE) as driver:
        routes.show_rules(driver.app, RiichiRules(), "sanshoku")
        driver.frame()
        save(driver, "rule-book")

        routes.show_calculator(driver.app, "234m067p2388s (7777z) +4s 2f dora 1m")
        driver.frame()
        driver.click("riichi")
        driver.hover(("yahoo", 1))
        save(driver, "calculator")

        driver.click(("tab", "settlement"))
        for seat, score in enumerate(("20", "100", "10", "4")):
            driver.click(("score", seat))
            driver.type(score)
        driver.click(("winner", 1))
        save(driver, "calculator-settlement")

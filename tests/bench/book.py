"""How quickly the rule book and the calculator open and scroll.

Each sample is a new process at the title screen, so an opening pays for its imports and its first tiles.
Costs are CPU time of the thread that draws, and the slower language's median is given.
"""

from functools import partial
from statistics import median

from tests.bench.measuring import FULL_HD, Row, apart, milliseconds, percentile

SAMPLES = 5
LONG_HAND = "123789m5566z [777z] +5z 6f"


def measure(screen, language):
    import pygame

    from mahjong_desktop.rules import RiichiRules
    from mahjong_desktop.ui import routes
    from tests.ui.driver import Driver

    def opening():
        """From the mouse button coming up to the new screen being drawn."""
        for _ in range(10):
            driver.hover(screen)
        click = {"pos": driver.point(screen), "button": pygame.BUTTON_LEFT, "clicks": 1}
        driver.post(pygame.MOUSEBUTTONDOWN, **click)
        return milliseconds(partial(driver.post, pygame.MOUSEBUTTONUP, **click))

    def scrolling(name):
        driver.post(pygame.MOUSEMOTION, pos=driver.scene.scrolls[name].area.center, rel=(0, 0), buttons=(0, 0, 0))
        steps = [-1] * 60 + [1] * 60
        return percentile([milliseconds(partial(driver.post, pygame.MOUSEWHEEL, y=step)) for step in steps])

    with Driver(FULL_HD, language) as driver:
        figures = {"first opening": opening()}
        figures["slowest of the next ten frames"] = max(milliseconds(driver.redraw) for _ in range(10))
        driver.press(pygame.K_ESCAPE)
        opening()
        if screen == "rule_book":
            figures["first letter of a search"] = milliseconds(partial(driver.type, "p"))
            routes.show_rules(driver.app, RiichiRules(), "payments")
            driver.frame()
            figures["scrolling the index, p99 frame"] = scrolling("index")
            figures["scrolling the payment table, p99 frame"] = scrolling("page")
        else:
            figures["first hand scored"] = milliseconds(partial(driver.type, LONG_HAND))
            figures["scrolling a score, p99 frame"] = scrolling("riichi")
    return figures.items()


def rows():
    for screen, title in (("rule_book", "Rule book"), ("calculator", "Calculator")):
        runs = [apart("book.measure", screen, language) for language in ("en", "ja") for _ in range(SAMPLES)]
        for same in zip(*runs, strict=True):
            what, slower = (
                same[0].what,
                max(median(row.ours for row in half) for half in (same[:SAMPLES], same[SAMPLES:])),
            )
            yield Row(f"{title}: {what}, ms", slower, target="under 16.7" if "frame" in what else "under 100")

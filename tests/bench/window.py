"""The window's speed.

Each part runs in a process of its own, so every cache starts cold. Costs are CPU time of the thread that draws,
and pacing is by the wall clock. With SDL_VIDEODRIVER unset it draws to memory; set it to `x11`, say, to count
the display's share too.
"""

import gc
import random
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

from tests.bench.measuring import FULL_HD, Row, apart, milliseconds, pacing_rows, percentile, run_loop

UHD = (3840, 2160)
FRAME = 1 / 60
SEED = 90_000
BARE_WINDOW = """
import pygame, pygame_gui
pygame.display.init(); pygame.font.init()
window = pygame.Window("", (1280, 720))
surface = window.get_surface()
manager = pygame_gui.UIManager((1280, 720))
pygame_gui.elements.UIButton(pygame.Rect(9, 9, 200, 50), "Play", manager)
manager.update(0); manager.draw_ui(surface); window.flip()
"""
OUR_WINDOW = """
from mahjong_desktop.cli.main import main
from mahjong_desktop.ui.app import App
App.run = lambda app: app.frame(0)
main(["--size", "1280x720"])
"""


def launch():
    def cost(program):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)
        return 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)

    pairs = [(cost(OUR_WINDOW), cost(BARE_WINDOW)) for _ in range(10)][1:]
    ours, bare = (statistics.median(column) for column in zip(*pairs, strict=True))
    return [Row("Launch to the title screen, ms, against a bare pygame_gui window", ours, bare, "at most 3×")]


def threaded_driver(size, **settings):
    from mahjong_desktop.ui.app import tune_interpreter
    from tests.ui.driver import Driver

    tune_interpreter()
    return Driver(size, threads=True, speed="normal", lessons_offered=True, **settings)


def seat(driver, rules, seed, level):
    from mahjong_desktop.play.seats import participants
    from mahjong_desktop.ui import routes

    driver.app.close_all_but_first()
    routes.start_match(driver.app, rules, participants(("human", level, level, level)), seed=seed)
    return driver.scene


def answer(table):
    from mahjong_desktop.ai.bots import choose

    seat, menu, _ = table.session.prompt
    table.submit(choose("easy", table.session.rules, table.session.shown.view(seat), seat, menu))


def plain_redraw(surface):
    """Clear the window, and draw 150 tiles and a panel."""
    import pygame

    rng, unit = random.Random(1), surface.height / 720
    tile = pygame.Surface((round(42 * unit), round(58 * unit)), pygame.SRCALPHA).convert_alpha()
    pygame.draw.rect(tile, "ivory", tile.get_rect(), border_radius=round(5 * unit))
    panel = pygame.Surface((round(300 * unit), surface.height), pygame.SRCALPHA).convert_alpha()
    panel.fill((10, 20, 20, 230))
    places = [(rng.randrange(surface.width * 3 // 4), rng.randrange(surface.height - tile.height)) for _ in range(150)]

    def draw():
        surface.fill("darkgreen")
        for place in places:
            surface.blit(tile, place)
        surface.blit(panel, (surface.width - panel.width, 0))

    return draw


def animation_costs(size, hands):
    """Of each frame in which tiles move, and of a plain redraw after it."""
    from mahjong_desktop.rules import DEFAULT_RULES

    ours, plain = [], []
    with threaded_driver(size) as driver:
        app = driver.app
        redraw = plain_redraw(app.ui.surface.copy())
        for number in range(hands):
            for rules in DEFAULT_RULES.values():
                table = seat(driver, rules, SEED + number, "easy")
                app.frame(0)
                while app.scene is table:
                    if table.session.prompt and not table.board.busy:
                        answer(table)
                    moving = table.board.motion.busy
                    cost = milliseconds(lambda: app.frame(FRAME))
                    if (moving or table.board.motion.busy) and app.scene is table:
                        ours.append(cost)
                        plain.append(milliseconds(lambda: (redraw(), app.window.flip())))
    return ours, plain


def animation():
    ours, plain = animation_costs(FULL_HD, 3)
    what = "Frame during animation at 1080p, overlay on, {} ms, against a plain redraw of 150 tiles"
    return [
        Row(what.format("median"), statistics.median(ours), statistics.median(plain)),
        Row(what.format("p99"), percentile(ours), percentile(plain), "at most 3×"),
    ]


def animation_4k():
    ours, plain = animation_costs(UHD, 1)
    return [Row("The same at 4K, p99 ms", percentile(ours), percentile(plain), "under 16 ms")]


def pacing():
    from mahjong_desktop.rules import RiichiRules

    with threaded_driver(FULL_HD, danger_marks=True, coach_speaks=True) as driver:
        app, gaps = driver.app, []
        for number in range(3):
            table = seat(driver, RiichiRules(), SEED + number, "hard")
            table.side.tab = "coach"
            app.frame(0)

            def play(seconds, table=table):
                if app.scene is table and table.session.prompt and not table.board.busy:
                    table.submit(table.session.prompt.menu[-1])
                return seconds < 15

            gaps += run_loop(app, play)
    return pacing_rows("`hard` bots and the coach think", gaps)


def idle():
    from mahjong_desktop.rules import RiichiRules

    with threaded_driver(FULL_HD) as driver:
        table = seat(driver, RiichiRules(), SEED, "hard")
        run_loop(driver.app, lambda seconds: seconds < 3)
        assert table.session.prompt
        before = time.process_time()
        run_loop(driver.app, lambda seconds: seconds < 10)
        return [Row("Waiting for the player, % of a core", 10 * (time.process_time() - before), target="at most 2")]


def screens():
    """Each screen's first opening: imports, fonts and art all cold."""
    import pygame

    with threaded_driver(FULL_HD) as driver:
        run_loop(driver.app, lambda seconds: seconds < 1)  # as long as a player takes to choose
        costs = {}
        for key in driver.keys():
            if key not in ("quit", "other_language"):
                costs[key] = milliseconds(lambda key=key: driver.click(key))
                driver.app.close_all_but_first()
                driver.frame()
        driver.click("riichi")
        for name, key in (("pause", pygame.K_ESCAPE), ("score sheet", pygame.K_s), ("panel", pygame.K_o)):
            costs[name] = milliseconds(lambda key=key: driver.press(key))
            if driver.scene.is_dialog:
                driver.press(pygame.K_ESCAPE)
        table = driver.scene
        while driver.scene is table:
            if table.session.prompt:
                answer(table)
            costs["result"] = milliseconds(lambda: driver.frame(0.1))
    slowest = max(costs, key=costs.get)
    return [
        Row(f"First opening of each of {len(costs)} screens at 1080p, median ms", statistics.median(costs.values())),
        Row(f"The slowest of them ({slowest}), ms", costs[slowest], target="under 100 ms"),
    ]


def resident_megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def memory():
    from mahjong_desktop.rules import RiichiRules, YahooRules
    from mahjong_desktop.ui.scenes.standings import StandingsScene

    rng, levels = random.Random(SEED), []
    with threaded_driver(FULL_HD) as driver:
        driver.app.settings.speed = "instant"
        for number in range(20):
            table = seat(driver, (RiichiRules(rounds=1), YahooRules(rounds=1))[number % 2], SEED + number, "normal")
            while not isinstance(driver.scene, StandingsScene):
                if driver.scene is not table:
                    driver.click("next")
                elif table.session.prompt:
                    answer(table)
                driver.frame(0.1)
                time.sleep(0.0005)
            played = resident_megabytes()
            seat(driver, RiichiRules(), SEED + number, "easy")
            for _ in range(4):
                driver.resize((rng.randint(1024, 1920), rng.randint(640, 1080)))
            driver.resize(FULL_HD)
            levels.append(max(played, resident_megabytes()))
    return [
        Row(
            f"Memory at 1080p after {matches} matches and {5 * matches} resizes, MB", levels[matches - 1], target=target
        )
        for matches, target in ((5, None), (10, None), (20, "under 200 MB, level"))
    ]


def rows():
    for part in (launch, animation, animation_4k, pacing, idle, screens, memory):
        yield from apart(f"window.{part.__name__}")

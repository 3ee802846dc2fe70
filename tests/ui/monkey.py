"""Seeded random input for the real window."""

import random
from collections import Counter

import pygame

from mahjong_desktop.play.seats import participants
from mahjong_desktop.records.files import export
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.storage.settings import Speed
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.scenes.lesson import LessonScene
from mahjong_desktop.ui.scenes.play import PlayScene
from mahjong_desktop.ui.scenes.rule_book import RuleBookScene
from mahjong_desktop.ui.table.layout import Place
from tests.records.matches import recorded
from tests.ui.driver import Driver

KEYS = [
    *(getattr(pygame, f"K_{name}") for name in ["LEFT", "RIGHT", "UP", "DOWN", "TAB", "RETURN", "SPACE"] * 4),
    *(
        getattr(pygame, f"K_{name}")
        for name in ["BACKSPACE", "DELETE", "HOME", "END", "PAGEUP", "PAGEDOWN", "F1", "ESCAPE"]
    ),
    *range(pygame.K_a, pygame.K_z + 1),
    *range(pygame.K_1, pygame.K_4 + 1),
]
TEXTS = (
    "1",
    "0",
    "55m",
    "123p",
    "7z",
    "f",
    "-",
    " ",
    "<b>",
    "{x}",
    "東",
    "ぴんふ",
    "😀",
    "\u202e",
    "\u0e31\u200d",
    "9" * 40,
    "שלום",
)
SIZES = ((640, 400), (640, 400), (641, 700), (900, 401), (1024, 640), (200, 120), (1, 1))
ONWARD = ("next", "start", "yes", "resume", "rematch")
LEAVING = ("quit", "leave", "back")


def files_to_drop(folder):
    riichi = recorded(1, hands=2)
    contents = {f"game.{form}": export(riichi, form) for form in ("native", "tenhou", "mjai")}
    contents["yahoo.json"] = export(recorded(2, YahooRules(), hands=2), "native")
    contents |= {"cut.json": contents["game.tenhou"][:900], "empty": b"", "picture.png": b"\x89PNG\0\xff"}
    for name, data in contents.items():
        (folder / name).write_bytes(data)
    return [*(folder / name for name in contents), folder, folder / "missing"]


class Monkey:
    def __init__(self, seed, folder):
        self.rng = random.Random(seed)
        self.files = files_to_drop(folder)
        self.visits = Counter()
        self.settled = 0
        self.driver = None
        self.restart()
        self.moves = {
            self.click_a_control: 300,
            self.double_click_a_control: 60,
            self.hover: 80,
            self.click_anywhere: 40,
            self.key: 200,
            self.type: 25,
            self.drag: 25,
            self.wheel: 25,
            self.play_on: 150,
            self.move_along: 70,
            self.burst: 20,
            self.lose_focus: 6,
            self.switch_language: 4,
            self.change_speed: 4,
            self.go_home: 6,
            self.drop: 5,
            self.resize: 2,
            self.restart: 1,
            self.check_table: 15,
        }

    def run(self, events):
        for _ in range(events):
            self.rng.choices(list(self.moves), list(self.moves.values()))[0]()
            self.driver.frame(self.rng.choice((0, 1 / 60, 0.1, 0.1)))
            if not self.driver.app.running:
                self.restart()
            self.visits[type(self.driver.scene).__name__] += 1
            assert self.driver.app.ui.targets.all, f"nothing to press on {self.driver.scene}"

    def restart(self):
        """Quit, whatever is moving, and start again on the same data."""
        self.close()
        self.driver = Driver((640, 400), None)
        self.change_speed()

    def close(self):
        if self.driver:
            self.driver.app.shut_down()

    def anywhere(self):
        width, height = self.driver.app.window.size
        return self.rng.randint(-5, width + 5), self.rng.randint(-5, height + 5)

    def a_control(self):
        targets = [target for target in self.driver.app.ui.targets.all if target.visible]
        weights = [0.15 if target.key[1] in LEAVING else 1 if target.button else 0.3 for target in targets]
        return self.rng.choices(targets, weights)[0].visible.center if targets else self.anywhere()

    def click_a_control(self):
        self.driver.click_at(self.a_control())
        if isinstance(self.driver.scene, RuleBookScene) and self.rng.random() < 0.25:
            self.driver.scene.close()  # every score line leads there

    def double_click_a_control(self):
        point = self.a_control()
        self.driver.click_at(point)
        self.driver.click_at(point, clicks=2)

    def hover(self):
        self.driver.post(pygame.MOUSEMOTION, pos=self.a_control(), rel=(0, 0), buttons=(0, 0, 0))

    def click_anywhere(self):
        self.driver.click_at(self.anywhere(), self.rng.randint(1, 3), self.rng.randint(1, 5))

    def key(self):
        self.driver.press(self.rng.choice(KEYS), self.rng.choice((0,) * 8 + (pygame.KMOD_SHIFT, pygame.KMOD_CTRL)))

    def type(self):
        self.driver.type(self.rng.choice(TEXTS))

    def drag(self):
        self.driver.post(pygame.MOUSEBUTTONDOWN, pos=self.a_control(), button=1, clicks=1)
        for _ in range(3):
            self.rng.choice((self.hover, self.hover, self.key))()
            self.driver.frame(0.1)
        self.driver.post(pygame.MOUSEBUTTONUP, pos=self.anywhere(), button=1, clicks=1)

    def wheel(self):
        self.driver.post(pygame.MOUSEWHEEL, x=0, y=self.rng.randint(-9, 9))

    def burst(self):
        """Several clicks and keys within one frame."""
        for _ in range(4):
            point = self.a_control()
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, pos=point, button=1, clicks=self.rng.randint(1, 2)))
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=self.rng.choice(KEYS), mod=0, unicode=""))

    def play_on(self):
        """A legal move, so that hands and matches get to their ends."""
        driver = self.driver
        for _ in range(self.rng.choice((1, 1, 8))):
            if isinstance(driver.scene, PlayScene) and driver.scene.session.prompt:
                driver.scene.attempt(self.rng.choice(driver.scene.session.prompt.menu))
            elif isinstance(driver.scene, PlayScene) and driver.handing_to is not None:
                driver.press(pygame.K_SPACE)
            driver.frame(1)

    def move_along(self):
        """Screens with a hundred controls would otherwise keep the monkey from the table."""
        driver = self.driver
        onward = [each for each in driver.app.ui.targets.all if each.key[1] in ONWARD and each.visible]
        if onward:
            driver.click_at(onward[0].visible.center)
        elif len(driver.app.scenes) == 1 and self.rng.random() < 0.4:
            self.rng.choice((routes.show_lessons, routes.show_history))(driver.app)
        elif len(driver.app.scenes) == 1:
            seats = self.rng.choices(("human", "easy"), k=4)
            options = {
                "hidden": self.rng.random() < 0.6,
                "timed": self.rng.random() < 0.3,
                "seed": self.rng.randrange(99),
            }
            rules = self.rng.choice((YahooRules(rounds=0), YahooRules(), RiichiRules(rounds=1)))
            routes.start_match(driver.app, rules, participants(seats), **options)
        elif not isinstance(driver.scene, PlayScene) and (driver.scene.is_dialog or self.rng.random() < 0.5):
            driver.press(pygame.K_ESCAPE)

    def lose_focus(self):
        for kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
            self.driver.post(kind)

    def switch_language(self):
        self.driver.app.choose_language(self.rng.choice(("en", "ja")))

    def change_speed(self):
        self.driver.app.settings.speed = self.rng.choice(Speed.__args__)

    def go_home(self):
        self.driver.app.close_all_but_first()

    def drop(self):
        if self.rng.random() < 0.7:
            self.driver.post(pygame.DROPFILE, file=str(self.rng.choice(self.files)))
        else:
            self.driver.post(pygame.DROPTEXT, text=self.rng.choice((*TEXTS, self.files[1].read_text("utf-8"))))

    def resize(self):
        self.driver.app.window.minimum_size = (1, 1)  # not every window manager honours it
        self.driver.app.window.size = self.rng.choice(SIZES)
        self.driver.wait(0.3)

    def check_table(self):
        """Left alone, a table comes to rest on the engine's position, with something for a person to do."""
        driver, table = self.driver, self.driver.scene
        if not isinstance(table, PlayScene):
            return
        session = table.session
        driver.until(lambda: driver.scene is not table or (not table.board.busy and at_rest(driver, session)), step=1)
        if driver.scene is table and session.caught_up:
            engine, view = session.hand.table, session.table_view()
            assert session.shown == engine
            if isinstance(table, LessonScene) and engine.result:
                engine = view = table.run.as_shown(engine)  # with the winning tile moved into the hand
            assert table.board.view == view
            for seat, player in enumerate(engine.players):
                assert shown(table, seat, Place.RIVER) == sorted(each.tile for each in player.river if not each.claimed)
                assert shown(table, seat, Place.BONUS) == sorted(player.bonus)
                assert shown(table, seat, Place.HAND) == (sorted(player.tiles) if seat == session.focus else [])
            self.settled += 1


def at_rest(driver, session):
    paused_by_a_lesson = isinstance(driver.scene, LessonScene) and not driver.frame(1)
    return session.prompt or driver.handing_to is not None or session.shown.result or paused_by_a_lesson


def shown(table, seat, place):
    return sorted(each.tile for each in table.board.placements if (each.seat, each.place) == (seat, place))

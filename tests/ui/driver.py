"""Drives the real window with posted events, on a clock of its own."""

from concurrent.futures import Executor, Future

import pygame

from mahjong_desktop.ai.bots import choose
from mahjong_desktop.core.actions import PASS, Discard
from mahjong_desktop.core.arranged import arranged_wall
from mahjong_desktop.game import Hand, Match
from mahjong_desktop.play.seats import participants
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.app import App
from mahjong_desktop.ui.scenes.confirm import ConfirmScene
from mahjong_desktop.ui.scenes.standings import StandingsScene
from mahjong_desktop.ui.scenes.title import TitleScene

SOLO = ("human", "easy", "easy", "easy")


class Immediate(Executor):
    """Does each job as it is handed in, so that tests need no sleep."""

    def submit(self, job, /, *args, **kwargs):
        future = Future()
        future.set_result(job(*args, **kwargs))
        return future


def arranged_match(rules, setup=None, **wall):
    """A match whose first hand has an arranged wall; see core.arranged.arranged_wall."""
    match = Match(rules, 1)
    match.hand = Hand(rules, setup or rules.first_setup(), arranged_wall(rules.tiles(), **wall))
    return match


class Driver:
    def __init__(self, size=(1024, 640), language="en", threads=False, **settings):
        self.app = App(size, language, None if threads else Immediate())
        for name, value in {"speed": "instant", "muted": True, **settings}.items():
            setattr(self.app.settings, name, value)
        self.app.apply_settings()
        self.app.open(TitleScene(self.app))
        pygame.event.clear()
        self.frame()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.shut_down()

    @property
    def scene(self):
        return self.app.scene

    def seat(self, match, seats=SOLO, names=("",) * 4, **options):
        session = routes.seat_match(self.app, match, participants(seats, names), **options)
        self.frame()
        return session

    def frame(self, seconds=1 / 60):
        return self.app.frame(seconds)

    def wait(self, seconds, step=0.05):
        for _ in range(round(seconds / step)):
            self.frame(step)

    def until(self, condition, step=0.1, frames=3000):
        for _ in range(frames):
            if condition():
                return
            self.frame(step)
        raise AssertionError(f"stuck on {type(self.scene).__name__}")

    def redraw(self):
        self.post(pygame.WINDOWEXPOSED)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.frame(0)

    def keys(self):
        """The keys of the controls on screen."""
        return [target.key[1] for target in self.app.ui.targets.all]

    def point(self, key):
        target = self.app.ui.targets.find((self.scene.number, key))
        assert target, f"{key!r} is not on screen among {self.keys()}"
        assert target.visible, f"{key!r} is scrolled out of sight"
        return target.visible.center

    def hover(self, key):
        self.post(pygame.MOUSEMOTION, pos=self.point(key), rel=(0, 0), buttons=(0, 0, 0))

    def click_at(self, point, clicks=1, button=pygame.BUTTON_LEFT):
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=button, clicks=clicks))
        self.post(pygame.MOUSEBUTTONUP, pos=point, button=button, clicks=clicks)

    def click(self, key):
        self.click_at(self.point(key))

    def double_click(self, key):
        point = self.point(key)
        self.click_at(point)
        self.click_at(point, clicks=2)

    def press(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def resize(self, size):
        self.app.window.size = size
        self.wait(0.3)

    def tile_key(self, discard):
        """The key of the tile in the large hand that makes this discard."""
        hand = self.scene.hand
        return next(("tile", each.key) for each in self.scene.board.hand if hand.discard_of(each) == discard)

    def act(self, action):
        """Make a choice at the table with the mouse, and confirm it if asked to."""
        question = self.scene.session.revision
        if isinstance(action, Discard):
            if action.riichi:
                self.click((question, None))
            self.double_click(self.tile_key(action))
        else:
            self.click((question, action))
        if isinstance(self.scene, ConfirmScene):
            self.click("yes")

    def pass_or_discard(self):
        menu = self.scene.session.prompt.menu
        self.act(PASS if PASS in menu else [each for each in menu if isinstance(each, Discard) and not each.riichi][-1])

    def marks(self):
        """Everything that the next frame draws."""
        self.app.ui.marks = []
        self.redraw()
        marks, self.app.ui.marks = self.app.ui.marks, None
        return marks

    def texts(self):
        return [mark.what for mark in self.marks() if mark.kind == "text"]

    def screenshot(self, path):
        self.redraw()
        pygame.image.save(self.app.ui.surface, str(path))

    def play_like(self, level="easy"):
        """Answer the waiting prompt as a bot would."""
        session = self.scene.session
        seat, menu, _ = session.prompt
        self.act(menu[0] if len(menu) == 1 else choose(level, session.rules, session.shown.view(seat), seat, menu))

    def play_match(self, step=1.0):
        """From the table to the final standings, with the mouse. Gives how many hand-overs that took."""
        session, handovers = self.scene.session, 0
        while not isinstance(self.scene, StandingsScene):
            self.until(lambda: self.scene.is_dialog or session.prompt or self.handing_to is not None, step)
            if self.scene.is_dialog:
                self.frame(1)  # until then, clicks on the spot of the last one are taken for strays
                self.click("next")
            elif session.prompt:
                self.play_like()
            else:
                self.click(("reveal", self.handing_to))
                handovers += 1
        return handovers

    @property
    def handing_to(self):
        return getattr(self.scene.session, "handing_to", None)

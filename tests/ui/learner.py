"""Goes through lessons and drills in the real window, with the mouse or with the keyboard alone."""

import pygame

from mahjong_desktop.core.actions import Discard
from mahjong_desktop.core.tiles import parse_tiles
from mahjong_desktop.learn.lessons.script import matching, move_name
from mahjong_desktop.ui.scenes.lesson import LessonScene


def open_drill(driver, game, drill, seed, streak=0):
    """From the title screen, on a hand that the seed fixes."""
    driver.click("lessons")
    driver.click((game, drill))
    scene = driver.scene
    scene.rng.seed(seed)
    scene.streak = streak
    scene.deal()
    driver.redraw()
    return scene


class Learner:
    def __init__(self, driver, keyboard=False):
        self.driver, self.keyboard = driver, keyboard

    @property
    def table(self):
        return next(scene for scene in self.driver.app.scenes if isinstance(scene, LessonScene))

    @property
    def run(self):
        return self.table.run

    def use(self, key, double=False):
        driver = self.driver
        if not self.keyboard:
            (driver.double_click if double else driver.click)(key)
            return
        targets = driver.app.ui.targets
        for _ in range(len(targets.all) + 2):
            if targets.by_keyboard and driver.app.ui.focused == key:
                driver.press(pygame.K_RETURN)
                return
            # Without a frame between the presses, or this would be most of the suite's drawing.
            targets.key(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0))
        raise AssertionError(f"Tab does not reach {key!r} among {driver.keys()}")

    def begin(self, name):
        """From the title screen."""
        self.use("lessons")
        self.use(name)

    def reach_step(self):
        """Gives the step, once it is on screen."""
        self.driver.until(lambda: self.table.showing is self.run.step and not self.table.board.busy)
        self.driver.frame(10)  # the calls that were announced fade
        return self.run.step

    def move(self, action):
        question = self.table.session.revision
        if not isinstance(action, Discard):
            self.use((question, action))
            return
        if action.riichi:
            self.use((question, None))
        self.driver.frame(0.5)  # a second Enter straight after the first discards nothing
        self.use(self.driver.tile_key(action), double=True)

    def pick(self, tiles):
        hand, name = list(self.table.board.hand), self.run.step.name
        for tile in tiles:
            hand.remove(found := next(each for each in hand if each.tile == tile))
            self.use(("pick", name, found.key))

    def mistakes(self):
        """Every wrong answer to the step on screen."""
        step = self.run.step
        if step.moves:
            wrong = {move_name(action): action for action in self.table.session.prompt.menu}
            return [action for name, action in wrong.items() if name not in step.moves]
        if step.picks:
            wanted = parse_tiles(" ".join(step.picks))
            return [
                (tile,) for tile in dict.fromkeys(each.tile for each in self.table.board.hand) if tile not in wanted
            ]
        return [option for option in step.options if option != step.answer]

    def give(self, answer):
        step = self.run.step
        if step.moves:
            self.move(answer)
        elif step.picks:
            self.pick(answer)
        else:
            self.use("next" if step.result else (self.run.place, answer))

    def get_right(self):
        step = self.run.step
        if step.moves:
            self.give(matching(self.table.session.prompt.menu, step.moves)[0])
        else:
            self.give(parse_tiles(step.picks[0]) if step.picks else step.answer or "next")

    def go_to(self, name):
        while self.reach_step().name != name:
            self.get_right()

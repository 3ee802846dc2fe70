"""What the two drills share: the hand on its felt, the streak, and the way to the next hand."""

from collections.abc import Hashable
from random import Random, getrandbits
from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.core.score import Holding
from mahjong_desktop.core.text import tr
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, GAP, GOLD, LARGE, SOFT
from mahjong_desktop.ui.scene import Scene

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

BUTTON = 48


def best_streak(app: "App", drill: str, rules: Rules) -> int:
    return app.settings.best_streaks.get(f"{rules.name} {drill}", 0)


def exposed_note(hand: Holding) -> str:
    return tr("drill.called" if any(meld.is_open for meld in hand.melds) else "drill.closed")


class DrillScene(Scene):
    name: str  # worded by the entries drill.<name>

    def __init__(self, app: "App", rules: Rules) -> None:
        super().__init__(app)
        self.rules, self.rng = rules, Random(getrandbits(48))
        self.streak = 0
        self.right: bool | None = None  # None until the hand has been answered
        self.first_focus = self.deal()

    def deal(self) -> Hashable:
        """Set a new problem. Gives the control that the keyboard starts on."""
        raise NotImplementedError

    def draw_problem(self, ui: Ui, area: FRect) -> None:
        raise NotImplementedError

    def mark(self, right: bool) -> None:
        self.right, self.streak = right, (self.streak + 1) * right
        if self.streak > best_streak(self.app, self.name, self.rules):
            self.app.settings.best_streaks[f"{self.rules.name} {self.name}"] = self.streak
            self.app.save_settings()
        self.app.ui.focus("next")

    def _next(self) -> None:
        self.right = None
        self.scrolls.clear()
        self.app.ui.focus(self.deal())

    def draw_next(self, ui: Ui, area: FRect) -> None:
        ui.button("next", area, tr("drill.next"), self._next, "primary", size=18)

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, f"{tr(f'drill.{self.name}.title')} · {tr(f'rules.name.{self.rules.name}')}")
        best = tr("drill.best", streak=best_streak(self.app, self.name, self.rules))
        right = area.right - ui.text(best, area.right, 44, BODY, SOFT, align="right") - 2 * GAP
        ui.text(tr("drill.streak", streak=self.streak), right, 43, LARGE, GOLD, bold=True, align="right")
        self.draw_problem(ui, area)

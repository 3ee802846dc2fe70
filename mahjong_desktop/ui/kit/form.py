"""A column of labelled controls."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pygame import FRect

from mahjong_desktop.core.text import tr
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, GAP, GOLD, SMALL, SOFT

T = TypeVar("T")
ROW = 40


class Form:
    """`label` arguments are translation keys, and name their controls too."""

    def __init__(self, ui: Ui, area: FRect, label_width: float) -> None:
        self.ui, self.area, self.label_width = ui, area, label_width
        self.y = area.y

    def heading(self, text: str) -> None:
        self.y += 2 * GAP * (self.y > self.area.y)
        self.ui.text(text, self.area.x, self.y + 16, 18, GOLD, bold=True)
        self.y += 38

    def row(self, text: str) -> FRect:
        """Gives the room for the control."""
        area = self.area
        self.ui.text(text, area.x, self.y + ROW / 2, BODY, width=self.label_width - GAP)
        self.y += ROW + GAP
        return FRect(area.x + self.label_width, self.y - ROW - GAP, area.width - self.label_width, ROW)

    def choices(self, label: str, options: Sequence[tuple[T, str]], current: T, pick: Callable[[T], object]) -> None:
        self.ui.choices(label, self.row(tr(label)), options, current, pick, SMALL if len(options) > 2 else BODY)

    def switch(self, label: str, on: bool, change: Callable[[bool], object]) -> None:
        self.choices(label, [(True, tr("menu.on")), (False, tr("menu.off"))], on, change)

    def slider(self, label: str, share: float, reading: str, change: Callable[[float], object]) -> None:
        cell = self.row(tr(label))
        self.ui.slider(label, (*cell.topleft, cell.width - 64, cell.height), share, change)
        self.ui.text(reading, cell.right, cell.centery, BODY, align="right")

    def note(self, text: str, whole_width: bool = False) -> None:
        indent = 0 if whole_width else self.label_width
        self.y += GAP * whole_width
        self.y += self.ui.paragraph(text, self.area.x + indent, self.y - 2, self.area.width - indent, SMALL, SOFT) + GAP

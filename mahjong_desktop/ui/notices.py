"""Messages over any screen, in the place where they hide least of it."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from math import prod

from pygame import FRect, Rect

from mahjong_desktop.core.text import Message
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, GOLD, RAISED, SMALL, SOFT

SECONDS_SHOWN, BYTES_READ_A_SECOND = 2.0, 20
MOST_SHOWN = 3
WIDEST_TEXT = 400
_COLUMNS = 6  # places tried on each side of the middle


class Notices:
    def __init__(self) -> None:
        self.shown: dict[Message, float] = {}
        self._occasion: Hashable = None
        self._place, self._hides = FRect(), 0.0

    def post(self, message: Message, *, lasting: bool = False) -> None:
        """A lasting notice stays until it is clicked or withdrawn."""
        self.shown[message] = (
            float("inf") if lasting else SECONDS_SHOWN + len(str(message).encode()) / BYTES_READ_A_SECOND
        )

    def withdraw(self, message: Message) -> None:
        self.shown.pop(message, None)

    def update(self, seconds: float) -> bool:
        before = len(self.shown)
        self.shown = {message: left - seconds for message, left in self.shown.items() if left > seconds}
        return len(self.shown) != before

    @contextmanager
    def over(self, ui: Ui, screen: int) -> Iterator[None]:
        """Draw them over what is drawn inside."""
        unmarked = ui.marks is None
        if self.shown and unmarked:
            ui.marks = []
        try:
            yield
            if self.shown:
                self._draw(ui, screen)
        finally:
            if unmarked:
                ui.marks = None

    def _draw(self, ui: Ui, screen: int) -> None:
        messages = list(self.shown)[-MOST_SHOWN:]
        room = min(WIDEST_TEXT, max(ui.measure(str(message), SMALL) for message in messages) + GAP)
        heights = [ui.paragraph_height(message, room, SMALL) + 2 * GAP for message in messages]
        x, y, width, _ = self._settle(ui, screen, room + 60, sum(heights) + GAP * (len(heights) - 1))
        for message, height in zip(messages, heights, strict=True):
            area = FRect(x, y, width, height)
            ui.edged_box(area, RAISED, GOLD)
            ui.paragraph(message, area.x + 2 * GAP, area.y + GAP, room, SMALL)
            ui.icon("close", area.right - 20, area.centery, 16, SOFT)
            ui.zone(("notice", message), area, partial(self.withdraw, message))
            y += height + GAP

    def _settle(self, ui: Ui, screen: int, width: float, height: float) -> FRect:
        """They stay where they are, until the screen changes or a control comes under them."""
        controls = [target.visible for target in ui.targets.all]
        occasion = (screen, ui.surface.size, width, height)
        if occasion != self._occasion or _hidden(ui, self._place, controls) > self._hides:
            taken = controls + [mark.area.clip(mark.clip) for mark in ui.marks or ()]
            self._place = min(_places(ui, width, height), key=lambda place: _hidden(ui, place, taken))
            self._occasion, self._hides = occasion, _hidden(ui, self._place, controls)
        return self._place


def _places(ui: Ui, width: float, height: float) -> list[FRect]:
    """All over the window, from the middle of its top outwards."""
    middle = (ui.width - width) / 2
    return [
        FRect(middle + (middle - GAP) * across / _COLUMNS, y, width, height)
        for across in sorted(range(-_COLUMNS, _COLUMNS + 1), key=abs)
        for y in range(2 * GAP, max(2 * GAP, int(ui.height - height)) + 1, GAP)
    ]


def _hidden(ui: Ui, place: FRect, things: list[Rect]) -> float:
    """Each thing counts by the share of it that is covered, so a small button matters as much as a large one."""
    cover = ui.pixel_rect(place.inflate(4, 4))
    under = (things[index] for index in cover.collidelistall(things))
    return sum(prod(cover.clip(thing).size) / prod(thing.size) for thing in under)

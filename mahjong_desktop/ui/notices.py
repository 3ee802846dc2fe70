"""Messages across the top of the window, whatever the screen."""

from functools import partial

from pygame import FRect

from mahjong_desktop.core.text import Message
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, GOLD, RAISED, SMALL, SOFT

SECONDS_SHOWN, BYTES_READ_A_SECOND = 2.0, 20
MOST_SHOWN = 3
WIDTH = 620


class Notices:
    def __init__(self) -> None:
        self.shown: dict[Message, float] = {}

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

    def draw(self, ui: Ui) -> None:
        top = float(GAP)
        for message in list(self.shown)[-MOST_SHOWN:]:
            area = FRect((ui.width - WIDTH) / 2, top, WIDTH, ui.paragraph_height(message, WIDTH - 60, SMALL) + 2 * GAP)
            ui.box(area.inflate(2, 2), GOLD, 9)
            ui.box(area, RAISED)
            ui.paragraph(message, area.x + 2 * GAP, area.y + GAP, WIDTH - 60, SMALL)
            ui.icon("close", area.right - 20, area.centery, 16, SOFT)
            ui.zone(("notice", message), area, partial(self.withdraw, message))
            top = area.bottom + GAP

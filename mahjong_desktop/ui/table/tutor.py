"""Help on the table itself: the waits and their badges, remarks on what happened, and warnings."""

from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.core.actions import Action
from mahjong_desktop.core.events import Event
from mahjong_desktop.core.text import Message
from mahjong_desktop.learn.moment import Highlight, Moment
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, PLATE, SMALL

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App


class Tutor:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._remark: Message | None = None

    def observe(self, moment: Moment, event: Event, answered: Action | None) -> None:
        """`event` has just been shown. `answered` is the seat's last choice in this hand."""

    def forget(self) -> None:
        """The seat has acted, or another hand or position is shown."""
        self._remark = None

    def say(self, moment: Moment, remark: Message) -> None:
        """Show a sentence until the seat next acts: why a move was refused, or the coach's word."""
        self._remark = remark

    def warning(self, moment: Moment, action: Action) -> Message | None:
        """What to ask the player to confirm before this action, if anything."""
        return None

    def draw(self, ui: Ui, moment: Moment, remarks: FRect, waits: FRect) -> Highlight:
        """A remark may grow upwards from the foot of `remarks`. `waits` is what the buttons leave free."""
        if self._remark:
            height = ui.paragraph_height(self._remark, remarks.width - 2 * GAP, SMALL) + GAP
            ui.box((remarks.x, remarks.bottom - height, remarks.width, height), PLATE)
            ui.paragraph(self._remark, remarks.x + GAP, remarks.bottom - height + 4, remarks.width - 2 * GAP, SMALL)
        return Highlight()

"""A question that must be answered before something is done."""

from typing import TYPE_CHECKING

from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP
from mahjong_desktop.ui.kit.targets import Command
from mahjong_desktop.ui.scene import Scene

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

WIDTH = 560


class ConfirmScene(Scene):
    is_dialog = True
    first_focus = "no"

    def __init__(self, app: "App", question: Message, yes: str, then: Command) -> None:
        """`yes` is the key of the label that goes ahead."""
        super().__init__(app)
        self.question, self._yes, self._then = question, yes, then

    def _go_ahead(self) -> None:
        self.close()
        self._then()

    def draw(self, ui: Ui) -> None:
        height = ui.paragraph_height(self.question, WIDTH - 6 * GAP, 18)
        area = self.sheet(ui, tr("menu.are_you_sure"), WIDTH, height + 168)
        ui.paragraph(self.question, area.x, area.y, area.width, 18, align="centre")
        half = (area.width - GAP) / 2
        ui.button("yes", (area.x, area.bottom - 46, half, 46), tr(self._yes), self._go_ahead)
        ui.button("no", (area.right - half, area.bottom - 46, half, 46), tr("menu.go_back"), self.close, "primary")

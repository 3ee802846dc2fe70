"""Choosing a format to export a match in, and being shown where it went."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mahjong_desktop.core.text import tr
from mahjong_desktop.records.files import FORMATS
from mahjong_desktop.records.native import Record
from mahjong_desktop.rules import RiichiRules
from mahjong_desktop.storage.exports import export_match
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, GAP, INK, SMALL, SOFT
from mahjong_desktop.ui.panels.location import draw_location, location_height
from mahjong_desktop.ui.scene import Scene

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

WIDTH = 620


class ExportScene(Scene):
    is_dialog = True
    first_focus = "native"

    def __init__(self, app: "App", record: Record, saved: float) -> None:
        super().__init__(app)
        self._record, self._saved = record, saved
        self.path: Path | None = None

    def _write(self, format: str) -> None:
        self.app.library.ask(partial(export_match, self._record, format, self._saved), self._written)

    def _written(self, path: Path) -> None:
        self.path = path
        if self.app.scene is self:
            self.app.ui.focus("close")

    def draw(self, ui: Ui) -> None:
        if self.path:
            area = self.sheet(ui, tr("history.exported"), WIDTH, location_height(ui, self.path, WIDTH - 6 * GAP) + 160)
            draw_location(ui, self.path, area.x, area.y, area.width)
        else:
            area = self.sheet(ui, tr("history.export_as"), WIDTH, 160 + 72 * len(FORMATS))
            for place, format in enumerate(FORMATS):
                possible = format == "native" or isinstance(self._record.rules, RiichiRules)
                x, y, room = area.x + 2 * GAP, area.y + 72 * place, area.width - 4 * GAP
                ui.button(format, (area.x, y, area.width, 64), "", partial(self._write, format) if possible else None)
                ui.text(tr(f"history.format.{format}"), x, y + 21, BODY + 1, INK if possible else SOFT, bold=True)
                ui.text(tr(f"history.format_use.{format if possible else 'none'}"), x, y + 45, SMALL, SOFT, width=room)
        cell = (area.centerx - 90, area.bottom - 44, 180, 44)
        ui.button("close", cell, tr("menu.close"), self.close, "primary" if self.path else "plain")

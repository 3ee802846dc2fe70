"""The rows that the Score tab is made of, laid one below another."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import FRect

from mahjong_desktop.core.score import Line, Score
from mahjong_desktop.core.text import Message
from mahjong_desktop.core.tiles import Tile, Tiles
from mahjong_desktop.learn.moment import Highlight
from mahjong_desktop.learn.overlay.guide import Remark
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, INK, PANEL, RAISED, RULE, SMALL, SOFT, TINY, Colour
from mahjong_desktop.ui.panels import score_lines

NOTE = 13  # the size of explaining text


class Column:
    """`y` is where the next row goes, and `lit` is what the hovered row points at."""

    def __init__(self, ui: Ui, x: float, y: float, width: float, open_rule: Callable[[str], object]) -> None:
        self.ui, self.x, self.y, self.width, self.right = ui, x, y, width, x + width
        self.lit = Highlight()
        self._open_rule = open_rule

    def heading(self, text: str, tile: Tile | None = None) -> None:
        ui, middle = self.ui, self.y + (27 if tile else 24)
        ui.rule(self.x, self.y + GAP, self.width, RULE)
        taken = ui.text(text.upper(), self.x, middle, TINY, SOFT, bold=True, width=self.width - 24 * bool(tile))
        if tile:
            ui.tile(tile, self.x + taken + 6, middle - 8.5 * TILE_HEIGHT, ui.snap(17))
        self.y = middle + (14 if tile else 11)

    def note(self, text: str | Message, colour: Colour = SOFT, size: float = NOTE) -> None:
        self.y += self.ui.paragraph(text, self.x, self.y, self.width, size, colour)

    def row(self, key: Hashable, height: float, rule: str | None, lit: Highlight | None = None) -> tuple[FRect, bool]:
        """Room for a row that opens a rule. Gives it, and whether it is hovered."""
        area = FRect(self.x, self.y, self.width, height)
        self.y = area.bottom
        hovered = rule is not None and self.ui.zone(key, area.inflate(0, -2), partial(self._open_rule, rule))
        if hovered:
            self.lit = lit or self.lit
            if not self.ui.targets.by_keyboard:
                self.ui.box(area.inflate(GAP, 0), RAISED, 6)
        return area, hovered

    def amount_row(self, key: Hashable, label: str, amount: str, rule: str | None, colour: Colour = INK) -> None:
        area, _ = self.row(key, 24, rule)
        taken = self.ui.text(amount, area.right, area.centery, SMALL, colour, bold=True, align="right")
        self.ui.text(label, area.x, area.centery, SMALL, width=area.width - taken - GAP)

    def lines(self, key: Hashable, lines: Sequence[Line]) -> None:
        height, hovered = score_lines.draw_lines(self.ui, key, lines, self.x, self.y, self.width, self._open_rule)
        self.y += height
        if hovered:
            self.lit = Highlight(hovered.tiles)

    def steps(self, score: Score) -> None:
        self.y += score_lines.draw_steps(self.ui, score, self.x, self.y, self.width, self._open_rule, NOTE)

    def alert(self, remark: Remark, colour: Colour) -> None:
        self.y += 6
        height = self.ui.paragraph_height(remark.text, self.width - 20, NOTE) + 10
        self.ui.box((self.x, self.y, self.width, height), PANEL, 6)
        area, _ = self.row(("alert", remark.text.key), height, remark.rule, remark.points_at)
        self.ui.box((area.x, area.y, 3, height), colour, 1)
        self.ui.paragraph(remark.text, area.x + 12, area.y + 5, self.width - 20, NOTE)

    def tile_rows(self, tiles: Tiles, width: float, faded: int = 0) -> None:
        """As many rows as they need. `faded` is a mask of kinds."""
        step = self.ui.snap(width) + self.ui.snap(2)
        in_row = int((self.width + 2) // step)
        for start in range(0, len(tiles), in_row):
            for place, tile in enumerate(tiles[start : start + in_row]):
                self.ui.tile(
                    tile, self.x + place * step, self.y, self.ui.snap(width), shade=2 * (faded >> tile.kind & 1)
                )
            self.y += width * TILE_HEIGHT + 3

"""The drill "find the waits"."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.core.tiles import KINDS, TILES, Tile, in_order
from mahjong_desktop.learn.drills.waits import MOST_WAITS, Completion, waits_problem
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, DARK_INK, GAIN, GAP, GOLD, INK, LOSS, PANEL, SMALL, SOFT
from mahjong_desktop.ui.kit.prose import pictured
from mahjong_desktop.ui.panels.lesson_card import draw_note
from mahjong_desktop.ui.panels.score_lines import draw_groups
from mahjong_desktop.ui.panels.verdict import FELT
from mahjong_desktop.ui.scenes.drill import BUTTON, DrillScene, exposed_note
from mahjong_desktop.ui.table.painter import FADED, PLAIN

_TILE = 52
_ROW = 66


class WaitsDrillScene(DrillScene):
    name = "waits"

    def deal(self) -> Hashable:
        self.problem = waits_problem(self.rng, self.rules, self.streak)
        self.chosen: set[Tile] = set()
        return ("tile", TILES[0].name)

    def _toggle(self, tile: Tile) -> None:
        self.chosen ^= {tile}

    def _waits(self) -> set[Tile]:
        return {completion.tile for completion in self.problem.completions}

    def _check(self) -> None:
        self.mark(self.chosen == self._waits())

    def draw_problem(self, ui: Ui, area: FRect) -> None:
        hand, felt = self.problem.hand, FRect(*area.topleft, area.width, 128)
        ui.box(felt, FELT, 12)
        inner = felt.inflate(-4 * GAP, -2 * GAP)
        width = (_TILE + 2) * (len(hand.concealed) + sum(len(meld.tiles) + 0.5 for meld in hand.melds))
        draw_groups(ui, FRect(inner.centerx - width / 2, inner.y + 6, width, 80), (hand.concealed,), hand.melds)
        ui.text(exposed_note(hand), inner.centerx, inner.bottom - 10, SMALL, INK, align="centre")
        below = FRect(area.x, felt.bottom + 2 * GAP, area.width, area.bottom - felt.bottom - 2 * GAP)
        (self._draw_choice if self.right is None else self._draw_answer)(ui, below)

    def _draw_choice(self, ui: Ui, area: FRect) -> None:
        ui.text(tr("drill.ask.waits"), area.centerx, area.y + 14, BODY + 2, GOLD, bold=True, align="centre")
        across, down = _TILE + GAP, _TILE * TILE_HEIGHT + 1.5 * GAP
        left, top = area.centerx - (9 * across - GAP) / 2, area.y + 42
        for tile in TILES[:KINDS]:
            row, column = divmod(tile.kind, 9)
            place = FRect(left + column * across, top + row * down, _TILE, _TILE * TILE_HEIGHT)
            chosen = tile in self.chosen
            hovered = ui.zone(("tile", tile.name), place, partial(self._toggle, tile))
            ui.tile(tile, *place.topleft, _TILE, shade=PLAIN if chosen or hovered else FADED)
            if chosen:
                ui.outline(place.inflate(2, 2), GOLD, 3, 6)
                ui.dot(place.right - 8, place.bottom - 8, 11, GOLD)
                ui.icon("check", place.right - 8, place.bottom - 8, 15, DARK_INK)
        button = (left, top + 4 * down + 4, 9 * across - GAP, BUTTON)
        ui.button("check", button, tr("drill.check"), self._check if self.chosen else None, "primary", size=18)

    def _draw_answer(self, ui: Ui, area: FRect) -> None:
        extra = in_order(self.chosen - self._waits())
        missed = len(self._waits() - self.chosen)
        remarks = [
            *[Message("drill.waits.right", count=len(self.chosen))] * bool(self.right),
            *[Message("drill.waits.missed", count=missed)] * bool(missed),
            *[Message("drill.waits.extra", tiles=extra, count=len(extra))] * bool(extra),
        ]
        note = " ".join(map(pictured, remarks))
        y = area.y + draw_note(ui, note, *area.topleft, area.width, right=bool(self.right)) + GAP
        pitch = min(_ROW, (area.bottom - BUTTON - y) / MOST_WAITS)
        for completion in self.problem.completions:
            self._draw_completion(ui, FRect(area.x, y, area.width, pitch - GAP), completion)
            y += pitch
        self.draw_next(ui, FRect(area.centerx - 266, y, 532, BUTTON))

    def _draw_completion(self, ui: Ui, row: FRect, completion: Completion) -> None:
        found, score = completion.tile in self.chosen, completion.score
        ui.box(row, PANEL)
        ui.icon("check" if found else "close", row.x + 24, row.centery, 22, GAIN if found else LOSS)
        width = (row.height - 10) / TILE_HEIGHT
        ui.tile(completion.tile, row.x + 48, row.y + 5, width)
        x = row.x + 60 + width
        ui.text(tr(f"drill.wait.{completion.wait}.name"), x, row.centery - 10, BODY, bold=True, width=290)
        ui.text(tr(f"drill.wait.{completion.wait}.how"), x, row.centery + 12, SMALL, SOFT, width=290)
        groups = FRect(x + 306, row.y + 5, row.right - x - 306 - GAP, row.height - 10)
        draw_groups(ui, groups, score.groups, self.problem.hand.melds, score=score)

"""The left of the result screen: the hands that were shown, and one of them explained."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from mahjong_desktop.core.events import ShownHand
from mahjong_desktop.core.score import Line, Score
from mahjong_desktop.core.score_text import step_text
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import tr
from mahjong_desktop.core.tiles import Tiles
from mahjong_desktop.learn.book.articles import article_for
from mahjong_desktop.learn.overlay.preview import Preview
from mahjong_desktop.learn.payment_notes import evidence
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui.kit import palette
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import (
    BODY,
    GAP,
    GOLD,
    INK,
    NIGHT,
    RAISED,
    RULE,
    SKY,
    SMALL,
    SOFT,
    TINY,
)
from mahjong_desktop.ui.kit.prose import with_tiles
from mahjong_desktop.ui.panels import score_lines
from mahjong_desktop.ui.table.fixtures import wind_badge

HAND_ROW = 46
ZOOMS = (1.5, 1.3, 1.15, 1)  # a list of lines is drawn as large as fits
GUTTER, MEANING = 28, 64


def _arranged(ui: Ui, lines: Sequence[Line], width: float, room: float) -> tuple[float, list[Sequence[Line]]]:
    """The zoom and the columns: one if it fits, or else han beside fu, or points beside doubles."""
    for zoom in ZOOMS:
        with ui.zoomed(zoom):
            if score_lines.lines_height(ui, lines, width / zoom) * zoom <= room - MEANING * (zoom > 1):
                return zoom, [lines]
    changes = (place for place, line in enumerate(lines) if line.unit is not lines[0].unit)
    split = next(changes, (len(lines) + 1) // 2)
    return 1, [lines[:split], lines[split:]]


class ShownHands:
    def __init__(self, rules: Rules, table: Table, open_rule: Callable[[str], object]) -> None:
        assert table.result is not None
        self.rules, self.table, self.result, self._open_rule = rules, table, table.result, open_rule
        self.chosen = 0  # which of the hands is explained
        self._lit: Tiles = ()

    def draw(self, ui: Ui, area: FRect, names: Sequence[str], counted: Callable[[int], int]) -> None:
        """`counted` gives how much of an amount has been counted up so far."""
        result, y = self.result, area.y
        if not result.winners:
            y += self._draw_why_drawn(ui, area, names)
        if len(result.hands) == 1 and result.winners:
            self._draw_tiles(ui, FRect(area.x, y, area.width - 10, 62), result.hands[0], self._lit)
            y += 66
        else:
            for place, hand in enumerate(result.hands):
                self._draw_hand_row(ui, FRect(area.x, y, area.width - 10, HAND_ROW - 2), place, hand, names[hand.seat])
                y += HAND_ROW
        if result.winners and self.table.indicators:
            x = area.x
            for label, tiles in (("table.indicators", self.table.indicators), ("result.ura", result.ura_indicators)):
                if tiles:
                    x += ui.text(tr(label), x, y + 19, 13, SOFT) + GAP
                    x += ui.tiles(tiles, x, y + 4, 20) + 3 * GAP
            y += 38
        if result.hands and (score := result.hands[self.chosen].score):
            self._draw_score(ui, FRect(area.x, y + 4, area.width, area.bottom - y - 4), score, counted(score.total))

    def _draw_why_drawn(self, ui: Ui, area: FRect, names: Sequence[str]) -> float:
        """The reason, and the tiles behind it. Gives the height."""
        ending, width = self.result.ending, area.width - 10
        told = tr(f"rules.ending_why.{ending}")
        place = FRect(area.x, area.y + GAP, width, ui.paragraph_height(told, width, 18))
        hovered = ui.zone("ending", place, partial(self._open_rule, ending))
        ui.paragraph(told, *place.topleft, width, 18, SKY if hovered else INK)
        y = place.bottom + 2 * GAP
        for seat, tiles in evidence(self.table):
            row = FRect(area.x, y, width, HAND_ROW - 2)
            ui.box(row, NIGHT)
            self._draw_name(ui, row, seat, names[seat], "")
            score_lines.draw_groups(ui, FRect(row.x + 134, row.y + 3, row.width - 142, row.height - 6), (tiles,))
            y += HAND_ROW
        return y - area.y

    def _draw_name(self, ui: Ui, row: FRect, seat: int, name: str, state: str) -> None:
        wind_badge(ui, self.table.setup.winds[seat], row.x + 19, row.centery)
        ui.text(name, row.x + 36, row.centery - 8 * bool(state), SMALL, bold=True, width=92)
        ui.text(state, row.x + 36, row.centery + 10, TINY, GOLD)

    def _draw_tiles(self, ui: Ui, area: FRect, hand: ShownHand, lit: Tiles) -> None:
        player, score = self.table.players[hand.seat], hand.score
        groups = score.groups if score and score.groups else (hand.concealed,)
        dora = self.rules.dora_kinds(self.table)
        score_lines.draw_groups(ui, area, groups, player.melds, player.bonus, score=score, lit=lit, dora=dora)

    def _draw_hand_row(self, ui: Ui, row: FRect, place: int, hand: ShownHand, name: str) -> None:
        chosen = place == self.chosen and hand.score is not None
        hovered = hand.score is not None and ui.zone(("hand", place), row, partial(setattr, self, "chosen", place))
        ui.box(row, RAISED if chosen or (hovered and not ui.targets.by_keyboard) else NIGHT)
        if chosen:
            ui.outline(row, GOLD, 1.5)
        state = tr("result.winner") if hand.won else tr("table.ready") if hand.ready else ""
        self._draw_name(ui, row, hand.seat, name, state)
        tiles = FRect(row.x + 134, row.y + 3, row.width - (256 if hand.ready else 206), row.height - 6)
        self._draw_tiles(ui, tiles, hand, self._lit * chosen)
        if hand.ready:
            ui.text(tr("overlay.waits"), row.right - GAP, row.y + 8, 11, SOFT, align="right")
            waiting_on = tuple(wait.tile for wait in Preview(self.rules, self.table, hand.seat).waits)
            width = ui.snap(min(17, 104 / max(1, len(waiting_on))))
            ui.tiles(waiting_on, row.right - GAP - width * len(waiting_on), row.y + 16, width)
        if hand.score:
            total, colour = palette.number(hand.score.total), GOLD if hand.won else INK
            ui.text(total, row.right - GAP, row.centery, 18, colour, bold=True, align="right", width=60)

    def _draw_score(self, ui: Ui, area: FRect, score: Score, so_far: int) -> None:
        width = area.width - 14
        size = BODY + 1 if len(self.result.hands) == 1 else SMALL
        foot = max(62, 14 + sum(ui.paragraph_height(step_text(step), width - 220, size) for step in score.steps))
        with ui.scroll(("lines", self.chosen), (area.x - 6, area.y, area.width + 6, area.height - foot)) as scroll:
            zoom, columns = _arranged(ui, score.lines, width, area.height - foot - 12)
            height, hovered, pitch = 0.0, None, (width + GUTTER) / len(columns)
            with ui.zoomed(zoom):
                for place, (key, lines) in enumerate(zip(("line", "second_column"), columns, strict=False)):
                    cell = (area.x + place * pitch) / zoom, (scroll.top + 3) / zoom, (pitch - GUTTER) / zoom
                    tall, line = score_lines.draw_lines(ui, key, lines, *cell, self._open_rule)
                    height, hovered = max(height, tall * zoom), line or hovered
            if not score.lines:
                height = ui.paragraph(tr("result.nothing_scored"), area.x, scroll.top + GAP, width, BODY, SOFT) + GAP
            scroll.bottom += height + 6
        lit = hovered.tiles if hovered else ()
        ui.again |= lit != self._lit
        self._lit = lit
        y = min(area.y + height + 12, area.bottom - foot + 2)
        ui.rule(area.x, y, width, RULE)
        score_lines.draw_steps(ui, score, area.x, y + GAP, width - 220, self._open_rule, size)
        ui.text(
            score_lines.caption(score) or tr("result.total"), area.x + width, y + 18, size, align="right", width=216
        )
        ui.text(palette.number(so_far), area.x + width, y + 46, 34, GOLD, bold=True, align="right")
        if score.lines:
            self._draw_meaning(ui, FRect(area.x, y + foot + GAP, width, area.bottom - y - foot - GAP), hovered)

    def _draw_meaning(self, ui: Ui, area: FRect, line: Line | None) -> None:
        """The rule book's first words on the hovered line, if there is room."""
        article = article_for(self.rules.name, line.rule) if line else None
        text = with_tiles(article.paragraphs(self.rules)[0]) if article else tr("overlay.point_at_line")
        height = ui.paragraph_height(text, area.width - 3 * GAP, SMALL) + 12
        if height <= area.height:
            ui.box((*area.topleft, area.width, height), NIGHT)
            ui.paragraph(text, area.x + 12, area.y + 6, area.width - 3 * GAP, SMALL, INK if article else SOFT)

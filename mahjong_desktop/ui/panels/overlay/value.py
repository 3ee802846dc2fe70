"""The Score tab's account of a ready hand: each wait's value, and one of them worked out in full."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mahjong_desktop.core.score import Score
from mahjong_desktop.core.text import tr
from mahjong_desktop.core.tiles import Tile
from mahjong_desktop.learn.moment import Highlight
from mahjong_desktop.learn.overlay.preview import Outcome, Preview, Wait, Way
from mahjong_desktop.learn.payment_notes import rule_of, working
from mahjong_desktop.learn.why import wind_of
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.palette import (
    GAIN,
    GAP,
    GOLD,
    INK,
    LOSS,
    PANEL,
    RAISED,
    RULE,
    SMALL,
    SOFT,
    TINY,
    TITLE,
    number,
    signed,
)
from mahjong_desktop.ui.panels.overlay.column import NOTE, Column
from mahjong_desktop.ui.panels.score_lines import caption

Pick = tuple[Tile, Way]
_TILE, _ROW = 21, 33


def chosen_win(hand: Preview, wanted: Pick | None) -> tuple[Pick, Outcome] | None:
    """The win that was picked, or else the likeliest that is allowed."""
    wins = {(wait.tile, way): each for wait in hand.waits for way, each in wait.outcomes.items() if each}

    def unlikeliness(pick: Pick) -> tuple[bool, bool, bool, int]:
        tile, way = pick
        return way.self_drawn != bool(hand.furiten), way.riichi, not hand.left[tile.kind], -wins[pick].score.total

    pick = wanted if wanted in wins else min(wins, key=unlikeliness, default=None)
    return (pick, wins[pick]) if pick else None


def draw_waits(column: Column, hand: Preview, chosen: Pick | None, pick: Callable[[Pick], object]) -> None:
    """A row for each wait and a column for each way to win on it."""
    ui, ways = column.ui, list(hand.waits[0].outcomes)
    label = 58 if len(ways) > 2 else 84
    width, left = (column.width - label) / len(ways), column.x + label
    column.y += GAP
    if len(ways) > 2:
        for place, key in enumerate(("overlay.without_riichi", "overlay.with_riichi")):
            middle = left + (2 * place + 1) * width
            ui.text(tr(key), middle, column.y + 7, TINY, INK, bold=True, align="centre", width=2 * width - 4)
        column.y += 17
    ui.text(tr("overlay.waits"), column.x, column.y + 7, TINY, SOFT, width=label - 4)
    for place, way in enumerate(ways):
        name = tr(f"overlay.way.{hand.rules.name}.{'self_drawn' if way.self_drawn else 'discard'}")
        ui.text(name, left + (place + 0.5) * width, column.y + 7, TINY, SOFT, align="centre", width=width - 2)
    column.y += 18
    for wait in hand.waits:
        row = FRect(column.x, column.y, column.width, _ROW)
        column.y = row.bottom
        ui.tile(wait.tile, row.x, row.centery - _TILE * TILE_HEIGHT / 2, ui.snap(_TILE), shade=0 if wait.left else 2)
        left_text = tr("overlay.left", count=wait.left)
        ui.text(left_text, row.x + _TILE + 4, row.centery, TINY, INK if wait.left else LOSS, width=label - _TILE - 5)
        if ui.zone(("wait", wait.tile), row, focusable=False):
            column.lit = Highlight(kinds=1 << wait.tile.kind)
        for place, way in enumerate(ways):
            cell = FRect(left + place * width, row.y, width, _ROW).inflate(-3, -5)
            _draw_value(column, cell, hand, wait, way, chosen == (wait.tile, way), pick)


def _draw_value(
    column: Column, cell: FRect, hand: Preview, wait: Wait, way: Way, chosen: bool, pick: Callable[[Pick], object]
) -> None:
    ui, outcome = column.ui, wait.outcomes[way]
    if outcome is None or (hand.furiten and not way.self_drawn):
        word = tr("overlay.furiten" if hand.furiten and not way.self_drawn else "overlay.no_yaku")
        ui.text(word, *cell.center, TINY, LOSS, align="centre", width=cell.width + 1)
        return
    hovered = ui.zone(("value", wait.tile, way), cell, partial(pick, (wait.tile, way)))
    ui.box(cell, RAISED if hovered or chosen else PANEL, 6)
    if chosen:
        ui.outline(cell, GOLD, 1.5, 6)
    total = number(outcome.score.total)
    size = SMALL if ui.measure(total, SMALL, True) <= cell.width - GAP else TINY
    ui.text(total, *cell.center, size, GOLD if chosen else INK, bold=True, align="centre", width=cell.width - 3)


def draw_outcome(column: Column, hand: Preview, outcome: Outcome, title: str, exact: bool) -> None:
    """`exact` is for a win on offer now, whose discarder is known."""
    score = outcome.score
    column.heading(title, score.winning)
    column.lines("line", score.lines)
    draw_total(column, hand, score)
    _draw_payments(column, hand, outcome, exact)


def draw_total(column: Column, hand: Preview, score: Score) -> None:
    """With the arithmetic that leads to it."""
    ui = column.ui
    ui.rule(column.x, column.y + 3, column.width, RULE)
    area, _ = column.row("total", 44, score.limit or "scoring")
    taken = ui.text(number(score.total), area.right, area.centery + 2, TITLE, GOLD, bold=True, align="right")
    room = area.width - taken - GAP
    label = caption(score) or tr("result.total")
    parts = [label] if ui.measure(label, SMALL, True) <= room else label.split(" · ")
    for place, part in enumerate(parts):
        ui.text(part, area.x, area.centery + 3 + 17 * (place - (len(parts) - 1) / 2), SMALL, bold=True, width=room)
    column.steps(score)


def _draw_payments(column: Column, hand: Preview, outcome: Outcome, exact: bool) -> None:
    ui = column.ui
    column.heading(tr("overlay.receive"))
    for place, transfer in enumerate(outcome.transfers):
        if transfer.payer is None:
            payer = tr("result.pot")
        elif transfer.payer == outcome.loser and hand.guide.needs_yaku and not exact:
            payer = tr("overlay.discarder")
        else:
            payer = str(wind_of(hand.view, transfer.payer))
        area, _ = column.row(("payment", place), 23, rule_of(transfer))
        taken = ui.text(signed(transfer.amount), area.right, area.centery, SMALL, bold=True, align="right") + GAP
        x = area.x + max(48, ui.text(payer, area.x, area.centery, SMALL) + GAP)
        reason = str(working(transfer, hand.view, {hand.seat: outcome.score}))
        if ui.measure(reason, 11) > area.right - taken - x:
            reason = tr(f"score.transfer.{transfer.reason}")
        ui.text(reason, x, area.centery, TINY, SOFT, width=area.right - taken - x)
    if len(outcome.transfers) > 1:
        total = sum(transfer.amount for transfer in outcome.transfers)
        column.amount_row("sum", tr("result.total"), signed(total), None, GAIN)
    if any(line.rule in ("riichi", "double_riichi") for line in outcome.score.lines):
        column.y += 4
        column.note(tr("overlay.ura_may_add"), size=NOTE - 1)

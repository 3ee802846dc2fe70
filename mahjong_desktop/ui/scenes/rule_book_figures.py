"""The rule book's pictures of tiles, and its tables."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from mahjong_desktop.core.text import tr
from mahjong_desktop.core.tiles import SOUTH, WIND_NAMES, parse_tiles
from mahjong_desktop.learn.book.articles import Article
from mahjong_desktop.learn.book.figures import Grid, grid
from mahjong_desktop.learn.settlement import settle_scores
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BUTTON_STYLES, GAP, GOLD, INK, RAISED, SKY, SMALL, SOFT, TINY, WHITE
from mahjong_desktop.ui.panels.settlement_form import draw_settlement_arrows
from mahjong_desktop.ui.panels.verdict import FELT

_TILE, _BETWEEN, _TITLE = 36, 8, 28
_SETTLED = (20, 100, 10, 4)


def draw_pictures(ui: Ui, pictures: Mapping[str, str], x: float, y: float, width: float) -> float:
    """Cards of tiles with captions, in rows that fill the width. Gives the height."""
    tile, top = ui.snap(_TILE), y
    rows: list[list[tuple[str, list[str], float, float]]] = []
    for name, text in pictures.items():
        caption, groups = tr(f"book.picture.{name}"), text.split()
        span = tile * len(parse_tiles(text.replace("+", ""))) + _BETWEEN * (len(groups) - 1)
        needed = max(span, ui.measure(caption, SMALL)) + 3 * GAP
        if not rows or sum(card[3] + GAP for card in rows[-1]) + needed > width:
            rows.append([])
        rows[-1].append((caption, groups, span, needed))
    for row in rows:
        spare = (width + GAP - sum(card[3] + GAP for card in row)) / len(row)
        card = FRect(x, y, 0, tile * TILE_HEIGHT + 46)
        for caption, groups, span, needed in row:
            card.width = needed + spare
            ui.box(card, FELT)
            left = card.centerx - span / 2
            for group in groups:
                left += (
                    ui.tiles(parse_tiles(group.lstrip("+")), left, y + 12, tile, shade=3 * ("+" in group)) + _BETWEEN
                )
            ui.text(caption, card.centerx, card.bottom - 17, SMALL, align="centre")
            card.x = card.right + GAP
        y = card.bottom + GAP
    return y - top + GAP * bool(rows)


def draw_figure(
    ui: Ui, name: str, rules: Rules, article: Article, x: float, y: float, width: float, follow: Callable[[str], object]
) -> float:
    """Gives the height."""
    if name == "settlement":
        title = tr("book.figure.settlement", **dict(zip(WIND_NAMES, _SETTLED, strict=True)))
        arrows = FRect(0, y + _TITLE + GAP, 520, 300).move_to(centerx=x + width / 2)
        draw_settlement_arrows(ui, arrows, settle_scores(_SETTLED, SOUTH, max(_SETTLED)))
        height = arrows.height + GAP
    else:
        table = grid(name, rules)
        title, height = table.title, _draw_grid(ui, table, article, FRect(x, y + _TITLE, width, 0), follow)
    ui.text(title, x, y + 12, SMALL, GOLD, bold=True, width=width)
    return _TITLE + height


def _draw_grid(ui: Ui, table: Grid, article: Article, area: FRect, follow: Callable[[str], object]) -> float:
    first = max(ui.measure(row[0].text, SMALL) for row in table.rows) + 3 * GAP
    others = (area.width - first) / (len(table.rows[0]) - 1)
    y = area.y
    for number, row in enumerate(table.rows):
        height = 38 if any(cell.note for cell in row) else 30
        if number % 2:
            ui.box((area.x, y, area.width, height), RAISED, 6)
        for column, cell in enumerate(row):
            box = (
                FRect(area.x + first + (column - 1) * others, y, others, height)
                if column
                else FRect(area.x, y, first, height)
            )
            heading = not number or not column
            colour = SOFT if heading else INK
            if cell.rule == article.id:
                ui.box(box, BUTTON_STYLES["chosen"][0], 6)
                colour = WHITE
            elif cell.rule and ui.zone(("cell", cell.rule), box.inflate(-4, -4), partial(follow, cell.rule)):
                colour = SKY
            middle, room = box.centery - 8 * bool(cell.note), box.width - GAP
            ui.text(cell.text, box.centerx, middle, SMALL, colour, bold=not heading, align="centre", width=room)
            if cell.note:
                ui.text(cell.note, box.centerx, middle + 17, TINY, SOFT, align="centre", width=room)
        y += height
    return y - area.y

"""A score on screen: the hand in its groups, each line with its tiles, and the arithmetic."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

from pygame import FRect

from mahjong_desktop.core.melds import Meld
from mahjong_desktop.core.score import Line, Score, Unit
from mahjong_desktop.core.score_text import line_amount, line_name, step_text, summary
from mahjong_desktop.core.tiles import Tile, Tiles, mask_of
from mahjong_desktop.ui.art.tiles import ASPECT
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, GOLD, INK, RAISED, SKY, SMALL, SOFT, TINY

ROW = 29
_TILE = 17
_DORA = ("dora", "ura_dora")
_SMALL_UNITS = (Unit.POINTS, Unit.FU)


def draw_groups(
    ui: Ui,
    area: FRect,
    groups: Sequence[Tiles],
    melds: Sequence[Meld] = (),
    bonus: Tiles = (),
    *,
    score: Score | None = None,
    lit: Tiles = (),
    dora: int = 0,
) -> None:
    """A hand in its groups, as large as fits in `area`. The winning tile is ringed, and `lit` tiles are tinted.

    As at the table, a called set has one tile turned, and dora are gilded: the score's, and the kinds in `dora`.
    """
    dora |= _dora_in(score.lines) if score else 0
    runs = [*groups, *(meld.tiles for meld in melds), *([bonus] if bonus else [])]
    gaps = 0.25 * (len(runs) - 1) + 0.35 * (bool(melds) + bool(bonus))
    gaps += (ASPECT - 1) * sum(meld.is_open for meld in melds)
    width = ui.snap(min(area.height / TILE_HEIGHT, area.width / max(1, sum(map(len, runs)) + gaps)) - 0.5 / ui.scale)
    x, y = area.x, area.centery - width * TILE_HEIGHT / 2
    wanted, shaded = Counter(lit), set()
    # A run that the line names exactly is preferred to loose tiles that happen to be alike.
    for whole in (True, False):
        for number, run in enumerate(runs):
            if not whole or Counter(run) <= wanted:
                for place, tile in enumerate(run):
                    if wanted[tile] and (number, place) not in shaded:
                        wanted[tile] -= 1
                        shaded.add((number, place))
    ring = None
    for number, run in enumerate(runs):
        meld = melds[number - len(groups)] if len(groups) <= number < len(groups) + len(melds) else None
        x += 0.35 * width * (number in (len(groups), len(groups) + len(melds)))
        if score and number == score.winning_group and score.winning in run:
            ring = FRect(x + width * run.index(score.winning), y, width, width * TILE_HEIGHT)
        turned = None if not (meld and meld.is_open) else run.index(meld.called) if meld.called else 0
        for place, tile in enumerate(run):
            face: Tile | None = None if meld and not meld.is_open and place in (0, 3) and not tile.red else tile
            longer = ui.snap(width * ASPECT) - width if place == turned else 0
            shade = 3 if (number, place) in shaded else 0
            ui.tile(face, x, y + longer, width, int(place == turned), shade=shade, dora=_gilded(face, dora))
            x += width + longer
        x += ui.snap(0.25 * width)
    if ring:
        ui.outline(ring.inflate(4, 4), GOLD, 3, 6)


def _dora_in(lines: Sequence[Line]) -> int:
    return mask_of(tile.kind for line in lines if line.rule in _DORA for tile in line.tiles)


def _gilded(tile: Tile | None, dora: int) -> bool:
    return tile is not None and (tile.red or bool(dora >> tile.kind & 1))


def caption(score: Score) -> str:
    """The summary to set beside a total, or nothing if it would only repeat it."""
    return summary(score) if score.han or score.doubles or score.limit else ""


def _room_needed(ui: Ui, line: Line) -> float:
    texts = ui.measure(line_name(line), SMALL) + ui.measure(line_amount(line), SMALL, True)
    return texts + len(line.tiles) * _TILE + 3 * GAP


def _beside_name(ui: Ui, line: Line) -> float:
    """What the tiles and the amount take of a single row. The name is set as small as TINY to fit the rest."""
    return ui.measure(line_amount(line), SMALL, True) + GAP + (len(line.tiles) * _TILE + GAP if line.tiles else 0)


def _cells(ui: Ui, lines: Sequence[Line], x: float, y: float, width: float) -> Iterator[FRect]:
    for number, line in enumerate(lines):
        y += GAP / 2 * bool(number and line.unit is not lines[number - 1].unit)
        two_rows = ui.measure(line_name(line), TINY) > width - _beside_name(ui, line)
        cell = FRect(x, y, width, 2 * ROW - 2 if two_rows else ROW)
        yield cell
        y = cell.bottom


def lines_height(ui: Ui, lines: Sequence[Line], width: float) -> float:
    return max((cell.bottom for cell in _cells(ui, lines, 0, 0, width)), default=0)


def draw_lines(
    ui: Ui, key: Hashable, lines: Sequence[Line], x: float, y: float, width: float, open_rule: Callable[[str], object]
) -> tuple[float, Line | None]:
    """Gives the height, and the line that is hovered."""
    height, hovered = 0.0, None
    for number, (line, cell) in enumerate(zip(lines, _cells(ui, lines, x, y, width), strict=True)):
        height = cell.bottom - y
        if _draw_line(ui, (key, number), line, cell, open_rule):
            hovered = line
    return height, hovered


def _draw_line(ui: Ui, key: Hashable, line: Line, cell: FRect, open_rule: Callable[[str], object]) -> bool:
    hovered = ui.zone(key, cell.inflate(0, -2), partial(open_rule, line.rule))
    if hovered and not ui.targets.by_keyboard:
        ui.box(cell.inflate(GAP, 0), RAISED, 6)
    small, middle = line.unit in _SMALL_UNITS, cell.y + ROW / 2
    amount, name = ui.measure(line_amount(line), SMALL, True), line_name(line)
    # A name that needs the whole row sends the amount down beside the tiles.
    lowered = cell.height > ROW and ui.measure(name, TINY) > cell.width - amount - GAP
    level = cell.bottom - 14 if lowered else middle
    ui.text(line_amount(line), cell.right, level, SMALL, INK if small else GOLD, bold=True, align="right")
    beside = 0 if lowered else amount + GAP if cell.height > ROW else _beside_name(ui, line)
    ui.text(name, cell.x, middle, SMALL, SKY if hovered else INK, width=cell.width - beside)
    tile = ui.snap(min(_TILE, (cell.width - (amount + GAP) * lowered) / max(1, len(line.tiles)) - 0.6))
    if cell.height > ROW:
        left, top = cell.x, cell.y + ROW - 3
    else:
        spare = cell.width - _room_needed(ui, line)
        right = cell.right - amount - GAP - max(0, min(spare, 44 - amount))
        left, top = right - tile * len(line.tiles), middle - tile * TILE_HEIGHT / 2
    dora = _dora_in((line,))
    for place, each in enumerate(line.tiles):
        ui.tile(each, left + place * tile, top, tile, dora=_gilded(each, dora))
    return hovered


def draw_steps(
    ui: Ui,
    score: Score,
    x: float,
    y: float,
    width: float,
    open_rule: Callable[[str], object] | None = None,
    size: float = SMALL,
) -> float:
    """The arithmetic, written out. Gives its height."""
    top = y
    for number, step in enumerate(score.steps):
        area = (x, y, width, ui.paragraph_height(step_text(step), width, size))
        hovered = open_rule and ui.zone(("step", number), area, partial(open_rule, step.rule))
        y += ui.paragraph(step_text(step), x, y, width, size, SKY if hovered else SOFT)
    return y - top

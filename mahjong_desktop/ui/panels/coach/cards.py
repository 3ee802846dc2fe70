"""The coach's advice as words and pictures: a choice, a row of the ranking, and a choice beside a better one."""

from pygame import FRect

from mahjong_desktop.ai import coach
from mahjong_desktop.ai.advice import Advice
from mahjong_desktop.core.actions import Abort, Action, Declare, Discard, Win
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.core.tiles import Tiles
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui.kit import prose
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT, Canvas
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, GAIN, GAP, GOLD, INK, LOSS, SKY, SMALL, SOFT, TINY, Colour, signed
from mahjong_desktop.ui.table.announcements import meld_word
from mahjong_desktop.ui.table.painter import DIMMED, RISKY, SAFE

_COLUMNS = {"win": 106, "value": 50, "danger": 0}  # where each ends, from the right
_NUMBERS_WIDTH = 142
_ROW_HEAD, _USEFUL_INDENT, _USEFUL_TILE = 40, 54, 19
_USEFUL_LINE = _USEFUL_TILE * TILE_HEIGHT + 2
_COMPARISON_HEAD = 62


def _parts(rules: Rules, action: Action) -> tuple[Message, Tiles]:
    words = f"table.action.{rules.name}"
    match action:
        case Discard(tile, riichi=riichi):
            return Message(f"{words}.riichi" if riichi else "advice.choice.discard"), (tile,)
        case Declare(meld):
            return Message(f"{words}.{meld_word(meld)}"), meld.tiles
        case Win():
            return Message("advice.choice.win"), ()
    return Message(f"{words}.{'abort' if isinstance(action, Abort) else 'pass'}"), ()


def named(rules: Rules, action: Action) -> Message:
    """For use inside a sentence."""
    word, tiles = _parts(rules, action)
    return Message("advice.choice.with_tiles", word=word, tiles=tiles) if tiles else word


def why_first(rules: Rules, ranked: list[Advice]) -> Message:
    """How the best choice compares with the second."""
    reason = coach.reason(*ranked[:2])
    if not ranked[1:]:  # twins in the hand are one choice
        return reason
    other = named(rules, ranked[1].action)
    if is_level(ranked):
        return Message("advice.level", other=other)
    return Message("advice.against", other=other, reason=reason)


def is_level(ranked: list[Advice]) -> bool:
    return coach.is_as_good(ranked, ranked[1].action)


def draw_choice(ui: Canvas, rules: Rules, action: Action, area: FRect, size: float, colour: Colour = INK) -> None:
    """The word and its tiles, as large as the area allows."""
    word, tiles = _parts(rules, action)
    room = area.width * (0.6 if len(tiles) == 1 else 0.4 if tiles else 1)
    x = area.x + 5 + ui.text(str(word), area.x, area.centery, size, colour, bold=colour != INK, width=room)
    if tiles:
        width = min(area.height / TILE_HEIGHT, (area.right - x) / len(tiles))
        ui.tiles(tiles, x, area.centery - width * TILE_HEIGHT / 2, width)


def draw_column_heads(ui: Ui, right: float, y: float) -> None:
    for name, before in _COLUMNS.items():
        ui.text(tr(f"advice.column.{name}"), right - before, y, TINY, SOFT, align="right", width=46)
        ui.tip((right - before - 46, y - 10, 46, 20), tr(f"advice.column_tip.{name}"))


def _notes(advice: Advice, played: bool) -> str:
    notes = [tr("advice.played")] * played
    if advice.then:
        notes.append(prose.pictured(Message("advice.row.then", tile=advice.then)))
    notes += [tr(f"advice.row.{flag}") for flag in ("furiten", "no_yaku", "folds") if getattr(advice, flag)]
    return " · ".join(notes)


def _useful_lines(advice: Advice, width: float, ui: Canvas) -> list[Tiles]:
    tiles, each = tuple(tile for tile, _ in advice.useful), int((width - _USEFUL_INDENT) / ui.snap(_USEFUL_TILE))
    return [tiles[start : start + each] for start in range(0, len(tiles), each)]


def row_height(ui: Canvas, advice: Advice, width: float, played: bool) -> float:
    notes = _notes(advice, played)
    useful = len(_useful_lines(advice, width, ui)) * _USEFUL_LINE
    return _ROW_HEAD + useful + (ui.paragraph_height(notes, width, TINY) if notes else 0) + 4


def draw_row(ui: Canvas, rules: Rules, advice: Advice, area: FRect, best: bool, played: bool) -> None:
    head = FRect(area.x, area.y + 4, area.width - _NUMBERS_WIDTH, _ROW_HEAD - 7)
    draw_choice(ui, rules, advice.action, head, SMALL, GOLD if best else INK)
    danger = advice.danger
    figures = {
        "win": (f"{advice.win:.0%}", INK),
        "value": (signed(round(advice.value)), GOLD if best else INK),
        "danger": (f"{danger:.1%}", SOFT if danger < SAFE else GOLD if danger < RISKY else LOSS),
    }
    for name, (figure, colour) in figures.items():
        ui.text(figure, area.right - _COLUMNS[name], head.centery, SMALL, colour, align="right", width=50)
    y, unseen = area.y + _ROW_HEAD, dict(advice.useful)
    if advice.useful:
        distance = tr("advice.row.away", count=advice.shanten) if advice.shanten else tr("advice.row.ready")
        ui.text(distance, area.x, y + 6, TINY, SOFT if advice.shanten else GAIN, width=_USEFUL_INDENT - 3)
        ui.text(tr("advice.row.useful", count=advice.useful_copies), area.x, y + 21, TINY, width=_USEFUL_INDENT - 3)
    for line in _useful_lines(advice, area.width, ui):
        x = area.x + _USEFUL_INDENT
        for tile in line:
            x += ui.tiles((tile,), x, y, _USEFUL_TILE, shade=0 if unseen[tile] else DIMMED)
        y += _USEFUL_LINE
    if notes := _notes(advice, played):
        ui.paragraph(notes, area.x, y, area.width, TINY, SKY if played else SOFT)


def comparison_height(ui: Canvas, reason: Message, width: float) -> float:
    return _COMPARISON_HEAD + ui.paragraph_height(reason, width, SMALL)


def draw_comparison(ui: Canvas, rules: Rules, played: Action, best: Action, reason: Message, area: FRect) -> None:
    half = area.width / 2
    for x, label, action, colour in ((area.x, "played", played, INK), (area.x + half, "preferred", best, GOLD)):
        ui.text(tr(f"advice.{label}"), x, area.y + 9, TINY, SOFT)
        draw_choice(ui, rules, action, FRect(x, area.y + 20, half - GAP / 2, 38), BODY, colour)
    ui.paragraph(reason, area.x, area.y + _COMPARISON_HEAD, area.width, SMALL)

"""A scored hand outside a match, as the calculator and the rule book show it."""

from collections.abc import Callable, Hashable

from msgspec.structs import replace
from pygame import FRect

from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.score import Line
from mahjong_desktop.core.score_text import wind_name
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.learn.calculator import Verdict
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, GAP, GOLD, LARGE, PANEL, RULE, SMALL, SOFT, TITLE, number
from mahjong_desktop.ui.kit.targets import Command
from mahjong_desktop.ui.panels.payments import draw_transfers
from mahjong_desktop.ui.panels.score_lines import caption, draw_groups, draw_lines, draw_steps

FELT = (20, 74, 58)
_TOTAL_ROW, _ROOM_PER_TILE = 34, 36


def draw_working(
    ui: Ui, key: Hashable, verdict: Verdict, x: float, y: float, width: float, open_rule: Callable[[str], object]
) -> tuple[float, Line | None]:
    """The lines, the arithmetic and the total. Gives the height, and the line that is hovered."""
    score, top = verdict.score, y
    assert score is not None
    # In a narrow column a long run of tiles is only lit in the hand above, not pictured again.
    shown = [replace(line, tiles=()) if len(line.tiles) * _ROOM_PER_TILE > width else line for line in score.lines]
    height, hovered = draw_lines(ui, key, shown, x, y, width, open_rule)
    hovered = score.lines[shown.index(hovered)] if hovered else None
    y += height if score.lines else ui.paragraph(tr("result.nothing_scored"), x, y, width, SMALL, SOFT)
    ui.rule(x, y + GAP / 2, width, RULE)
    y += GAP + draw_steps(ui, score, x, y + GAP, width)
    total = ui.text(number(score.total), x + width, y + _TOTAL_ROW / 2, LARGE, GOLD, bold=True, align="right")
    label = caption(score) or tr("result.total")
    ui.text(label, x, y + _TOTAL_ROW / 2, BODY, bold=True, width=width - total - GAP)
    return y + _TOTAL_ROW - top, hovered


def _draw_payers(ui: Ui, verdict: Verdict, x: float, y: float, width: float) -> float:
    """Who would pay what. Gives the height."""
    names = [tr("calculator.discarder") if seat == verdict.discarder else wind_name(seat) for seat in SEATS]
    collected = sum(transfer.amount for transfer in verdict.transfers)
    ui.text(tr("calculator.who_pays"), x, y + 12, SMALL, GOLD, bold=True)
    ui.text(tr("calculator.collects", total=collected), x + width, y + 12, SMALL, bold=True, align="right")
    return 26 + draw_transfers(ui, verdict.transfers, names, x, y + 26, width)


def draw_verdict(
    ui: Ui, panel: FRect, verdict: Verdict, open_rule: Callable[[str], object], settle: Command | None
) -> None:
    """One rule set's side of the calculator. `settle` carries its score to the settlement."""
    name, hand, score = verdict.rules.name, verdict.hand, verdict.score
    ui.box(panel, PANEL, 12)
    x, width, hovered = panel.x + 14, panel.width - 28, None
    ui.text(tr(f"rules.name.{name}"), x, panel.y + 24, LARGE, bold=True)
    total, colour = (number(score.total), GOLD) if score else ("—", SOFT)
    ui.text(total, x + width, panel.y + 24, TITLE, colour, bold=True, align="right")
    groups = FRect(x, panel.y + 46, width, 40)
    top = groups.bottom + 6 if score else groups.top
    with ui.scroll(name, (panel.x + 4, top, panel.width - 6, panel.bottom - top - GAP)) as scroll:
        y = scroll.top + 2
        if score:
            height, hovered = draw_working(ui, name, verdict, x, y, width, open_rule)
            y += height
        if verdict.transfers:
            y += _draw_payers(ui, verdict, x, y, width)
        elif verdict.problem:
            y += ui.paragraph(verdict.problem, x, y, width)
        else:
            y += ui.paragraph(tr("calculator.did_not_win"), x, y, width, SMALL, SOFT)
        if verdict.waits:
            y += GAP + ui.paragraph(Message("calculator.waits", tiles=verdict.waits), x, y + GAP, width)
        if score and settle:
            ui.button("settle", (x, y + GAP, width, 30), tr("calculator.to_settlement"), settle, size=SMALL)
            y += 30 + GAP
        scroll.bottom = y + GAP / 2
    if hand and score:
        draw_groups(ui, groups, score.groups, hand.melds, hand.bonus, score=score, lit=hovered.tiles if hovered else ())

"""A scored hand outside a match, as the calculator and the rule book show it."""

from collections.abc import Callable, Hashable

from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.score import Line
from mahjong_desktop.core.score_text import summary, wind_name
from mahjong_desktop.core.text import tr
from mahjong_desktop.learn.calculator import Verdict
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, GAP, GOLD, LARGE, RULE, SMALL, SOFT, number
from mahjong_desktop.ui.panels.payments import draw_transfers
from mahjong_desktop.ui.panels.score_lines import draw_lines, draw_steps

FELT = (20, 74, 58)
_TOTAL_ROW = 34


def draw_working(
    ui: Ui, key: Hashable, verdict: Verdict, x: float, y: float, width: float, open_rule: Callable[[str], object]
) -> tuple[float, Line | None]:
    """The lines, the arithmetic and the total. Gives the height, and the line that is hovered."""
    score, top = verdict.score, y
    assert score is not None
    height, hovered = draw_lines(ui, key, score.lines, x, y, width, open_rule)
    y += height if score.lines else ui.paragraph(tr("result.nothing_scored"), x, y, width, SMALL, SOFT)
    ui.rule(x, y + GAP / 2, width, RULE)
    y += GAP + draw_steps(ui, score, x, y + GAP, width)
    total = ui.text(number(score.total), x + width, y + _TOTAL_ROW / 2, LARGE, GOLD, bold=True, align="right")
    ui.text(summary(score), x, y + _TOTAL_ROW / 2, BODY, bold=True, width=width - total - GAP)
    return y + _TOTAL_ROW - top, hovered


def draw_payers(ui: Ui, verdict: Verdict, x: float, y: float, width: float) -> float:
    """Who would pay what. Gives the height."""
    names = [tr("calculator.discarder") if seat == verdict.discarder else wind_name(seat) for seat in SEATS]
    collected = sum(transfer.amount for transfer in verdict.transfers)
    ui.text(tr("calculator.who_pays"), x, y + 12, SMALL, GOLD, bold=True)
    ui.text(tr("calculator.collects", total=collected), x + width, y + 12, SMALL, bold=True, align="right")
    return 26 + draw_transfers(ui, verdict.transfers, names, x, y + 26, width)

"""The wording of a score, shared by every screen and command."""

from mahjong_desktop.core.score import Line, Score, Step, Unit
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.core.tiles import WIND_NAMES


def wind_word(wind: int) -> Message:
    return Message(f"rules.wind.{WIND_NAMES[wind]}")


def wind_name(wind: int) -> str:
    return str(wind_word(wind))


def line_name(line: Line) -> str:
    return tr(f"score.line.{line.rule}")


def line_amount(line: Line) -> str:
    factor = 1 << line.amount if line.unit is Unit.DOUBLES else 1
    return tr(f"score.amount.{line.unit}", amount=line.amount, count=line.amount, factor=factor)


def step_text(step: Step) -> str:
    return tr(f"score.step.{step.rule}", result=step.result, **dict(zip("abc", step.operands, strict=False)))


def summary(score: Score) -> str:
    """Such as `3 han 30 fu`, `5 han 40 fu · Mangan` or `28 points × 4`."""
    parts = []
    if score.han:
        parts.append(tr("score.summary.han_fu", han=score.han, fu=score.fu))
    elif not score.yakuman:
        key = "score.summary.points_doubled" if score.doubles else "score.summary.points"
        parts.append(tr(key, points=score.points, factor=1 << score.doubles))
    if score.limit:
        parts.append(tr(f"score.limit.{score.limit}"))
    return " · ".join(parts)

"""The match so far, a hand to a row."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from mahjong_desktop.core.events import SEATS, HandEnded, Setup
from mahjong_desktop.core.text import tr
from mahjong_desktop.game import HandLog, table_after
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, GOLD, RAISED, RULE, SMALL, SOFT, colour_of_change, number, signed
from mahjong_desktop.ui.table.fixtures import hand_title

ROW = 30


class SheetRow(NamedTuple):
    setup: Setup
    result: HandEnded
    scores: tuple[int, ...]


def sheet_rows(logs: Sequence[HandLog]) -> list[SheetRow]:
    return [SheetRow(log.setup, log.result, table_after(log.events).scores) for log in logs if log.result]


def draw_sheet(ui: Ui, area: FRect, rules: Rules, names: Sequence[str], rows: Sequence[SheetRow]) -> None:
    titles = 122 if any(row.setup.counters for row in rows) else 78
    column = min(130, (area.width - titles - 132) / 4)
    rights = [area.right - 18 - (3 - seat) * column for seat in SEATS]
    for name, right in zip(names, rights, strict=True):
        ui.text(name, right, area.y + 14, SMALL, bold=True, align="right", width=column - 10)
    ui.rule(area.x, area.y + ROW, area.width, RULE)
    if not rows:
        ui.text(tr("result.no_hands"), area.centerx, area.y + 80, BODY, SOFT, align="centre")
        return
    with ui.scroll("sheet", (area.x, area.y + ROW + 2, area.width, area.height - 2 * ROW - 8)) as scroll:
        for place, (setup, result, scores) in enumerate(rows):
            middle = scroll.bottom + ROW / 2
            if place % 2:
                ui.box((area.x, scroll.bottom, area.width - 10, ROW), RAISED, 4)
            ui.text(title_with_counters(rules, setup), area.x + 8, middle, SMALL, width=titles)
            room = area.width - 4 * column - titles - 26
            ui.text(ending_name(rules, result), area.x + titles + 14, middle, SMALL, SOFT, width=room)
            for seat, right in enumerate(rights):
                change, won = scores[seat] - setup.scores[seat], seat in result.winners
                text = "★ " * won + signed(change)
                ui.text(text, right, middle, SMALL, colour_of_change(change), bold=won, align="right", width=column - 6)
            scroll.bottom += ROW
    ui.rule(area.x, area.bottom - ROW - 2, area.width, RULE)
    ui.text(tr("result.total"), area.x + 8, area.bottom - 13, BODY, bold=True)
    for total, right in zip(rows[-1].scores, rights, strict=True):
        ui.text(number(total), right, area.bottom - 13, BODY, GOLD, bold=True, align="right", width=column - 6)


def title_with_counters(rules: Rules, setup: Setup) -> str:
    title = hand_title(rules, setup)
    return tr("result.with_counters", hand=title, count=setup.counters) if setup.counters else title


def ending_name(rules: Rules, result: HandEnded) -> str:
    if not result.winners:
        return tr(f"rules.ending.{result.ending}")
    return tr(f"table.action.{rules.name}.{'win_self_drawn' if result.loser is None else 'win'}")

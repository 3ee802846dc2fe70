"""A stored match on screen: its row in the history, and its details."""

import time

from pygame import FRect

from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.text import tr
from mahjong_desktop.play.seats import display_name
from mahjong_desktop.storage.saved import Summary
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import (
    BODY,
    DARK_INK,
    GAP,
    INK,
    LARGE,
    LOSS,
    RULE,
    SKY,
    SMALL,
    SOFT,
    TINY,
    colour_of_change,
    number,
    signed,
)
from mahjong_desktop.ui.panels.charts import RANK_COLOURS, SEAT_COLOURS, draw_scores
from mahjong_desktop.ui.table.fixtures import hand_title


def date_text(seconds: float, with_time: bool = False) -> str:
    when = time.localtime(seconds)
    month = tr(f"history.month.{when.tm_mon}")
    day = tr("history.date", day=when.tm_mday, month=month, year=when.tm_year)
    return f"{day} {when.tm_hour:02}:{when.tm_min:02}" if with_time else day


def match_title(summary: Summary) -> str:
    rules = summary.rules
    return f"{tr(f'rules.name.{rules.name}')} · {tr(f'setup.rounds.{rules.name}_{rules.rounds}')}"


def _people(summary: Summary) -> list[int]:
    return [seat for seat in SEATS if not summary.players[seat].bot]


def _standing_of(summary: Summary) -> str:
    if summary.mode.state == "unfinished":
        return tr("history.waiting_at", hand=hand_title(summary.rules, summary.setup))
    return tr("history.hands", count=summary.hands)


def draw_damaged_row(ui: Ui, row: FRect, saved: float) -> None:
    ui.icon("warning", row.x + 32, row.centery, 26, LOSS)
    ui.text(tr("history.damaged"), row.x + 64, row.centery, BODY, LOSS)
    ui.text(date_text(saved, with_time=True), row.right - 14, row.centery - 11, SMALL, SOFT, align="right")


def draw_row(ui: Ui, row: FRect, summary: Summary, saved: float) -> None:
    people, mode = _people(summary), summary.mode
    if mode.state == "finished" and len(people) == 1:
        rank = next(standing.rank for standing in summary.standings if standing.seat in people)
        ui.dot(row.x + 32, row.centery, 20, RANK_COLOURS[rank - 1])
        ui.text(tr(f"result.rank.{rank}"), row.x + 32, row.centery, SMALL, DARK_INK, bold=True, align="centre")
    else:
        icon = {"unfinished": "pause", "finished": "check", "imported": "sheet"}[mode.state]
        ui.dot(row.x + 32, row.centery, 20, (38, 128, 96) if mode.state == "unfinished" else RULE)
        ui.icon(icon, row.x + 32, row.centery, 20)
    upper, lower, right = row.centery - 11, row.centery + 12, row.right - 14
    x = row.x + 64 + ui.text(match_title(summary), row.x + 64, upper, BODY, bold=True) + GAP
    if tag := "imported" if mode.state == "imported" else "practice" if mode.practice else None:
        label = tr(f"history.tag.{tag}")
        ui.box((x, upper - 10, ui.measure(label, TINY) + 14, 20), RULE, 10)
        ui.text(label, x + 7, upper, TINY, SKY)
    ui.text(date_text(saved, with_time=True), right, upper, SMALL, SOFT, align="right")
    room = right - ui.text(_standing_of(summary), right, lower, SMALL, SOFT, align="right") - row.x - 64 - 2 * GAP
    names = tr("result.and").join(display_name(summary.players, seat) for seat in people)
    ui.text(names or tr("history.bots_only"), row.x + 64, lower, SMALL, SOFT, width=room)


def draw_details(ui: Ui, area: FRect, summary: Summary) -> None:
    mode = summary.mode
    ui.text(match_title(summary), area.x, area.y + 12, LARGE, bold=True, width=area.width)
    marks = [tr(f"history.mode.{name}") for name in ("hidden", "timed") if getattr(mode, name)]
    ui.text(" · ".join([_standing_of(summary), *marks]), area.x, area.y + 40, SMALL, SOFT, width=area.width)
    y = area.y + 60
    for standing in summary.standings:
        seat, middle = standing.seat, y + 18
        ui.rule(area.x, y, area.width, RULE)
        ui.text(tr(f"result.rank.{standing.rank}"), area.x, middle, SMALL, SOFT)
        ui.dot(area.x + 44, middle, 5, SEAT_COLOURS[seat])
        level = summary.players[seat].bot
        name = display_name(summary.players, seat)
        right = area.right - 58 * (standing.result is not None)
        room = right - ui.text(number(standing.score), right, middle, BODY, bold=True, align="right") - area.x - 70
        used = ui.text(name, area.x + 58, middle, BODY, INK, bold=not level, width=room - 60 * bool(level))
        if level:
            ui.text(tr(f"rules.level.{level}"), area.x + 66 + used, middle + 1, TINY, SOFT)
        if standing.result is not None:
            colour = colour_of_change(standing.result)
            ui.text(signed(standing.result), area.right, middle, SMALL, colour, align="right", width=52)
        y += 36
    ui.rule(area.x, y, area.width, RULE)
    note = "practice" if mode.practice else "imported" if mode.state == "imported" else "secret" if mode.secret else ""
    bottom = area.bottom
    if note:
        text = tr(f"history.note.{note}")
        bottom -= ui.paragraph_height(text, area.width, SMALL)
        ui.paragraph(text, area.x, bottom, area.width, SMALL, SOFT)
    if len(summary.scores) > 1:
        ui.text(tr("history.scores_by_hand"), area.x, y + 24, SMALL, SOFT)
        chart = FRect(area.x, y + 42, area.width, min(320, bottom - y - 42 - GAP))
        draw_scores(ui, chart, summary.scores, next(iter(_people(summary)), 0))
    else:
        ui.text(tr("result.no_hands"), area.centerx, (y + bottom) / 2, SMALL, SOFT, align="centre")


def draw_nothing(ui: Ui, area: FRect, heading: str, text: str) -> None:
    """For a screen with nothing to show yet."""
    top = area.centery - 130
    for place in range(3):
        ui.tile(None, area.centerx - 78 + 54 * place, top, 48)
    ui.text(heading, area.centerx, top + 112, LARGE, bold=True, align="centre")
    ui.paragraph(text, area.centerx - 270, top + 136, 540, BODY, SOFT, align="centre")

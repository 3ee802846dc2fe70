"""The end of a match."""

from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.core.text import tr
from mahjong_desktop.play.seats import display_names
from mahjong_desktop.play.session import Session
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import (
    BODY,
    DARK_INK,
    GAP,
    GOLD,
    INK,
    LARGE,
    NIGHT,
    RULE,
    SMALL,
    SOFT,
    TITLE,
    colour_of_change,
    number,
    signed,
)
from mahjong_desktop.ui.panels.score_sheet import draw_sheet, sheet_rows
from mahjong_desktop.ui.scene import Scene

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App


class StandingsScene(Scene):
    is_dialog = True
    first_focus = "rematch"

    def __init__(self, app: "App", session: Session, table: Scene) -> None:
        super().__init__(app)
        self._session, self._table = session, table
        self._rows = sheet_rows(session.match.logs())
        app.sounds.play("match_end")

    def _rematch(self) -> None:
        session = self._session
        self._table.close()
        routes.start_match(self.app, session.rules, session.players, hidden=session.hidden, timed=session.timed)

    def _review(self) -> None:
        self._table.close()
        routes.show_replay(self.app, self._session.record(), self._session.bottom_seat, review=True)

    def draw(self, ui: Ui) -> None:
        session = self._session
        area = self.sheet(ui, tr("result.standings"), 1100, 580)
        names = display_names(session.players)
        for place, standing in enumerate(session.match.standings()):
            row = FRect(area.x, area.y + 8 + place * 98, 400, 88)
            ui.edged_box(row, NIGHT, RULE if place else GOLD, 12)
            ui.dot(row.x + 42, row.centery, 26, RULE if place else GOLD)
            rank = tr(f"result.rank.{standing.rank}")
            ui.text(rank, row.x + 42, row.centery, 18, INK if place else DARK_INK, bold=True, align="centre")
            level = session.players[standing.seat].bot
            ui.text(names[standing.seat], row.x + 82, row.centery - 11 * bool(level), LARGE, bold=True, width=170)
            if level:
                ui.text(tr(f"rules.level.{level}"), row.x + 82, row.centery + 16, SMALL, SOFT)
            x, y = row.right - 2 * GAP, row.centery - 12 * (standing.result is not None)
            ui.text(number(standing.score), x, y, TITLE, INK if place else GOLD, bold=True, align="right", width=126)
            if standing.result is not None:
                result = tr("result.with_bonus", result=signed(standing.result))
                ui.text(result, x, y + 32, BODY - 2, colour_of_change(standing.result), align="right")
        draw_sheet(
            ui, FRect(area.x + 424, area.y, area.width - 424, area.height - 76), session.rules, names, self._rows
        )
        entries = (("title", self._table.close), ("review", self._review), ("rematch", self._rematch))
        for place, (name, click) in enumerate(entries):
            cell = (area.centerx - 342 + place * 232, area.bottom - 48, 220, 48)
            ui.button(name, cell, tr(f"result.{name}"), click, "primary" if name == "rematch" else "plain", size=18)

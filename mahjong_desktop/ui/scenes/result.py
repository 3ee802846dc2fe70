"""The end of a hand: each scored hand explained, and who pays whom."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect

from mahjong_desktop.core.ruleset import Progress
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.learn.payment_notes import payment_notes
from mahjong_desktop.learn.why import outranked
from mahjong_desktop.play.seats import display_names
from mahjong_desktop.play.session import Session
from mahjong_desktop.records.native import Participant
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import (
    BODY,
    GAP,
    GOLD,
    INK,
    LARGE,
    RULE,
    SKY,
    SMALL,
    SOFT,
    TITLE,
)
from mahjong_desktop.ui.kit.targets import Command
from mahjong_desktop.ui.panels import payments
from mahjong_desktop.ui.panels.score_sheet import ending_name, title_with_counters
from mahjong_desktop.ui.panels.shown_hands import ShownHands
from mahjong_desktop.ui.scene import Scene
from mahjong_desktop.ui.scenes.confirm import ConfirmScene
from mahjong_desktop.ui.scenes.standings import StandingsScene
from mahjong_desktop.ui.table.motion import ease, pace

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

SIZE = (1128, 696)
LEFT_WIDTH = 690
MOST_NOTES = 2
RESULT_SECONDS = 5.0  # after which play that is only being watched goes on


class ResultScene(Scene):
    """For any finished table, in play or in a replay."""

    is_dialog = True
    first_focus = "next"

    def __init__(self, app: "App", rules: Rules, table: Table, players: Sequence[Participant], bottom: int) -> None:
        super().__init__(app)
        assert table.result is not None
        self.rules, self.table, self.result, self.players, self.bottom = rules, table, table.result, players, bottom
        self.hands = ShownHands(rules, table, self._open_rule)
        self._count_seconds = 5 * pace(app.settings).glide * bool(self.result.transfers)
        self._elapsed = 0.0
        self.unattended: Command | None = None  # what follows by itself, unless a click or key shows a reader
        self._shown_for = 0.0

    def update(self, seconds: float) -> bool:
        self._shown_for += seconds
        if self.unattended and self._shown_for >= RESULT_SECONDS:
            self.unattended()
        if self._elapsed >= self._count_seconds:
            return False
        if int(self._elapsed * 10) != int((self._elapsed + seconds) * 10):
            self.app.sounds.play("count")
        self._elapsed += seconds
        return True

    def pointer_pressed(self, event: Event) -> None:
        self._elapsed, self.unattended = self._count_seconds, None

    def key(self, event: Event) -> bool:
        self.unattended = None
        return False

    def _counted(self, amount: int) -> int:
        return (
            amount
            if self._elapsed >= self._count_seconds
            else round(amount * ease(self._elapsed / self._count_seconds))
        )

    def draw(self, ui: Ui) -> None:
        inner = self.panel(ui, *SIZE).inflate(-6 * GAP, -4 * GAP)
        names = display_names(self.players)
        self._draw_heading(ui, inner, names)
        left = FRect(inner.x, inner.y + 56, LEFT_WIDTH, inner.height - 116)
        right = FRect(left.right + 16, left.y, inner.right - left.right - 16, left.height)
        self.hands.draw(ui, left, names, self._counted)
        self._draw_payments(ui, right, names)
        ui.rule(inner.x, inner.bottom - 54, inner.width, RULE)
        self.draw_footer(ui, FRect(inner.x, inner.bottom - 44, inner.width, 44))

    def _open_rule(self, rule: str) -> None:
        routes.show_rules(self.app, self.rules, rule)

    def _draw_payments(self, ui: Ui, area: FRect, names: Sequence[str]) -> None:
        result = self.result
        arrows = FRect(*area.topleft, area.width, 288 if len(result.transfers) > 3 else 340)
        below = FRect(area.x - 6, arrows.bottom + 10, area.width + 20, area.bottom - arrows.bottom - 10)
        with ui.scroll("transfers", below) as scroll:
            top = scroll.top + 3
            for place, note in enumerate(self.notes(names)):
                height = ui.paragraph(note, area.x + 10, top, area.width - 10, 13, SOFT if place else INK)
                ui.box((area.x, top + 3, 3, height - 6), RULE if place else GOLD, 1)
                top += height + 4
            height, hovered = payments.draw_worked(ui, self.table, names, area.x, top + 2, area.width, self._open_rule)
            scroll.bottom = top + height + 2
        changes = [self._counted(change) for change in result.changes]
        totals = [
            end - whole + so_far for end, whole, so_far in zip(self.table.scores, result.changes, changes, strict=True)
        ]
        winds = self.table.setup.winds
        payments.draw_arrows(ui, arrows, result.transfers, names, winds, self.bottom, changes, totals, hovered)

    def notes(self, names: Sequence[str]) -> list[Message]:
        """What may surprise about these payments, the most surprising first."""
        return payment_notes(self.rules, self.table, names)[:MOST_NOTES]

    def draw_footer(self, ui: Ui, area: FRect) -> None:
        ui.button("next", (area.right - 180, area.y, 180, area.height), tr("menu.close"), self.close, "primary")

    def draw_progress(self, ui: Ui, area: FRect, progress: Progress) -> None:
        """Why the match goes on or ends."""
        reason = tr(f"rules.progress.{progress.reason}")
        height = ui.paragraph_height(reason, area.width, SMALL)
        told = FRect(area.x, area.centery - height / 2, area.width, height)
        rule = "rotation" if self.rules.east_pays_double else "match"
        hovered = ui.zone("progress", told, partial(self._open_rule, rule))
        ui.paragraph(reason, *told.topleft, told.width, SMALL, SKY if hovered else INK)

    def _draw_heading(self, ui: Ui, inner: FRect, names: Sequence[str]) -> None:
        result, middle = self.result, inner.y + 20
        x = inner.x + 16 + ui.text(ending_name(self.rules, result), inner.x, middle, TITLE + 4, GOLD, bold=True)
        title = title_with_counters(self.rules, self.table.setup)
        room = inner.right - x - 16 - ui.text(title, inner.right, middle + 3, BODY, SOFT, align="right")
        if result.winners:
            winners = tr("result.and").join(names[seat] for seat in result.winners)
            if result.loser is None:
                told = tr("result.self_drawn", winners=winners)
            else:
                robbed = self.table.offer and self.table.offer.kong
                told = tr(
                    "result.robbed" if robbed else "result.on_discard", winners=winners, loser=names[result.loser]
                )
            ui.text(told, x, middle + 3, LARGE, width=room)
        ui.rule(inner.x, inner.y + 46, inner.width, RULE)


class HandOverScene(ResultScene):
    """The result in a match that is being played, with what comes next."""

    def __init__(self, app: "App", session: Session, next_hand: Command, rewind: Command) -> None:
        super().__init__(app, session.rules, session.shown.view(), session.players, session.bottom_seat)
        self._session, self._next_hand, self._rewind = session, next_hand, rewind
        self.unattended = None if session.people else self._go_on

    def key(self, event: Event) -> bool:
        super().key(event)
        if rewinds := event.key == pygame.K_u and self._session.can_rewind:
            self._take_back()
        return bool(rewinds)

    def _take_back(self) -> None:
        self.close()
        self._rewind()

    def notes(self, names: Sequence[str]) -> list[Message]:
        answers = self._session.answered.items()
        beaten = (outranked(self.table, seat, self.result, action) for seat, action in answers)
        return [*[remark.text for remark in beaten if remark][:1], *super().notes(names)]

    def _go_on(self) -> None:
        self.close()
        if self._session.match.over:
            self.app.open(StandingsScene(self.app, self._session, self.app.scene))
        else:
            self._next_hand()

    def _ask_to_stop(self) -> None:
        self.app.open(ConfirmScene(self.app, Message("result.stop_question"), "result.stop", self._stop))

    def _stop(self) -> None:
        self._session.stop()
        self._go_on()

    def draw_footer(self, ui: Ui, area: FRect) -> None:
        match = self._session.match
        assert match.progress is not None
        entries = [("view_table", self.close)]
        if self.rules.may_stop_early and not match.over:
            entries.append(("stop", self._ask_to_stop))
        x = area.right - 180 - 148 * len(entries)
        if self._session.can_rewind:
            cell = (x - 52, area.y, 44, area.height)
            ui.button("undo", cell, "", self._take_back, icon="undo", tip=tr("table.tool.undo"))
        self.draw_progress(ui, FRect(area.x, area.y, x - area.x - 60, area.height), match.progress)
        for place, (name, click) in enumerate(entries):
            ui.button(name, (x + 148 * place, area.y, 140, area.height), tr(f"result.{name}"), click)
        label = tr("result.standings" if match.over else "result.next_hand")
        ui.button("next", (area.right - 180, area.y, 180, area.height), label, self._go_on, "primary", size=18)

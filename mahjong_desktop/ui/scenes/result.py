"""The end of a hand: each scored hand explained, and who pays whom."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Event, FRect

from mahjong_desktop.core.events import SEATS, ShownHand
from mahjong_desktop.core.score import Line, Score
from mahjong_desktop.core.score_text import summary
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.core.tiles import Tiles
from mahjong_desktop.learn.book.articles import article_for
from mahjong_desktop.learn.overlay.preview import Preview
from mahjong_desktop.learn.payment_notes import evidence, payment_notes
from mahjong_desktop.learn.why import outranked
from mahjong_desktop.play.seats import display_name
from mahjong_desktop.play.session import Session
from mahjong_desktop.records.native import Participant
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit import palette
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import (
    BODY,
    GAP,
    GOLD,
    INK,
    LARGE,
    NIGHT,
    RAISED,
    RULE,
    SKY,
    SMALL,
    SOFT,
    TINY,
    TITLE,
)
from mahjong_desktop.ui.kit.prose import with_tiles
from mahjong_desktop.ui.kit.targets import Command
from mahjong_desktop.ui.panels import payments, score_lines
from mahjong_desktop.ui.panels.score_sheet import ending_name
from mahjong_desktop.ui.scene import Scene
from mahjong_desktop.ui.scenes.standings import StandingsScene
from mahjong_desktop.ui.table.fixtures import hand_title, wind_badge
from mahjong_desktop.ui.table.motion import ease, pace

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

SIZE = (1128, 696)
LEFT_WIDTH = 690
HAND_ROW = 46
MOST_NOTES = 2
ROOMY = 1.3  # how much larger a short list of lines is drawn


class ResultScene(Scene):
    """For any finished table, in play or in a replay."""

    is_dialog = True
    first_focus = "next"

    def __init__(self, app: "App", rules: Rules, table: Table, players: Sequence[Participant], bottom: int) -> None:
        super().__init__(app)
        assert table.result is not None
        self.rules, self.table, self.result, self.players, self.bottom = rules, table, table.result, players, bottom
        self.chosen = 0  # which of the shown hands is explained
        self._lit: Tiles = ()
        self._count_seconds = 5 * pace(app.settings).glide * bool(self.result.transfers)
        self._elapsed = 0.0

    def update(self, seconds: float) -> bool:
        if self._elapsed >= self._count_seconds:
            return False
        if int(self._elapsed * 10) != int((self._elapsed + seconds) * 10):
            self.app.sounds.play("count")
        self._elapsed += seconds
        return True

    def pointer_pressed(self, event: Event) -> None:
        self._elapsed = self._count_seconds

    def _counted(self, amount: int) -> int:
        return (
            amount
            if self._elapsed >= self._count_seconds
            else round(amount * ease(self._elapsed / self._count_seconds))
        )

    def draw(self, ui: Ui) -> None:
        panel = ui.centred(*SIZE)
        ui.box(panel.inflate(2, 2), RULE, 15)
        ui.box(panel, palette.PANEL, 14)
        inner = panel.inflate(-6 * GAP, -4 * GAP)
        names = [display_name(self.players, seat) for seat in SEATS]
        self._draw_heading(ui, inner, names)
        left = FRect(inner.x, inner.y + 56, LEFT_WIDTH, inner.height - 116)
        right = FRect(left.right + 16, left.y, inner.right - left.right - 16, left.height)
        self._draw_hands(ui, left, names)

        self._draw_payments(ui, right, names)
        ui.rule(inner.x, inner.bottom - 54, inner.width, RULE)
        self.draw_footer(ui, FRect(inner.x, inner.bottom - 44, inner.width, 44))

    def _open_rule(self, rule: str) -> None:
        routes.show_rules(self.app, self.rules, rule)

    def _draw_payments(self, ui: Ui, area: FRect, names: Sequence[str]) -> None:
        result = self.result
        arrows = FRect(*area.topleft, area.width, 272)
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

    def _draw_heading(self, ui: Ui, inner: FRect, names: Sequence[str]) -> None:
        result, middle = self.result, inner.y + 20
        x = inner.x + 16 + ui.text(ending_name(self.rules, result), inner.x, middle, TITLE + 4, GOLD, bold=True)
        title = hand_title(self.rules, self.table.setup)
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

    def _draw_hands(self, ui: Ui, area: FRect, names: Sequence[str]) -> None:
        result, y = self.result, area.y
        if not result.winners:
            y += self._draw_why_drawn(ui, area, names)
        if len(result.hands) == 1 and result.winners:
            self._draw_tiles(ui, FRect(area.x, y, area.width - 10, 62), result.hands[0], self._lit)
            y += 66
        else:
            for place, hand in enumerate(result.hands):
                self._draw_hand_row(ui, FRect(area.x, y, area.width - 10, HAND_ROW - 2), place, hand, names[hand.seat])
                y += HAND_ROW
        if result.winners and self.table.indicators:
            x = area.x
            for label, tiles in (("table.indicators", self.table.indicators), ("result.ura", result.ura_indicators)):
                if tiles:
                    x += ui.text(tr(label), x, y + 19, 13, SOFT) + GAP
                    x += ui.tiles(tiles, x, y + 4, 20) + 3 * GAP
            y += 38
        if result.hands and (score := result.hands[self.chosen].score):
            self._draw_score(ui, FRect(area.x, y + 4, area.width, area.bottom - y - 4), score)

    def _draw_why_drawn(self, ui: Ui, area: FRect, names: Sequence[str]) -> float:
        """The reason, and the tiles behind it. Gives the height."""
        ending, width = self.result.ending, area.width - 10
        told = tr(f"rules.ending_why.{ending}")
        place = FRect(area.x, area.y + GAP, width, ui.paragraph_height(told, width, 18))
        hovered = ui.zone("ending", place, partial(self._open_rule, ending))
        ui.paragraph(told, *place.topleft, width, 18, SKY if hovered else INK)
        y = place.bottom + 2 * GAP
        for seat, tiles in evidence(self.table):
            row = FRect(area.x, y, width, HAND_ROW - 2)
            ui.box(row, NIGHT)
            self._draw_name(ui, row, seat, names[seat], "")
            score_lines.draw_groups(ui, FRect(row.x + 134, row.y + 3, row.width - 142, row.height - 6), (tiles,))
            y += HAND_ROW
        return y - area.y

    def _draw_name(self, ui: Ui, row: FRect, seat: int, name: str, state: str) -> None:
        wind_badge(ui, self.table.setup.winds[seat], row.x + 19, row.centery)
        ui.text(name, row.x + 36, row.centery - 8 * bool(state), SMALL, bold=True, width=92)
        ui.text(state, row.x + 36, row.centery + 10, TINY, GOLD)

    def _draw_tiles(self, ui: Ui, area: FRect, hand: ShownHand, lit: Tiles) -> None:
        player, score = self.table.players[hand.seat], hand.score
        groups = score.groups if score and score.groups else (hand.concealed,)
        score_lines.draw_groups(ui, area, groups, player.melds, player.bonus, score=score, lit=lit)

    def _draw_hand_row(self, ui: Ui, row: FRect, place: int, hand: ShownHand, name: str) -> None:
        chosen = place == self.chosen and hand.score is not None
        hovered = hand.score is not None and ui.zone(("hand", place), row, partial(setattr, self, "chosen", place))
        ui.box(row, RAISED if chosen or (hovered and not ui.targets.by_keyboard) else NIGHT)
        if chosen:
            ui.outline(row, GOLD, 1.5)
        state = tr("result.winner") if hand.won else tr("table.ready") if hand.ready else ""
        self._draw_name(ui, row, hand.seat, name, state)
        tiles = FRect(row.x + 134, row.y + 3, row.width - (256 if hand.ready else 206), row.height - 6)
        self._draw_tiles(ui, tiles, hand, self._lit * chosen)
        if hand.ready:
            ui.text(tr("overlay.waits"), row.right - GAP, row.y + 8, 11, SOFT, align="right")
            waiting_on = tuple(wait.tile for wait in Preview(self.rules, self.table, hand.seat).waits)
            width = ui.snap(min(17, 104 / max(1, len(waiting_on))))
            ui.tiles(waiting_on, row.right - GAP - width * len(waiting_on), row.y + 16, width)
        if hand.score:
            total, colour = palette.number(hand.score.total), GOLD if hand.won else INK
            ui.text(total, row.right - GAP, row.centery, 18, colour, bold=True, align="right", width=60)

    def _draw_score(self, ui: Ui, area: FRect, score: Score) -> None:
        width = area.width - 14
        foot = max(62, 21 * len(score.steps) + 14)
        with ui.scroll(("lines", self.chosen), (area.x - 6, area.y, area.width + 6, area.height - foot)) as scroll:
            zoom = ROOMY if len(score.lines) * score_lines.ROW * ROOMY < area.height - foot - 64 else 1
            with ui.zoomed(zoom):
                x, y = area.x / zoom, (scroll.top + 3) / zoom
                height, hovered = score_lines.draw_lines(ui, "line", score.lines, x, y, width / zoom, self._open_rule)
            height *= zoom
            if not score.lines:
                height = ui.paragraph(tr("result.nothing_scored"), area.x, scroll.top + GAP, width, BODY, SOFT) + GAP
            scroll.bottom += height + 6
        lit = hovered.tiles if hovered else ()
        ui.again |= lit != self._lit
        self._lit = lit
        y = min(area.y + height + 12, area.bottom - foot + 2)
        ui.rule(area.x, y, width, RULE)
        score_lines.draw_steps(ui, score, area.x, y + GAP, width - 220, self._open_rule)
        ui.text(summary(score), area.x + width, y + 16, SMALL, align="right", width=216)
        ui.text(palette.number(self._counted(score.total)), area.x + width, y + 44, 34, GOLD, bold=True, align="right")
        if score.lines:
            self._draw_meaning(ui, FRect(area.x, y + foot + GAP, width, area.bottom - y - foot - GAP), hovered)

    def _draw_meaning(self, ui: Ui, area: FRect, line: Line | None) -> None:
        """The rule book's first words on the hovered line, if there is room."""
        article = article_for(self.rules.name, line.rule) if line else None
        text = with_tiles(article.paragraphs(self.rules)[0]) if article else tr("overlay.point_at_line")
        height = ui.paragraph_height(text, area.width - 3 * GAP, SMALL) + 12
        if height <= area.height:
            ui.box((*area.topleft, area.width, height), NIGHT)
            ui.paragraph(text, area.x + 12, area.y + 6, area.width - 3 * GAP, SMALL, INK if article else SOFT)


class HandOverScene(ResultScene):
    """The result in a match that is being played, with what comes next."""

    def __init__(self, app: "App", session: Session, next_hand: Command) -> None:
        super().__init__(app, session.rules, session.shown.view(), session.players, session.bottom_seat)
        self._session, self._next_hand = session, next_hand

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

    def _stop(self) -> None:
        self._session.stop()
        self._go_on()

    def draw_footer(self, ui: Ui, area: FRect) -> None:
        match = self._session.match
        assert match.progress is not None
        entries = [("view_table", self.close)]
        if self.rules.may_stop_early and not match.over:
            entries.append(("stop", self._stop))
        x = area.right - 180 - 148 * len(entries)
        reason = tr(f"rules.progress.{match.progress.reason}")
        height = ui.paragraph_height(reason, x - area.x - GAP, SMALL)
        told = FRect(area.x, area.centery - height / 2, x - area.x - GAP, height)
        rule = "rotation" if self.rules.east_pays_double else "match"
        hovered = ui.zone("progress", told, partial(self._open_rule, rule))
        ui.paragraph(reason, *told.topleft, told.width, SMALL, SKY if hovered else INK)
        for place, (name, click) in enumerate(entries):
            ui.button(name, (x + 148 * place, area.y, 140, area.height), tr(f"result.{name}"), click)
        label = tr("result.standings" if match.over else "result.next_hand")
        ui.button("next", (area.right - 180, area.y, 180, area.height), label, self._go_on, "primary", size=18)

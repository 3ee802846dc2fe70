"""Four Yahoo scores in, and the settlement out."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.score_text import wind_name
from mahjong_desktop.core.text import Message, Refusal, tr
from mahjong_desktop.core.tiles import EAST
from mahjong_desktop.learn.settlement import Settlement, settlement
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.form import Form
from mahjong_desktop.ui.kit.palette import (
    BODY,
    GAP,
    GOLD,
    LOSS,
    PANEL,
    RULE,
    SMALL,
    SOFT,
    TINY,
    colour_of_change,
    signed,
)
from mahjong_desktop.ui.panels.payments import ROW, draw_arrows, draw_transfers
from mahjong_desktop.ui.table.fixtures import wind_badge

_FORM_WIDTH = 400


def draw_settlement_arrows(ui: Ui, area: FRect, result: Settlement) -> None:
    names = [wind_name(seat) + " ★" * (seat == result.winner) for seat in SEATS]
    draw_arrows(ui, area, result.transfers, names, SEATS, EAST, result.changes)


class SettlementForm:
    def __init__(self) -> None:
        self.scores = [""] * 4  # as typed, by wind
        self.winner = EAST

    def _clear(self) -> None:
        self.scores = [""] * 4

    def draw(self, ui: Ui, area: FRect, limit: str, change_limit: Callable[[str], object]) -> None:
        form = Form(ui, FRect(area.x, area.y, _FORM_WIDTH, area.height), 110)
        form.heading(tr("calculator.settle.scores"))
        for seat in SEATS:
            cell = form.row("")
            wind_badge(ui, seat, area.x + 13, cell.centery, 26)
            ui.text(wind_name(seat), area.x + 36, cell.centery)
            typed, following = partial(self.scores.__setitem__, seat), partial(ui.focus, ("score", (seat + 1) % 4))
            box = FRect(*cell.topleft, 140, cell.height)
            ui.entry(("score", seat), box, self.scores[seat], typed, hint="0", longest=9, confirm=following)
        for seat in SEATS:  # after all four scores, so that Tab runs down each column
            box = FRect(cell.x + 148, cell.y - (3 - seat) * (cell.height + GAP), cell.width - 148, cell.height)
            won = partial(setattr, self, "winner", seat)
            ui.toggle(("winner", seat), box, tr("result.winner"), seat == self.winner, won, off="quiet")
        cell = form.row(tr("calculator.limit"))
        ui.entry("limit", (*cell.topleft, 140, cell.height), limit, change_limit, longest=7)
        ui.button(
            "clear_scores", (cell.x + 148, cell.y, cell.width - 148, cell.height), tr("calculator.clear"), self._clear
        )
        form.heading(tr("calculator.settle.how"))
        for sentence in tr("calculator.settle.rules").splitlines():
            form.y += ui.paragraph(sentence, area.x, form.y, _FORM_WIDTH, SMALL, SOFT) + GAP

        panel = FRect(area.x + _FORM_WIDTH + 3 * GAP, area.y, area.width - _FORM_WIDTH - 3 * GAP, area.height)
        ui.box(panel, PANEL, 12)
        panel.inflate_ip(-6 * GAP, -4 * GAP)
        try:
            self._draw_result(ui, panel, settlement(self.scores, self.winner, limit))
        except Refusal as refusal:
            waiting = refusal.message.key == "calculator.winner_too_low" and not self.scores[self.winner]
            text = Message("calculator.settle.begin") if waiting else refusal.message
            ui.paragraph(
                text, panel.x, panel.centery - 20, panel.width, BODY, SOFT if waiting else LOSS, align="centre"
            )

    def _draw_result(self, ui: Ui, area: FRect, result: Settlement) -> None:
        names = [wind_name(seat) for seat in SEATS]
        arrows = FRect(0, area.y, min(area.width, 560), min(380, area.height - 280)).move_to(centerx=area.centerx)
        draw_settlement_arrows(ui, arrows, result)
        y = arrows.bottom + 2 * GAP
        sums = FRect(0, y, 420, 0).move_to(centerx=area.centerx)
        draw_transfers(ui, result.transfers, names, sums.x, y, sums.width)
        y += 6 * ROW + GAP
        ui.rule(sums.x, y - GAP / 2, sums.width, RULE)
        for seat in SEATS:
            middle, change = y + (seat + 0.5) * 26, result.changes[seat]
            own = (each for each in result.transfers if seat in (each.payer, each.payee))
            terms = "  ".join(signed(each.amount if each.payee == seat else -each.amount) for each in own)
            ui.text(names[seat], sums.x, middle, SMALL, bold=True)
            ui.text(terms + "  =", sums.right - 90, middle, SMALL, SOFT, align="right", width=270)
            colour = colour_of_change(change)
            ui.text(signed(change), sums.right, middle, BODY, colour, bold=True, align="right", width=84)
            if result.capped[seat]:
                capped = tr("calculator.settle.capped", limit=result.scores[seat])
                ui.text(capped, sums.right + GAP, middle, TINY, GOLD, width=area.right - sums.right + GAP)

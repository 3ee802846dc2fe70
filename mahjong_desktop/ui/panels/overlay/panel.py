"""The side panel's Score tab: what the hand is worth, now or after the move under the pointer."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import FRect

from mahjong_desktop.core.actions import Discard
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.learn import why
from mahjong_desktop.learn.moment import Highlight, Moment
from mahjong_desktop.learn.overlay.preview import Preview, Supposition, preview, supposed
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAIN, GAP, GOLD, INK, LARGE, LOSS, SMALL, SOFT, Colour
from mahjong_desktop.ui.panels.overlay import unfinished, value
from mahjong_desktop.ui.panels.overlay.column import Column
from mahjong_desktop.ui.table.announcements import meld_word

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

_TILE = 22


class OverlayPanel:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._hand: object = None  # that the picks below were made for
        self.discard: Discard | None = None
        self._win: value.Pick | None = None
        self._last: Preview | None = None  # whose goals were last asked for, since the tiles changed

    def _pick_discard(self, discard: Discard) -> None:
        self.discard = discard

    def _pick_win(self, pick: value.Pick) -> None:
        self._win = pick

    def draw(self, ui: Ui, area: FRect, moment: Moment) -> Highlight:
        now = preview(moment)
        if self._hand != (hand := (moment.seat, now.tiles)):
            self._hand, self.discard, self._win, self._last = hand, None, None, None
        if not now.dealt:
            return Highlight()
        with ui.scroll(("overlay", moment.seat), (area.x - 6, area.y - 4, area.width + 6, area.height + 8)) as scroll:
            open_rule = partial(routes.show_rules, self._app, moment.rules)
            column = Column(ui, area.x, scroll.top + 4, area.width - 14, open_rule)
            if moment.view.result:
                self._draw_ended(column, now)
            else:
                self._draw_hand(column, now, supposed(moment, self.discard), moment.considering is None)
            scroll.bottom = column.y + GAP
        return column.lit if moment.view.result else replace(column.lit, groups=now.groups)

    def _draw_ended(self, column: Column, now: Preview) -> None:
        assert now.view.result is not None
        self._draw_title(column, tr("overlay.over"), INK)
        shown = next((hand for hand in now.view.result.hands if hand.seat == now.seat), None)
        if shown and shown.score:
            column.lines("line", shown.score.lines)
            value.draw_total(column, now, shown.score)

    def _draw_hand(self, column: Column, now: Preview, supposition: Supposition, choosing: bool) -> None:
        hand, call, discard = supposition
        if hand.win:
            self._draw_title(column, tr("overlay.can_win"), GOLD)
            value.draw_outcome(column, hand, hand.win, tr("overlay.win_now"), exact=True)
            return
        declared = hand.player.riichi and hand.distance == 0
        title = tr("overlay.in_riichi") if declared else unfinished.distance_text(hand.distance)
        room = self._draw_move(column, supposition)
        self._draw_title(column, title, GAIN if hand.distance <= 0 else INK, room)
        if discard and choosing and len(now.ready_discards) > 1:
            self._draw_other_discards(column, now, discard)
        if call or not hand.waits:
            unfinished.draw_shape(column, hand)
        if call:
            unfinished.draw_trade(column, now, call)
        if hand.waits:
            self._draw_ready(column, hand, explain=not call)
        elif hand.distance < 0 and (remark := why.obstacle(hand)):
            column.alert(remark, LOSS)
        elif not call:
            unfinished.draw_useful(column, hand)
        if not call and (hand.losing_score or not hand.waits):
            unfinished.draw_earned(column, hand)
        unfinished.draw_goals(column, self._a_frame_late(column.ui, now) if hand is now else hand)

    def _a_frame_late(self, ui: Ui, now: Preview) -> Preview:
        """Another player's move already makes a long frame, so the search for goals waits for the next."""
        shown, self._last = self._last or now, now
        ui.again |= shown is not now
        return shown

    def _draw_title(self, column: Column, title: str, colour: Colour, taken: float = 0) -> None:
        column.ui.text(title, column.x, column.y + 17, LARGE, colour, bold=True, width=column.width - taken - GAP)
        column.y += 39

    def _draw_move(self, column: Column, supposition: Supposition) -> float:
        """The move that is supposed, at the right of the title or above it. Gives the width taken from the title."""
        ui, (hand, call, discard) = column.ui, supposition
        if call:
            word = tr(f"table.action.{hand.rules.name}.{meld_word(call.meld)}")
            if discard:
                told = Message("overlay.after_call_and", call=word, tiles=call.meld.tiles, discard=discard.tile)
            else:
                told = Message("overlay.after_call", call=word, tiles=call.meld.tiles)
            column.note(told, SOFT, SMALL)
        if call or not discard:
            return 0
        ui.tile(discard.tile, column.right - _TILE, column.y + 17 - _TILE * TILE_HEIGHT / 2, ui.snap(_TILE))
        label = ui.text(tr("overlay.after"), column.right - _TILE - 5, column.y + 18, 12, SOFT, align="right")
        return _TILE + 5 + label

    def _draw_other_discards(self, column: Column, now: Preview, shown: Discard) -> None:
        ui, discards = column.ui, now.ready_discards
        x = column.x + ui.text(tr("overlay.ready_by"), column.x, column.y + 14, 12, SOFT) + GAP
        if x + len(discards) * _TILE > column.right:
            x, column.y = column.x + 3, column.y + 26
        step = min(_TILE + 4, (column.right - x) / len(discards))
        for place, discard in enumerate(discards):
            width = ui.snap(step - 6)
            cell = FRect(x + place * step, column.y + 14 - width * TILE_HEIGHT / 2, width, width * TILE_HEIGHT)
            ui.tile(discard.tile, *cell.topleft, width)
            if ui.zone(("ready_by", discard.tile), cell, partial(self._pick_discard, discard)):
                column.lit = Highlight((discard.tile,))
            if discard == shown:
                ui.outline(cell.inflate(5, 5), GOLD, 2, 5)
        column.y += 30

    def _draw_ready(self, column: Column, hand: Preview, explain: bool) -> None:
        chosen = value.chosen_win(hand, self._win)
        value.draw_waits(column, hand, chosen[0] if chosen else None, self._pick_win)
        if hand.furiten:
            column.alert(hand.furiten, LOSS)
        if explain and (remark := why.no_yaku(hand) or why.no_riichi(hand)):
            column.alert(remark, LOSS if hand.lacks_yaku else SOFT)
        if chosen:
            (_, way), outcome = chosen
            title = f"overlay.if_you.{'self_drawn' if way.self_drawn else 'discard'}{'_riichi' * way.riichi}"
            value.draw_outcome(column, hand, outcome, tr(title), exact=False)

"""A recorded match on the table, from any seat."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace
from pygame import Event, FRect

from mahjong_desktop.core.events import SEATS, Drew
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message, Refusal, tr
from mahjong_desktop.learn.moment import Highlight, Moment
from mahjong_desktop.learn.overlay.guide import Remark
from mahjong_desktop.play.replay import Timeline, practice_players
from mahjong_desktop.records.native import Record
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.panels import transport
from mahjong_desktop.ui.panels.coach.panel import reproach
from mahjong_desktop.ui.panels.coach.review import ReviewPanel
from mahjong_desktop.ui.panels.side import SidePanel, split
from mahjong_desktop.ui.scene import Scene
from mahjong_desktop.ui.scenes.replay_result import ReplayResultScene
from mahjong_desktop.ui.table.board import Board
from mahjong_desktop.ui.table.layout import Seating
from mahjong_desktop.ui.table.motion import pace
from mahjong_desktop.ui.table.painter import Emphasis
from mahjong_desktop.ui.table.remarks import draw_remark
from mahjong_desktop.ui.table.waits import draw_waits

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

SHORTEST_BEAT = 0.12  # seconds, so that autoplay can be followed at any speed setting
_STEP_KEYS = {
    pygame.K_LEFT: ("move", -1),
    pygame.K_RIGHT: ("move", 1),
    pygame.K_UP: ("decision", -1),
    pygame.K_DOWN: ("decision", 1),
    pygame.K_PAGEUP: ("hand", -1),
    pygame.K_PAGEDOWN: ("hand", 1),
}


class ReplayScene(Scene):
    def __init__(self, app: "App", record: Record, seat: int = 0) -> None:
        super().__init__(app)
        self.record, self.seat = record, seat
        self.timeline = Timeline(record)
        self.position = 0
        self.open_hands = self.playing = False
        self.side = SidePanel(app, record.rules)
        self.side.tabs = ("score", "coach", "review", "rules")
        self.side.coach.judges_choices = False
        self._begin_review()
        self.board = Board(app, record.rules, record.players, self._view(), Seating(seat, seat))
        self.board.fit(app.ui, split(app.ui, self.side.showing)[0])
        self._show()

    def _begin_review(self) -> None:
        self.review = ReviewPanel(self)
        self.side.bodies["review"] = self.review.draw

    def _view(self) -> Table:
        return self.timeline.table(self.position).view(*(SEATS if self.open_hands else (self.seat,)))

    def _show(self, stepped: int = 0) -> None:
        """`stepped` is the direction of a single move, which glides; only a move forward is heard."""
        self.moment = self.timeline.moment(self.position, self.seat)
        self.side.coach.played = self.timeline.played(self.position, self.seat)
        self._remark: Message | None = None
        self._band_lit = Highlight()  # the band lies over the tiles, so what it points at is marked a frame later
        self._waited = 0.0
        event = self.timeline.event(self.position) if stepped > 0 else None
        self.board.show(self._view(), Seating(self.seat, self.seat), event, glide=bool(stepped))
        if stepped < 0 or self.position in self.review.mistakes:
            self.board.hush()

    # Moving about

    def seek(self, position: int) -> None:
        self.playing = False
        self._go(position)

    def _go(self, position: int) -> None:
        before, stops = self.position, self.timeline.stops
        self.position = max(0, min(self.timeline.last, position))
        if distance := self.position - before:
            self._show(distance if abs(distance) == 1 and stops[before].hand == stops[self.position].hand else 0)

    def step(self, unit: str, direction: int) -> None:
        if unit == "hand":
            self.seek(self.timeline.hand(self.position, direction))
        elif unit == "decision":
            self.seek(self.timeline.decision(self.position, self.seat, direction))
        elif direction > 0 and self.board.view.result:
            self.playing = False
            self.show_result()
        else:
            self.seek(self.position + direction)

    def toggle_autoplay(self) -> None:
        playing = not self.playing
        if playing and self.position == self.timeline.last:
            self.seek(0)
        self.playing = playing

    def view_from(self, seat: int) -> None:
        if seat != self.seat:
            self.seat = seat
            self.review.cancel()
            self._begin_review()
            self._show()

    def show_review(self) -> None:
        self.app.settings.side_panel = True
        self.side.choose("review")

    def step_to_mistake(self, direction: int) -> None:
        """Down or up the review's list, and round."""
        self.show_review()
        if listed := [*self.review.mistakes]:
            place = listed.index(self.position) + direction if self.position in listed else min(direction, 0)
            self.seek(listed[place % len(listed)])

    def toggle_hands(self) -> None:
        self.open_hands = not self.open_hands
        self.board.show(self._view(), self.board.seating, glide=False)

    def show_result(self) -> None:
        self.board.hush()
        self.app.open(ReplayResultScene(self.app, self))

    def next_hand(self) -> None:
        self.playing &= self.position < self.timeline.last
        self._go(self.position + 1)

    def practise(self) -> None:
        self.playing = False
        try:
            match = self.timeline.practice(self.position, self.seat)
        except Refusal as refusal:
            self.app.notices.post(refusal.message)
            return
        players = practice_players(self.record.players, self.seat)
        self.app.library.keep(routes.seat_match(self.app, match, players, practice=True))

    def update(self, seconds: float) -> bool:
        changed = self.board.update(seconds)
        if self.playing and not self.board.busy:
            changed |= self._play_on(seconds)
        changed |= self.side.update(self.moment)
        changed |= self.review.update(self.side.showing and self.side.tab == "review")
        if remark := self.side.coach.take_remark():
            self._remark, changed = remark, True
            self.board.hush()  # the seat's own call is announced in the same place
        return changed

    def _play_on(self, seconds: float) -> bool:
        self._waited += seconds
        beat = max(SHORTEST_BEAT, pace(self.app.settings).beat)
        if self._waited < beat * (1 if isinstance(self.timeline.event(self.position), Drew) else 0.5):
            return False
        self.show_result() if self.board.view.result else self.next_hand()
        return True

    def key(self, event: Event) -> bool:
        if event.key in _STEP_KEYS:
            self.step(*_STEP_KEYS[event.key])
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self.seek(0 if event.key == pygame.K_HOME else self.timeline.last)
        elif event.key == pygame.K_SPACE:
            self.toggle_autoplay()
        elif pygame.K_1 <= event.key <= pygame.K_4:
            self.view_from(self.board.view.setup.winds.index(event.key - pygame.K_1))
        elif event.key == pygame.K_v:
            self.toggle_hands()
        elif event.key == pygame.K_p:
            self.practise()
        elif event.key == pygame.K_r:
            self.show_review()
        elif event.key == pygame.K_n:
            self.step_to_mistake(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        else:
            return self.side.key(event, self.moment)
        return True

    def closed(self) -> None:
        self.review.cancel()

    # Drawing

    def draw(self, ui: Ui) -> None:
        board, (table_area, side_area) = self.board, split(ui, self.side.showing)
        board.fit(ui, table_area)
        board.draw_ground(ui)
        geometry, moment = board.geometry, self.moment
        transport.draw_transport(ui, geometry.buttons, self, self.review.mistakes)
        transport.draw_switches(ui, geometry.toggles, self)
        ui.button("leave", geometry.tools, "", self.close, "quiet", icon="close", tip=tr("replay.leave"))
        cell = (*geometry.more_tools.topleft, *geometry.tools.size)
        ui.button("panel", cell, "", self.side.toggle, "quiet", icon="panel", tip=tr("table.tool.panel"))
        for each in board.hand:
            if (discard := board.discard_of(each)) in moment.menu and ui.zone(("tile", each.key), each.area):
                moment = replace(moment, considering=discard)
        highlight = self.side.draw(ui, side_area, moment) | board.copies_pointed_at(ui)
        if mistake := self.review.mistakes.get(self.position):
            highlight |= Highlight(advised=mistake.best.action)
        played = board.key_of(self.side.coach.played) if highlight.advised else None
        board.draw_tiles(ui, Emphasis(highlight | self._band_lit, {played}, advised=board.key_of(highlight.advised)))
        lit = self._draw_band(ui, geometry.remarks, moment)
        ui.again |= lit != self._band_lit
        self._band_lit = lit
        board.draw_announcements(ui)

    def _caption(self) -> Message | None:
        at_end = self.position + 1 not in self.timeline.hand_positions(self.timeline.stops[self.position].hand)
        if self._remark:
            return self._remark
        if mistake := self.review.mistakes.get(self.position):
            return reproach(self.record.rules, mistake.action, mistake.best.action, mistake.cost, mistake.reason)
        return Message("records.differs.cut_off") if at_end else None

    def _draw_band(self, ui: Ui, area: FRect, moment: Moment) -> Highlight:
        """Above the controls: the way to the result, or a caption, or else the waits."""
        open_rule = partial(routes.show_rules, self.app, moment.rules)
        if self.board.view.result:
            cell = (area.right - 160, area.y + 2, 160, area.height - 4)
            ui.button("result", cell, tr("table.show_result"), self.show_result, "primary")
        elif caption := self._caption():
            draw_remark(ui, area, Remark(caption), open_rule)
        else:
            reason, lit = draw_waits(ui, area, moment, open_rule)
            if reason:
                draw_remark(ui, area.move(0, -area.height - 4), reason, open_rule)
            return lit
        return Highlight()

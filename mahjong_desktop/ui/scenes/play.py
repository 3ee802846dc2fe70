"""The table, with a match in play."""

from collections.abc import Hashable
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace
from pygame import Event, FRect

from mahjong_desktop.core import events
from mahjong_desktop.core.actions import PASS, WIN, Action
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.learn.moment import Highlight, Moment
from mahjong_desktop.play.clock import default_action
from mahjong_desktop.play.session import Session
from mahjong_desktop.storage.settings import Habits
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.panels.side import SidePanel, split
from mahjong_desktop.ui.scene import Scene
from mahjong_desktop.ui.scenes.confirm import ConfirmScene
from mahjong_desktop.ui.scenes.pause import PauseScene
from mahjong_desktop.ui.scenes.result import HandOverScene
from mahjong_desktop.ui.scenes.sheet import SheetScene
from mahjong_desktop.ui.table import buttons, trimmings
from mahjong_desktop.ui.table.board import Board
from mahjong_desktop.ui.table.hand_input import HandInput
from mahjong_desktop.ui.table.keyboard import Keyboard
from mahjong_desktop.ui.table.layout import Seating
from mahjong_desktop.ui.table.motion import pace
from mahjong_desktop.ui.table.tutor import Tutor

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

MOST_EVENTS_A_FRAME = 8


class PlayScene(Scene):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.board = Board(app, session.rules, session.players, session.table_view(), self._seating())
        self.side = SidePanel(app, session.rules)
        self.tutor = Tutor(app, self.board.seating.tray)
        self.hand = HandInput(app, self.board, self.attempt, self._rearranged)
        self.keyboard = Keyboard(self)
        self.moment: Moment | None = None  # of the seat whose hand is held up, if any
        self._seen: object = None
        self._result_shown = False
        self._last_tick = 0
        self._said_last = Highlight()  # remarks lie over the tiles, so what they point at is marked a frame later
        for seat in session.people:
            habits = self.habits(seat)
            session.automation[seat].auto_win = habits.auto_win_hidden if session.hidden else habits.auto_win
        self.board.fit(app.ui, self.areas(app.ui)[0])
        self.refresh(glide=False)

    def habits(self, seat: int) -> Habits:
        return self.app.settings.habits.setdefault(self.session.players[seat].name, Habits())

    def _seating(self) -> Seating:
        return Seating(self.session.bottom_seat, self.session.focus, len(self.session.people) > 1)

    # Following the session

    def update(self, seconds: float) -> bool:
        session, board = self.session, self.board
        self.keyboard.update(seconds)
        changed = board.update(seconds) | self._follow()
        session.beat = pace(self.app.settings).beat
        for _ in range(MOST_EVENTS_A_FRAME):
            if board.busy or (event := session.step(seconds)) is None:
                break
            self.refresh(event)
            changed, seconds = True, 0
        changed |= self._follow() | self._tick() | self.side.update(self.moment)
        if self.moment and (remark := self.side.coach.take_remark()):
            self.tutor.say(self.moment, remark)
            board.hush()  # the seat's own call is announced in the same place
            if self.app.ui.targets.by_keyboard and self.advised(self.moment):
                self.keyboard.refocus()
            changed = True
        if session.shown.result and not board.busy and not self._result_shown:
            self.hand_ended()
        return changed

    def _follow(self) -> bool:
        """Catch up with a change that came without an event."""
        if stale := self._seen != (self.session.revision, self.session.prompt):
            self.refresh()
        return stale

    def refresh(self, event: events.Event | None = None, glide: bool = True) -> None:
        session, seating, before = self.session, self._seating(), self.moment
        prompt, seat = session.prompt, seating.focus
        self._seen = (session.revision, prompt)
        own = None if seat is None else session.shown.view(seat)
        if event or not glide or seating != self.board.seating:
            sort = seat is None or self.habits(seat).auto_sort
            self.board.show(session.table_view(), seating, event, own=own, sort=sort, glide=glide)
        self.moment = (
            Moment(session.rules, own, seat, prompt.menu if prompt else ()) if own and seat is not None else None
        )
        if not before or before.seat != seat:
            self.tutor.forget()
            self._said_last = Highlight()
        if event:
            self.tutor.observe(session.shown, event, session.answered)
        if self.moment and session.people:
            self.tutor.follow(self.moment, event)
        self.hand.ask(self.question if prompt and PASS not in prompt.menu else None)
        if prompt and not session.hidden and buttons.choices(session.rules, session.shown, prompt, False):
            self.app.sounds.play("prompt")
        if prompt and self.app.ui.targets.by_keyboard and self.app.scenes[-1:] == [self]:
            self.keyboard.refocus()

    @property
    def question(self) -> Hashable:
        return self.session.revision

    def _tick(self) -> bool:
        clock, prompt = self.session.clock, self.session.prompt
        left = ceil(clock.decision) + ceil(clock.banks[prompt.seat]) if clock and prompt else 0
        changed, self._last_tick = left != self._last_tick, left
        if changed and 0 < left <= 3:
            self.app.sounds.play("tick")
        return changed

    def hand_ended(self) -> None:
        self._result_shown = True
        self.board.hush()
        self.app.open(HandOverScene(self.app, self.session, self.next_hand, self.rewind))

    def next_hand(self) -> None:
        self.session.next_hand()
        self.restart()

    def rewind(self) -> None:
        if self.session.can_rewind:
            self.session.rewind()
            self.restart()

    def restart(self) -> None:
        """The session has jumped to another position."""
        self._result_shown = False
        self.tutor.restart()
        self.side.coach.forget()
        self.refresh(glide=False)

    # Choices

    def attempt(self, action: Action) -> None:
        """Take the action, unless it is illegal or should be confirmed first."""
        moment = self.moment
        if moment is None or not moment.menu:
            return
        if action not in moment.menu:
            self.tutor.say(moment, moment.rules.why_not(moment.view, moment.seat, action))
            return
        warning = self.tutor.warning(moment, action)
        if WIN in moment.menu and action != WIN:
            warning = Message("table.passing_a_win")
        if warning:
            self.confirm(warning, action)
        else:
            self.submit(action)

    def confirm(self, warning: Message, action: Action) -> None:
        self.app.open(ConfirmScene(self.app, warning, "table.go_ahead", partial(self.submit, action)))

    def submit(self, action: Action) -> None:
        if self.moment:
            self.side.coach.chosen(self.moment, action)
        self.tutor.forget()
        self.session.answer(action)
        self.hand.raised = None
        self.board.skip()
        self.update(0)

    def take(self, choice: buttons.Choice) -> None:
        if choice.action is None:
            self.hand.picking_riichi = not self.hand.picking_riichi
            self.keyboard.refocus()
        else:
            self.attempt(choice.action)

    def choices(self) -> list[buttons.Choice]:
        session, prompt = self.session, self.session.prompt
        return buttons.choices(session.rules, session.shown, prompt, self.hand.picking_riichi) if prompt else []

    def let_go(self) -> None:
        """Pass, or drop the drawn tile. Never a win."""
        moment = self.moment
        if self.hand.picking_riichi:
            self.hand.picking_riichi = False
        elif moment and WIN in moment.menu:
            self.tutor.say(moment, Message("table.win_guarded"))
        elif moment and moment.menu and (PASS in moment.menu or moment.view.players[moment.seat].drawn):
            self.attempt(default_action(moment.menu))
        elif moment and moment.menu:
            self.tutor.say(moment, Message("table.no_drawn_tile"))

    def _rearranged(self) -> None:
        if self.moment:
            self.habits(self.moment.seat).auto_sort = False
            self.sort_changed()

    def sort_changed(self) -> None:
        if moment := self.moment:
            sort = self.habits(moment.seat).auto_sort
            self.board.show(self.board.view, self.board.seating, own=moment.view, sort=sort)

    # Input

    def pointer_pressed(self, event: Event) -> None:
        self.board.skip()
        if event.button == pygame.BUTTON_RIGHT:
            self.let_go()
        elif not self.session.prompt:
            self.session.hurry()

    def key(self, event: Event) -> bool:
        return self.keyboard.key(event) or self.side.key(event, self.moment)

    def escape(self) -> None:
        if self.hand.picking_riichi:
            self.hand.picking_riichi = False
        else:
            self.app.open(PauseScene(self.app, self))

    def show_sheet(self) -> None:
        self.app.open(SheetScene(self.app, self.session))

    # Drawing

    def areas(self, ui: Ui) -> tuple[FRect, FRect]:
        """The table's and the side column's."""
        return split(ui, self.side.showing)

    def draw_side(self, ui: Ui, area: FRect, moment: Moment | None) -> Highlight:
        return self.side.draw(ui, area, moment)

    def draw_controls(self, ui: Ui) -> None:
        if not self.tutor.covers_switches:
            trimmings.draw_toggles(ui, self)
        trimmings.draw_tools(ui, self)

    def advised(self, moment: Moment) -> Action | None:
        """The action whose button is ringed."""
        return self.side.coach.marks(moment).advised

    def draw(self, ui: Ui) -> None:
        self._follow()
        board, (table_area, side_area) = self.board, self.areas(ui)
        board.fit(ui, table_area)
        board.draw_ground(ui, self.session.waiting_for)
        geometry, moment = board.geometry, self.moment
        hovered = self.hand.offer(ui) if self.session.people else None
        advised = self.advised(moment) if moment else None
        room = trimmings.draw_clock(ui, geometry.buttons, self.session)
        choice, left = buttons.draw_choices(ui, room, self.choices(), self.question, self.take, advised)
        if self._result_shown:
            left = room.right - 200
            ui.button("result", (left, room.y, 200, room.height), tr("table.show_result"), self.hand_ended, "primary")
        self.draw_controls(ui)
        menu, button = moment.menu if moment else (), choice.action if choice else None
        if moment:
            moment = replace(moment, considering=button if choice else self.hand.considered(menu, hovered))
        highlight = self.draw_side(ui, side_area, moment)
        free = trimmings.draw_instruction(ui, self, FRect(room.x, room.y, left - room.x - 8, room.height))
        highlight |= self._said_last
        board.draw_tiles(ui, self.hand.emphasis(ui, menu, highlight, button, hovered))
        said = self.tutor.draw(ui, moment, geometry, free) if moment and self.session.people else Highlight()
        ui.again |= said != self._said_last
        self._said_last = said
        board.draw_announcements(ui)

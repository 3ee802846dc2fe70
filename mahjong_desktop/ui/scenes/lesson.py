"""One deal of a lesson, on the real table, with the lesson's card in the side column."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event, FRect

from mahjong_desktop.core import events
from mahjong_desktop.core.actions import Action, Menu
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.core.tiles import Tile
from mahjong_desktop.learn.lessons.run import LessonRun
from mahjong_desktop.learn.lessons.script import SIDES, opponent_move
from mahjong_desktop.learn.lessons.stored import Step, lesson
from mahjong_desktop.learn.moment import Highlight, Moment
from mahjong_desktop.play.session import Prompt, Session
from mahjong_desktop.records.native import Participant
from mahjong_desktop.storage.settings import Habits
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, GAP, GOLD, SKY
from mahjong_desktop.ui.kit.targets import Command
from mahjong_desktop.ui.panels.lesson_card import LessonCard, spoken
from mahjong_desktop.ui.panels.side import split
from mahjong_desktop.ui.scenes.play import PlayScene
from mahjong_desktop.ui.scenes.result import ResultScene
from mahjong_desktop.ui.table.board import Board
from mahjong_desktop.ui.table.geometry import LIFT, Geometry
from mahjong_desktop.ui.table.hand_input import HandInput
from mahjong_desktop.ui.table.layout import Placement, Seating
from mahjong_desktop.ui.table.painter import Emphasis
from mahjong_desktop.ui.table.tutor import Tutor

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

_UNUSED_KEYS = (pygame.K_h, pygame.K_o, pygame.K_u)  # the coach, hiding the card, and taking back


def open_lesson(app: "App", name: str) -> None:
    app.open(LessonScene(app, LessonRun(lesson(name))))


class LessonSession(Session):
    """Stands still while a step is read or answered, and asks for a move only when the step does."""

    def __init__(self, app: "App", run: LessonRun) -> None:
        self._run, deal = run, run.deal
        super().__init__(
            run.match(),
            [Participant("") if seat == deal.seat else Participant("", "easy") for seat in events.SEATS],
            app.executor,
            practice=True,
            choose=lambda level, rules, view, seat, menu: opponent_move(deal, view, seat, menu),
        )

    @property
    def due(self) -> Step | None:
        """The lesson's step, once the table has reached it."""
        step = self._run.step
        if self._run.finished:
            return None
        if step.at is None:
            reached = bool(super().prompt or self.shown.result)
        else:
            reached = self.shown.discards >= step.at if step.at else self.caught_up
        return step if reached else None

    @property
    def prompt(self) -> Prompt | None:
        return super().prompt if (step := self.due) and step.moves else None

    def step(self, seconds: float) -> events.Event | None:
        return None if self.due or self._run.finished else super().step(seconds)


class _SilentTutor(Tutor):
    """The card does the explaining, and the list of waits would give its answers away."""

    def __init__(self, app: "App", run: LessonRun) -> None:
        super().__init__(app)
        self._run = run

    def say(self, moment: Moment, remark: Message) -> None:
        self._run.hint = remark

    def draw(self, ui: Ui, moment: Moment, geometry: Geometry, free: FRect) -> Highlight:
        return Highlight()


class _LessonBoard(Board):
    """A won hand is shown whole, and unpaid until its result has been seen: the questions are about the payment."""

    def __init__(self, usual: Board, run: LessonRun) -> None:
        super().__init__(usual.app, usual.rules, usual.players, usual.view, usual.seating)
        self._run = run

    def show(self, view: Table, seating: Seating, event: events.Event | None = None, **options: Any) -> None:
        if view.result:
            view = options["own"] = self._run.as_shown(view)
        super().show(view, seating, event, **options)


class _PickingHand(HandInput):
    """On a step that asks for tiles to be clicked, a click answers it."""

    def __init__(self, scene: "LessonScene") -> None:
        super().__init__(scene.app, scene.board, scene.attempt, scene.sort_changed)
        self._scene = scene
        self.pointed: Placement | None = None

    def offer(self, ui: Ui) -> Placement | None:
        step = self._scene.showing
        self.pointed = super().offer(ui) if step and step.moves else None
        if step and step.picks:
            for each in self._scene.board.hand:
                pick = partial(self._scene.pick, each)
                # The second half of a double-click would put the tile down again.
                if ui.zone(("pick", step.name, each.key), each.area, pick, double_click=lambda: None):
                    self.pointed = each
        return self.pointed

    def emphasis(
        self, ui: Ui, menu: Menu, highlight: Highlight, button: Action | None, hovered: Placement | None
    ) -> Emphasis:
        emphasis = super().emphasis(ui, menu, highlight, button, hovered)
        return emphasis._replace(lifted=self._scene.picked) if self._scene.picked else emphasis


class LessonScene(PlayScene):
    session: LessonSession
    hand: _PickingHand

    def __init__(self, app: "App", run: LessonRun) -> None:
        self.run, self._deal = run, run.deal
        self.showing: Step | None = None  # on the card
        self.picked: dict[Hashable, Tile] = {}
        self._to_focus: Hashable = None  # given as it is next drawn: until then focus goes to the screen before
        self._card = LessonCard(app, run, self._answered, self._open)
        super().__init__(app, LessonSession(app, run))
        self.board = _LessonBoard(self.board, run)
        self.tutor, self.hand = _SilentTutor(app, run), _PickingHand(self)
        self.refresh(glide=False)

    def habits(self, seat: int) -> Habits:
        return Habits()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        step = self.session.due
        if step is self.showing or (step and self.session.shown.result and self.board.busy):
            return changed
        self.showing = step
        if step and step.result:
            self.app.open(LessonResultScene(self, self._answered))
        elif step and not step.moves:
            first_tile = ("pick", step.name, self.board.hand[0].key)
            self._to_focus = first_tile if step.picks else self._card.first_key
        return True

    def hand_ended(self) -> None:
        """The result waits for its step."""

    def attempt(self, action: Action) -> None:
        session, prompt = self.session, self.session.prompt
        if prompt is None:
            return
        self.hand.raised, self.hand.picking_riichi = None, False
        if action not in prompt.menu:
            self.run.hint = session.rules.why_not(session.shown, prompt.seat, action)
        elif self.run.move(action, session.shown):
            session.answer(action)
            self._answered()

    def pick(self, placement: Placement) -> None:
        assert placement.tile is not None
        if self.picked.pop(placement.key, None) is None:
            self.picked[placement.key] = placement.tile
            if not self.run.pick(tuple(self.picked.values())):
                self.picked = {}
                self._answered()

    def _answered(self) -> None:
        run, settings = self.run, self.app.settings
        if run.deal is not self._deal:
            self.close()
            self.app.open(LessonScene(self.app, run))
            return
        if run.finished and run.lesson.name not in settings.lessons_done:
            settings.lessons_done.append(run.lesson.name)
            self.app.save_settings()
        if run.finished or run.ruled_out:
            self._to_focus = self._card.first_key
        if self.session.shown.result:
            self.refresh(glide=False)
        self.update(0)

    def _open(self, name: str | None) -> None:
        """Leave for another lesson, or for the list."""
        self.close()
        if name:
            open_lesson(self.app, name)

    def key(self, event: Event) -> bool:
        return event.key in _UNUSED_KEYS or super().key(event)

    # Drawing

    def areas(self, ui: Ui) -> tuple[FRect, FRect]:
        return split(ui, True)

    def advised(self, moment: Moment) -> Action | None:
        return None if self.hand.picking_riichi else self.run.advised(moment.menu)

    def draw_controls(self, ui: Ui) -> None:
        ui.button("menu", self.board.geometry.tools, "", self.escape, "quiet", icon="menu", tip=tr("table.tool.menu"))

    def draw_side(self, ui: Ui, area: FRect, moment: Moment | None) -> Highlight:
        pointed = self._card.draw(ui, area, self.showing, self.session.shown)
        return pointed | self.run.highlight(moment.view, moment.menu) if moment and self.showing else pointed

    def draw(self, ui: Ui) -> None:
        if self._to_focus:
            ui.focus(self._to_focus)
            self._to_focus = None
        super().draw(ui)
        if self.showing and self.showing.spot:
            ui.outline(self._spot(self.showing.spot).inflate(10, 10), SKY, 3, 12)
        # A lesson's rings have the usual colour of focus, so the keyboard's tile needs another.
        if ui.targets.by_keyboard and (each := self.hand.pointed):
            ui.outline(each.area.move(0, -LIFT * (each.key in self.picked)).inflate(6, 6), GOLD, 4)

    def _spot(self, name: str) -> FRect:
        geometry, hand = self.board.geometry, self.board.hand
        return {
            **dict(zip(SIDES, geometry.plates, strict=True)),
            "hand": hand[0].area.union(hand[-1].area),
            "centre": geometry.centre.inflate(-8, -8),
            "indicators": FRect(*geometry.counters.topleft, geometry.counters.width, 88),
        }[name]


class LessonResultScene(ResultScene):
    """The usual result screen, with the step's words along its foot."""

    def __init__(self, table: LessonScene, then: Command) -> None:
        session = table.session
        super().__init__(table.app, session.rules, session.shown.view(), session.players, session.bottom_seat)
        self._run, self._then = table.run, then

    def escape(self) -> None:
        self.close()
        self._run.advance()
        self._then()

    def draw_footer(self, ui: Ui, area: FRect) -> None:
        text, width = spoken(self._run.wording("text")), area.width - 180 - 2 * GAP
        ui.paragraph(text, area.x, area.centery - ui.paragraph_height(text, width, BODY) / 2, width, BODY, GOLD)
        ui.button("next", (area.right - 180, area.y, 180, area.height), tr("lessons.next"), self.escape, "primary")

"""Help on the table itself: the waits and their badges, remarks on what happened, and warnings."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.core.actions import Action
from mahjong_desktop.core.events import Discarded, Event
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message
from mahjong_desktop.learn import why
from mahjong_desktop.learn.moment import Highlight, Moment
from mahjong_desktop.learn.overlay.guide import Remark
from mahjong_desktop.learn.overlay.preview import preview
from mahjong_desktop.learn.warnings import warning
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.panels.coach.panel import NO_CHOICE
from mahjong_desktop.ui.table.geometry import Geometry
from mahjong_desktop.ui.table.remarks import draw_remark
from mahjong_desktop.ui.table.waits import draw_waits, has_waits

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

NARROWEST = 400  # in less, a remark beside the buttons would grow into the row above


class Tutor:
    def __init__(self, app: "App", tray: bool = False) -> None:
        """With a `tray`, the bottom seat's row lies in the usual place for remarks, so they go elsewhere."""
        self._app, self._tray = app, tray
        self.remark: Remark | None = None
        self.covers_switches = False
        self._told: set[tuple[int, str]] = set()  # routine remarks made to each seat in this hand
        self._owed: dict[int, Remark] = {}  # to seats whose hands were not held up at the time

    def observe(self, view: Table, event: Event, answered: dict[int, Action]) -> None:
        """`event` has just led to `view`, of which only the public part is read. `answered` is each last choice."""
        for seat, action in answered.items():
            if remark := why.outranked(view, seat, event, action):
                self._owed[seat] = remark

    def follow(self, moment: Moment, event: Event | None) -> None:
        """Called for every position that the seat is shown, however briefly."""
        choice_has_come = moment.menu and self.remark and self.remark.text == NO_CHOICE
        if choice_has_come or (isinstance(event, Discarded) and event.seat == moment.seat):
            self.remark = None
        now = preview(moment)
        found = (self._owed.pop(moment.seat, None), why.obstacle(now), why.odd_opener(moment.view, moment.seat))
        for remark in filter(None, found):
            if not remark.routine:
                self.remark = remark
                return
            told = (moment.seat, repr(remark.text.values.get("reason", remark.text)))
            if self._app.settings.warnings and told not in self._told and (not self.remark or self.remark.routine):
                self._told.add(told)
                self.remark = remark
                return

    def forget(self) -> None:
        """The seat has acted, or another seat's hand is shown."""
        self.remark = None

    def restart(self) -> None:
        """Another hand or position is shown."""
        self.remark, self._told, self._owed = None, set(), {}

    def say(self, moment: Moment, remark: Message) -> None:
        """Show a sentence until the seat next acts: why a move was refused, or the coach's word."""
        self.remark = Remark(remark)

    def warning(self, moment: Moment, action: Action) -> Message | None:
        """What to ask the player to confirm before this action, if anything."""
        return warning(preview(moment), action) if self._app.settings.warnings else None

    def draw(self, ui: Ui, moment: Moment, geometry: Geometry, free: FRect) -> Highlight:
        """`free` is what the buttons leave of their band."""
        open_rule = partial(routes.show_rules, self._app, moment.rules)
        asked, lit = draw_waits(ui, free, moment, open_rule)
        remark = asked or self.remark
        cornered = bool(remark) and self._tray and (has_waits(moment) or free.width < NARROWEST)
        ui.again |= cornered != self.covers_switches
        self.covers_switches = cornered
        if remark is None:
            return lit
        place = geometry.corner if cornered else free if self._tray else geometry.remarks
        draw_remark(ui, place, remark, open_rule, None if asked else self.forget)
        return lit | remark.points_at

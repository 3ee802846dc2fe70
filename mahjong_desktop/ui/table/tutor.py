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
from mahjong_desktop.learn.overlay.preview import preview, supposed
from mahjong_desktop.learn.warnings import warning
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, GOLD, NIGHT, RAISED, SMALL
from mahjong_desktop.ui.table.waits import draw_waits

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

NARROWEST = 400


class Tutor:
    def __init__(self, app: "App", tray: bool = False) -> None:
        """With a `tray`, the bottom seat's row lies where remarks go."""
        self._app, self._tray = app, tray
        self.remark: Remark | None = None
        self._told: set[tuple[int, str]] = set()  # routine remarks made to each seat in this hand
        self._owed: dict[int, Remark] = {}  # to seats whose hands were not held up at the time

    def observe(self, view: Table, event: Event, answered: dict[int, Action]) -> None:
        """`event` has just led to `view`, of which only the public part is read. `answered` is each last choice."""
        for seat, action in answered.items():
            if remark := why.outranked(view, seat, event, action):
                self._owed[seat] = remark

    def follow(self, moment: Moment, event: Event | None) -> None:
        """Called for every position that the seat is shown, however briefly."""
        if isinstance(event, Discarded) and event.seat == moment.seat:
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

    def draw(self, ui: Ui, moment: Moment, remarks: FRect, waits: FRect) -> Highlight:
        """A remark may grow upwards from the foot of `remarks`. `waits` is what the buttons leave free."""
        open_rule = partial(routes.show_rules, self._app, moment.rules)
        remark, lit = self.remark, Highlight()
        if not moment.view.result and preview(moment).dealt:
            asked, lit = draw_waits(ui, waits, supposed(moment), open_rule)
            remark = asked or remark
        if remark is None:
            return lit
        card = remarks.copy()
        strip = preview(moment).dealt and supposed(moment).hand.waits
        if self._tray and not strip and waits.width >= NARROWEST:
            card = waits.copy()
        elif self._tray:
            card.inflate_ip(0, 12)  # to hide the row whole, and not in part
        width = card.width - 2 * GAP - 28
        height = ui.paragraph_height(remark.text, width, SMALL) + 6
        card.update(card.x, min(card.y, card.bottom - height), card.width, max(card.height, height))
        hovered = remark.rule and ui.zone("remark", card, partial(open_rule, remark.rule), focusable=False)
        ui.box(card, RAISED if hovered else NIGHT)
        ui.box((card.x, card.y + 4, 3, card.height - 8), GOLD, 1)
        ui.paragraph(remark.text, card.x + 12, card.centery - height / 2 + 3, width, SMALL)
        close = FRect(card.right - 28, card.centery - 13, 26, 26)
        ui.zone("dismiss", close, self.forget, focusable=False)
        ui.icon("close", *close.center, 14)
        return lit | remark.points_at

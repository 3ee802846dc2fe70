"""The list of stored matches."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, get_args

import pygame
from pygame import Event, FRect

from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.records.native import Record
from mahjong_desktop.storage.matches import Entry, Page, Slot
from mahjong_desktop.storage.saved import State, Summary
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.controls import Scroll, Ui
from mahjong_desktop.ui.kit.palette import BODY, GAP, GOLD, INK, PANEL, RAISED, SMALL, SOFT
from mahjong_desktop.ui.kit.targets import Command
from mahjong_desktop.ui.panels import match_card
from mahjong_desktop.ui.scene import Scene
from mahjong_desktop.ui.scenes.confirm import ConfirmScene
from mahjong_desktop.ui.scenes.history_export import ExportScene

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

ROW = 66
LIST_WIDTH = 600
PAGE = 50  # rows read at a time: only those in sight are ever read
_STEPS = {
    pygame.K_UP: -1,
    pygame.K_DOWN: 1,
    pygame.K_PAGEUP: -8,
    pygame.K_PAGEDOWN: 8,
    pygame.K_HOME: -(10**9),
    pygame.K_END: 10**9,
}


class HistoryScene(Scene):
    first_focus = "list"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.state: State | None = None
        self.total: int | None = None  # until the store has answered
        self.chosen = 0
        self._library = app.library
        self._revision = app.library.revision
        self._pages: dict[int, list[Entry]] = {}
        self._asked: set[int] = set()
        self._problem: Message | None = None
        self._bring_into_sight = False
        self._follow: str | None = None  # the match to choose again once the list has been read afresh
        self._entry(0)

    # Reading the list

    def _entry(self, place: int) -> Entry | None:
        number, asked = place // PAGE, self._asked

        def arrived(page: Page) -> None:
            if asked is self._asked:
                self.total, self._pages[number], self._problem = page.total, page.entries, None
                found = (at for at, entry in enumerate(page.entries, number * PAGE) if entry.id == self._follow)
                if (at := next(found, None)) is not None:
                    self._follow = None
                    self._choose(at)
                self.chosen = max(0, min(self.chosen, page.total - 1))

        if number not in asked:
            asked.add(number)
            job = partial(self._library.store.page, self.state, number * PAGE, PAGE)
            self._library.ask(job, arrived, partial(setattr, self, "_problem"))
        entries = self._pages.get(number, ())
        return entries[place % PAGE] if place % PAGE < len(entries) else None

    def update(self, seconds: float) -> bool:
        if stale := self._revision != self._library.revision:
            entry = self._entry(self.chosen)
            self._revision, self._asked, self._follow = self._library.revision, set(), entry.id if entry else None
            self._entry(0)
        return stale

    def _filter(self, state: State | None) -> None:
        self.state, self.total, self._pages, self._asked = state, None, {}, set()
        self._choose(0)
        self._entry(0)

    def _choose(self, place: int) -> None:
        self.chosen, self._bring_into_sight, self._follow = place, True, None

    def _summary(self, entry: Entry) -> Summary | None:
        """None for a damaged match."""
        return None if entry.id in self._library.damaged else entry.summary

    # What can be done with a match

    def _with_record(self, entry: Entry, then: Callable[[Record], object]) -> None:
        library = self._library
        library.ask(lambda: library.load(entry.id)[1].shown(), lambda record: self.app.scene is self and then(record))

    def _replay(self, entry: Entry) -> None:
        self._with_record(entry, lambda record: routes.show_replay(self.app, record, record.first_person))

    def _export(self, entry: Entry) -> None:
        self._with_record(entry, lambda record: self.app.open(ExportScene(self.app, record, entry.saved)))

    def _delete(self, entry: Entry) -> None:
        counted = entry.summary and entry.summary.mode.counts and any(not each.bot for each in entry.summary.players)
        key = "history.delete_counted" if counted else "history.delete_question"
        question = Message(key, date=match_card.date_text(entry.saved, with_time=True))
        self.app.open(ConfirmScene(self.app, question, "history.delete", partial(self._library.delete, entry.id)))

    def _actions(self, entry: Entry) -> dict[str, Command | None]:
        """The first is the usual one."""
        summary, actions = self._summary(entry), dict[str, Command | None]()
        if summary and summary.mode.state == "unfinished":
            actions["resume"] = partial(self._library.resume, Slot(entry.id))
        if summary:
            actions["replay"] = partial(self._replay, entry) if summary.can_be_shown else None
            actions["export"] = partial(self._export, entry) if summary.can_be_shown else None
        return {**actions, "delete": partial(self._delete, entry)}

    def _open_chosen(self) -> None:
        if (entry := self._entry(self.chosen)) and (usual := next(iter(self._actions(entry).values()))):
            usual()

    def _clicked(self, place: int) -> None:
        self._choose(place)
        self.app.ui.focus("list")

    def key(self, event: Event) -> bool:
        ui, entry = self.app.ui, self._entry(self.chosen)
        if event.key == pygame.K_DELETE and entry:
            self._delete(entry)
        elif event.key in _STEPS and self.total and ui.focused == "list":
            if event.key == pygame.K_UP and not self.chosen:
                return False  # on to the buttons above
            self._choose(max(0, min(self.total - 1, self.chosen + _STEPS[event.key])))
            ui.targets.by_keyboard = True
        else:
            return False
        return True

    # Drawing

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, tr("menu.history"))
        if self._problem:
            match_card.draw_nothing(ui, area, tr("history.unreadable"), str(self._problem))
            return
        if self.total == 0 and self.state is None:
            match_card.draw_nothing(ui, area, tr("history.empty.title"), tr("history.empty.text"))
            return
        states = [(state, tr(f"history.filter.{state or 'all'}")) for state in (None, *get_args(State))]
        ui.choices("filter", (area.x, area.y, LIST_WIDTH - 14, 36), states, self.state, self._filter, SMALL)
        ui.text(tr("history.how_to_import"), area.right, 35, SMALL, INK, align="right")
        listed = FRect(area.x, area.y + 48, LIST_WIDTH, area.height - 72)
        if self.total == 0:
            match_card.draw_nothing(ui, area, tr("history.none_such"), tr(f"history.empty.{self.state}"))
        elif self.total:
            self._draw_list(ui, listed, self.total)
            ui.text(tr("history.count", count=self.total), area.x + 2, area.bottom - 6, SMALL, SOFT)
            if entry := self._entry(self.chosen):
                left = listed.right + 2 * GAP
                self._draw_chosen(ui, FRect(left, area.y, area.right - left, area.height), entry)

    def _draw_list(self, ui: Ui, area: FRect, total: int) -> None:
        ui.zone("list", (*area.topleft, area.width - 14, area.height), confirm=self._open_chosen)
        if self._bring_into_sight and (before := self.scrolls.get("rows")):
            self._bring_into_sight = False
            _scroll_to(before, self.chosen * ROW, area.height)
        with ui.scroll("rows", area) as scroll:
            scroll.bottom += total * ROW - 6
            first = int(scroll.offset // ROW)
            for place in range(first, min(total, first + ceil(area.height / ROW) + 1)):
                row = FRect(area.x, scroll.top + place * ROW, area.width - 14, ROW - 6)
                click = partial(self._clicked, place)
                hovered = ui.zone(("row", place), row, click, double_click=self._open_chosen, focusable=False)
                ui.box(row, RAISED if hovered or place == self.chosen else PANEL, 10)
                if place == self.chosen:
                    ui.outline(row, GOLD, 1.5, 10)
                if entry := self._entry(place):
                    if summary := self._summary(entry):
                        match_card.draw_row(ui, row, summary, entry.saved)
                    else:
                        match_card.draw_damaged_row(ui, row, entry.saved)

    def _draw_chosen(self, ui: Ui, card: FRect, entry: Entry) -> None:
        ui.box(card, PANEL, 12)
        inner = card.inflate(-5 * GAP, -5 * GAP)
        if summary := self._summary(entry):
            match_card.draw_details(ui, FRect(*inner.topleft, inner.width, inner.height - 56), summary)
        else:
            ui.paragraph(
                tr("saving.damaged_match"), inner.x, inner.centery - 50, inner.width, BODY, SOFT, align="centre"
            )
        actions = self._actions(entry)
        width = (inner.width + GAP) / len(actions)
        for place, (name, click) in enumerate(actions.items()):
            cell = (inner.x + place * width, inner.bottom - 44, width - GAP, 44)
            ui.button(name, cell, tr(f"history.{name}"), click, "plain" if place or not summary else "primary")


def _scroll_to(scroll: Scroll, top: float, height: float) -> None:
    scroll.offset = max(min(scroll.offset, top), top + ROW - 6 - height)

"""The column beside the table. It covers nothing, and hiding it gives the table the room."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect

from mahjong_desktop.core.text import tr
from mahjong_desktop.learn.moment import Highlight, Moment
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, GOLD, INK, NIGHT, RULE, SMALL, SOFT, TINY
from mahjong_desktop.ui.panels.coach.panel import CoachPanel
from mahjong_desktop.ui.panels.overlay.panel import OverlayPanel

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

NARROWEST, WIDEST = 290, 360
TABS = ("score", "coach", "rules")


def split(ui: Ui, showing: bool) -> tuple[FRect, FRect]:
    """The window as the table's area and the column's."""
    width = min(WIDEST, NARROWEST + (ui.width - 1152) / 5) if showing else 0
    left = ui.snap(ui.width - width)
    return FRect(0, 0, left, ui.height), FRect(left, 0, ui.width - left, ui.height)


class SidePanel:
    def __init__(self, app: "App", rules: Rules) -> None:
        self._app, self._rules = app, rules
        self.tab = TABS[0]
        self.overlay = OverlayPanel(app)
        self.coach = CoachPanel(app)
        self.tabs: tuple[str, ...] = TABS
        self.bodies = {"score": self.overlay.draw, "coach": self.coach.draw}  # a screen may add a tab of its own

    @property
    def showing(self) -> bool:
        return self._app.settings.side_panel

    def toggle(self) -> None:
        self._app.settings.side_panel = not self.showing

    def choose(self, tab: str) -> None:
        if tab == "rules":
            routes.show_rules(self._app, self._rules)
        else:
            self.tab = tab

    def next_tab(self) -> None:
        """Or this one, if the panel is hidden."""
        tabs = [*self.bodies]
        self.tab = tabs[(tabs.index(self.tab) + self.showing) % len(tabs)]
        self._app.settings.side_panel = True

    def key(self, event: Event, moment: Moment | None) -> bool:
        if event.key == pygame.K_o:
            self.toggle()
        elif event.key == pygame.K_t:
            self.next_tab()
        elif event.key == pygame.K_b:
            self.choose("rules")
        elif event.key == pygame.K_h and moment:
            self.coach.hint(moment)
        else:
            return False
        return True

    def update(self, moment: Moment | None) -> bool:
        return self.coach.update(moment, self.showing and self.tab == "coach")

    def draw(self, ui: Ui, area: FRect, moment: Moment | None) -> Highlight:
        """`moment` is None while no hand may be shown."""
        marks = self.coach.marks(moment) if moment else Highlight()
        if not self.showing:
            return marks
        ui.box(area.inflate(2, 2).move(1, 0), NIGHT, 0)
        ui.rule(area.x, 46, area.width, RULE)
        width = (area.width - 2 * GAP) / len(self.tabs)
        for place, tab in enumerate(self.tabs):
            cell = FRect(area.x + GAP + place * width, 6, width, 38)
            hovered, chosen = ui.zone(("tab", tab), cell, partial(self.choose, tab)), tab == self.tab
            ui.text(
                tr(f"table.tab.{tab}"),
                *cell.center,
                17,
                INK if chosen or hovered else SOFT,
                bold=chosen,
                align="centre",
            )
            if chosen:
                ui.box((cell.x + 14, 43, cell.width - 28, 4), GOLD, 2)
        ui.rule(area.x, area.bottom - 30, area.width, RULE)
        ui.text(
            tr("table.panel_keys"), area.centerx, area.bottom - 15, TINY, SOFT, align="centre", width=area.width - GAP
        )
        body = FRect(area.x + 14, 54, area.width - 18, area.height - 90)
        if moment is None:
            ui.paragraph(tr("table.panel_covered"), body.x, body.y + GAP, body.width - 10, SMALL, SOFT)
            return marks
        return self.bodies[self.tab](ui, body, moment) | marks

"""How one person has done under one rule set."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.score_text import line_amount, line_name
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.play.seats import display_name
from mahjong_desktop.rules import DEFAULT_RULES
from mahjong_desktop.storage.results import multipliers
from mahjong_desktop.storage.statistics import BestHand, Placing, Statistics, people, statistics
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import (
    BODY,
    GAP,
    GOLD,
    LARGE,
    NIGHT,
    PANEL,
    RAISED,
    SMALL,
    SOFT,
    TINY,
    TITLE,
    number,
)
from mahjong_desktop.ui.panels.charts import RANK_COLOURS, SEAT_COLOURS, draw_placings, draw_scores
from mahjong_desktop.ui.panels.match_card import date_text, draw_nothing
from mahjong_desktop.ui.panels.score_lines import caption, draw_groups
from mahjong_desktop.ui.scene import Scene

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

SPACE = 12
TALLEST = 760
YAKU_ROW = 27
CHIP = 13


def _card(ui: Ui, area: FRect, title: str, aside: str = "") -> FRect:
    """Gives the room below the title."""
    ui.box(area, PANEL, 12)
    used = ui.text(aside, area.right - 16, area.y + 22, TINY, SOFT, align="right")
    ui.text(title, area.x + 16, area.y + 22, SMALL, GOLD, bold=True, width=area.width - used - 40)
    return FRect(area.x + 16, area.y + 42, area.width - 32, area.height - 52)


class StatisticsScene(Scene):
    first_focus = "back"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.person, self.rule_set = "", "yahoo"
        self.figures: Statistics | None = None
        self.chosen = 0  # of the recent matches
        self._played: list[tuple[str, str]] | None = None  # until the store has answered
        self._problem: Message | None = None
        self._ask_who()

    def _ask_who(self) -> None:
        library = self.app.library
        self._revision = library.revision
        library.ask(partial(people, library.store), self._take_people, partial(setattr, self, "_problem"))

    def update(self, seconds: float) -> bool:
        if self._revision != self.app.library.revision:
            self._ask_who()
        return False

    def _take_people(self, played: list[tuple[str, str]]) -> None:
        if played:
            self._show(*((self.person, self.rule_set) if self._played else played[0]), played)
        else:
            self._played = played

    def _show(self, person: str, rule_set: str, played: list[tuple[str, str]]) -> None:
        def arrived(figures: Statistics | None) -> None:
            self.person, self.rule_set, self.figures, self._played = person, rule_set, figures, played
            self.chosen = len(figures.recent) - 1 if figures else 0

        library = self.app.library
        library.ask(partial(statistics, library.store, person, rule_set), arrived)

    def _step_person(self, played: list[tuple[str, str]], step: int) -> None:
        names = sorted({name for name, _ in played} | {self.person}, key=str.casefold)
        person = names[(names.index(self.person) + step) % len(names)]
        theirs = [rule_set for name, rule_set in played if name == person]
        self._show(person, self.rule_set if self.rule_set in theirs or not theirs else theirs[0], played)

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, tr("menu.statistics"))
        if self._problem:
            draw_nothing(ui, area, tr("history.unreadable"), str(self._problem))
        elif self._played == []:
            draw_nothing(ui, area, tr("statistics.empty"), tr("statistics.what_counts"))
        elif self._played:
            self._draw_choices(ui, area, self._played)
            if self.figures:
                self._draw_figures(ui, FRect(*area.topleft, area.width, min(area.height, TALLEST)), self.figures)
            else:
                draw_nothing(ui, area, tr("statistics.none_here"), tr("statistics.what_counts"))

    def _draw_choices(self, ui: Ui, area: FRect, played: list[tuple[str, str]]) -> None:
        cell = FRect(area.right - 700, 15, 330, 40)
        ui.box(cell, PANEL)
        name = self.person or tr("table.name.you")
        ui.text(name, *cell.center, BODY + 2, bold=True, align="centre", width=cell.width - 96)
        if any(other != self.person for other, _ in played):
            for icon, x, step in (("left", cell.x, -1), ("right", cell.right - 40, 1)):
                click = partial(self._step_person, played, step)
                ui.button(
                    ("person", step), (x, cell.y, 40, 40), "", click, icon=icon, tip=tr("statistics.other_person")
                )
        rule_sets = [(name, tr(f"rules.name.{name}")) for name in DEFAULT_RULES]
        pick = partial(self._show, self.person, played=played)
        ui.choices("rules", (area.right - 354, 15, 354, 40), rule_sets, self.rule_set, pick)

    def _draw_figures(self, ui: Ui, area: FRect, figures: Statistics) -> None:
        self._draw_headlines(ui, FRect(*area.topleft, area.width, 80), figures)
        top = area.y + 80 + SPACE
        height = (area.bottom - top - SPACE) / 2
        self._draw_places(ui, _card(ui, FRect(area.x, top, 256, height + 10), tr("statistics.places")), figures)
        if recent := figures.recent:
            title, aside = tr("statistics.over_time"), tr("statistics.latest", count=len(recent))
            self._draw_over_time(ui, _card(ui, FRect(area.x + 268, top, 400, height + 10), title, aside), recent)
            when = date_text(recent[self.chosen].saved, with_time=True)
            room = _card(ui, FRect(area.x + 680, top, 400, height + 10), tr("history.scores_by_hand"), when)
            self._draw_match(ui, room, recent[self.chosen])
        top, height = top + height + 10 + SPACE, height - 10
        best, when = figures.best, date_text(figures.best.saved) if figures.best else ""
        room = _card(ui, FRect(area.x, top, 668, height), tr("statistics.best_hand"), when)
        self._draw_best(ui, room, best) if best else self._draw_lack(ui, room, "statistics.no_wins")
        title = tr(f"statistics.yaku.{self.rule_set}")
        room = _card(ui, FRect(area.x + 680, top, 400, height), title, tr("statistics.in_wins", count=figures.wins))
        self._draw_yaku(ui, room, figures) if figures.yaku else self._draw_lack(ui, room, "statistics.no_yaku")

    def _draw_lack(self, ui: Ui, area: FRect, key: str) -> None:
        ui.text(tr(key), area.centerx, area.centery - 12, SMALL, SOFT, align="centre")

    def _draw_headlines(self, ui: Ui, area: FRect, figures: Statistics) -> None:
        rates = {"wins": figures.wins, "deal_ins": figures.deal_ins, "calls": figures.calls}
        if self.rule_set == "riichi":
            rates["riichis"] = figures.riichis
        shown = {
            "matches": number(figures.matches),
            "mean_place": f"{figures.mean_place:.2f}",
            **{name: f"{count / figures.hands:.1%}" for name, count in rates.items()},
            "mean_win": number(round(figures.winnings / figures.wins)) if figures.wins else "–",
        }
        width = (area.width + SPACE) / len(shown)
        for place, (name, figure) in enumerate(shown.items()):
            cell = FRect(area.x + place * width, area.y, width - SPACE, area.height)
            ui.box(cell, PANEL, 12)
            ui.text(figure, cell.centerx, cell.y + 29, TITLE, bold=True, align="centre", width=cell.width - 16)
            label = tr(f"statistics.figure.{name}")
            ui.text(label, cell.centerx, cell.y + 60, SMALL, SOFT, align="centre", width=cell.width - 16)

    def _draw_places(self, ui: Ui, area: FRect, figures: Statistics) -> None:
        for place, count in enumerate(figures.places):
            y = area.y + area.height * (place + 0.5) / 4 - 14
            ui.text(tr(f"result.rank.{place + 1}"), area.x, y, SMALL, bold=True)
            ui.text(number(count), area.right - 56, y, SMALL, SOFT, align="right")
            ui.text(f"{count / figures.matches:.0%}", area.right, y, SMALL, bold=True, align="right")
            ui.box((area.x, y + 13, area.width, 10), NIGHT, 5)
            if count:
                ui.box((area.x, y + 13, max(10, area.width * count / figures.matches), 10), RANK_COLOURS[place], 5)

    def _draw_over_time(self, ui: Ui, area: FRect, recent: list[Placing]) -> None:
        ranks, ends = [placing.rank for placing in recent], (date_text(recent[0].saved), date_text(recent[-1].saved))
        plot = draw_placings(ui, area, ranks, self.chosen, *ends)

        def choose(place: float) -> None:
            self.chosen = max(0, min(len(recent) - 1, int(place)))

        ui.zone(
            "recent",
            area.inflate(GAP, GAP),
            drag=lambda point: choose((point[0] / ui.scale - plot.x) / plot.width * len(recent)),
            nudge=lambda direction: choose(self.chosen + direction),
        )

    def _draw_match(self, ui: Ui, area: FRect, placing: Placing) -> None:
        match, width = placing.summary, area.width / 4
        draw_scores(ui, FRect(*area.topleft, area.width, area.height - 22), match.scores, placing.seat)
        for seat in SEATS:
            x, y = area.x + seat * width, area.bottom - 10
            ui.dot(x + 5, y, 4, SEAT_COLOURS[seat])
            ui.text(display_name(match.players, seat), x + 14, y, TINY, SOFT, width=width - 20)

    def _draw_best(self, ui: Ui, area: FRect, best: BestHand) -> None:
        score = best.score
        used = ui.text(number(score.total), area.x, area.y + 16, TITLE + 4, bold=True)
        ui.text(caption(score), area.x + used + 16, area.y + 19, LARGE - 2, SOFT, width=area.width - used - 180)
        watch = partial(routes.show_replay, self.app, best.record, best.seat, hand=best.number)
        ui.button("best", (area.right - 150, area.y, 150, 36), tr("statistics.watch"), watch, icon="play", size=SMALL)
        tiles = FRect(area.x + 2, area.y + 46, area.width - 4, 64)
        draw_groups(ui, tiles, score.groups, best.melds, best.bonus, score=score)
        with ui.scroll("best", (area.x, tiles.bottom + GAP, area.width + 10, area.bottom - tiles.bottom - 4)) as scroll:
            x = area.x
            for line in multipliers(score):
                name, amount = line_name(line), line_amount(line)
                width = ui.measure(name, CHIP) + ui.measure(amount, CHIP, True) + 3 * GAP
                if x + width > area.right:
                    x, scroll.bottom = area.x, scroll.bottom + 28
                ui.box((x, scroll.bottom, width, 24), RAISED, 6)
                ui.text(name, x + GAP, scroll.bottom + 12, CHIP)
                ui.text(amount, x + width - GAP, scroll.bottom + 12, CHIP, GOLD, bold=True, align="right")
                x += width + 6
            scroll.bottom += 24

    def _draw_yaku(self, ui: Ui, area: FRect, figures: Statistics) -> None:
        with ui.scroll("yaku", (area.x, area.y - 2, area.width + 12, area.height + 2)) as scroll:
            for rule, count in figures.yaku:
                row = FRect(area.x, scroll.bottom, area.width, YAKU_ROW - 3)
                ui.box((*row.topleft, max(6, row.width * count / figures.yaku[0][1]), row.height), RAISED, 5)
                ui.text(tr(f"score.line.{rule}"), row.x + GAP, row.centery, SMALL, width=row.width - 80)
                ui.text(number(count), row.right - GAP, row.centery, SMALL, bold=True, align="right")
                scroll.bottom += YAKU_ROW

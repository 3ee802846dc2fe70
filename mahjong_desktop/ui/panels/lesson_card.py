"""The side column of a lesson: what the last answer showed, the step, its pictures, its options and its hint."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message, tr
from mahjong_desktop.core.tiles import parse_tiles
from mahjong_desktop.learn.lessons.run import LessonRun
from mahjong_desktop.learn.lessons.stored import Step, lesson_after
from mahjong_desktop.learn.moment import Highlight
from mahjong_desktop.ui import routes
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, GAIN, GAP, GOLD, LARGE, LOSS, NIGHT, RAISED, RULE, SMALL, SOFT
from mahjong_desktop.ui.kit.prose import pictured, with_tiles
from mahjong_desktop.ui.kit.targets import Command
from mahjong_desktop.ui.panels import score_lines
from mahjong_desktop.ui.table.painter import DIMMED

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

TEXT = 17
BUTTON = 50
FIGURE = 50  # the most height that a row of tiles takes
_OPTION_TILE = 30


def draw_note(ui: Ui, text: str, x: float, y: float, width: float, *, right: bool) -> float:
    """A remark on an answer, in a box. Gives its height."""
    height, colour = ui.paragraph_height(text, width - 42, BODY - 1) + 2 * GAP, GAIN if right else LOSS
    ui.box((x, y, width, height), RAISED)
    ui.icon("check" if right else "warning", x + 17, y + 20, 18, colour)
    ui.paragraph(text, x + 34, y + GAP, width - 42, BODY - 1, colour)
    return height


def spoken(message: Message | None) -> str:
    return with_tiles(pictured(message)) if message else ""


class LessonCard:
    def __init__(self, app: "App", run: LessonRun, answered: Command, leave: Callable[[str | None], object]) -> None:
        """`leave` is given the lesson to open instead, if any."""
        self._app, self._run, self._answered, self._leave = app, run, answered, leave

    @property
    def first_key(self) -> Hashable:
        """The control that the keyboard starts on."""
        run = self._run
        if run.finished:
            return "onward"
        return (run.place, next((option for option in run.step.options if option not in run.ruled_out), "next"))

    def draw(self, ui: Ui, area: FRect, step: Step | None, table: Table) -> Highlight:
        """`step` is None while the table is in play. Gives the tiles of a hovered score line."""
        run, pointed = self._run, Highlight()
        ui.box(area.inflate(2, 2).move(1, 0), NIGHT, 0)
        x, width = area.x + 14, area.width - 28
        self._draw_heading(ui, x, width)
        foot = area.bottom - 44
        bottom = self._draw_ways_on(ui, x, foot - GAP, width, step)
        with ui.scroll(("card", run.place), (x - 4, 60, width + 17, bottom - 60)) as scroll:
            y = scroll.top + GAP
            if run.praise:
                y += draw_note(ui, spoken(run.praise), x, y, width, right=True) + GAP
            if run.finished:
                ui.text(tr("lessons.complete"), x, y + 16, LARGE, GOLD, bold=True, width=width)
                y += 40 + ui.paragraph(tr(f"lesson.{run.lesson.name}.recap", **run.facts), x, y + 40, width, TEXT)
                if not lesson_after(run.lesson.name):
                    y += 2 * GAP + ui.paragraph(tr("lessons.in_a_match"), x, y + 2 * GAP, width, BODY, SOFT)
            elif step is None or step.result:
                y += ui.paragraph(tr("lessons.watch"), x, y, width, BODY, SOFT)
            else:
                y += self._draw_teaching(ui, x, y, width, step)
                if step.lines and table.result and (score := table.result.hands[0].score):
                    lines = [line for line in score.lines if line.unit in step.lines]
                    open_rule = partial(routes.show_rules, self._app, run.rules)
                    height, hovered = score_lines.draw_lines(ui, "line", lines, x, y, width, open_rule)
                    y, pointed = y + height + GAP, Highlight(hovered.tiles if hovered else ())
                y += self._draw_task(ui, x, y, width, step)
            scroll.bottom = y
        half = (width - GAP) / 2
        for place, (name, wanted) in enumerate((("again", run.lesson.name), ("all", None))):
            cell = (x + place * (half + GAP), foot + 2, half, 32)
            ui.button(name, cell, tr(f"lessons.{name}"), partial(self._leave, wanted), "quiet", size=SMALL)
        return pointed

    def _draw_heading(self, ui: Ui, x: float, width: float) -> None:
        run, steps = self._run, len(self._run.steps)
        count = ui.text(f"{min(run.place + 1, steps)} / {steps}", x + width, 28, SMALL, SOFT, align="right")
        ui.text(tr(f"lesson.{run.lesson.name}.title"), x, 27, LARGE, bold=True, width=width - count - GAP)
        length = (width + 3) / steps
        for place in range(steps):
            colour = GAIN if place < run.place else GOLD if place == run.place else RULE
            ui.box((x + place * length, 50, length - 3, 5), colour, 2)

    def _draw_teaching(self, ui: Ui, x: float, y: float, width: float, step: Step) -> float:
        top = y
        for paragraph in spoken(self._run.wording("text")).split("\n"):
            y += ui.paragraph(paragraph, x, y, width, TEXT) + GAP
        for caption, tiles in step.figure:
            y += ui.paragraph(tr(f"lessons.caption.{caption}", **self._run.facts), x, y, width, SMALL, SOFT) + 2
            groups = [parse_tiles(group) for group in tiles.split()]
            height = min(FIGURE, width / sum(map(len, groups)) * TILE_HEIGHT)
            score_lines.draw_groups(ui, FRect(x, y, width, height), groups)
            y += height + GAP
        return y - top

    def _draw_task(self, ui: Ui, x: float, y: float, width: float, step: Step) -> float:
        """The hint comes last, so that nothing moves under the pointer when it appears."""
        run, top = self._run, y
        if task := spoken(run.wording("task")):
            y += ui.paragraph(task, x, y, width, TEXT, GOLD, bold=True) + GAP
        labels = [run.option_text(option) for option in step.options if not option.startswith("[")]
        across = 1 if any(ui.measure(label, TEXT, True) > width / 2 - 20 for label in labels) else 2
        pitch = (width + GAP) / across
        for place, option in enumerate(step.options):
            row, column = divmod(place, across)
            self._draw_option(ui, FRect(x + column * pitch, y + row * (BUTTON + GAP), pitch - GAP, BUTTON), option)
        y += ceil(len(step.options) / across) * (BUTTON + GAP)
        if run.hint:
            y += draw_note(ui, spoken(run.hint), x, y, width, right=False)
        return y - top

    def _draw_option(self, ui: Ui, cell: FRect, option: str) -> None:
        run, out = self._run, option in self._run.ruled_out
        tiles = parse_tiles(option.strip("[]")) if option.startswith("[") else ()
        label = "" if tiles else run.option_text(option)
        ui.button((run.place, option), cell, label, None if out else partial(self._choose, option), "call", size=TEXT)
        left, top = cell.centerx - len(tiles) * _OPTION_TILE / 2, cell.centery - _OPTION_TILE * TILE_HEIGHT / 2
        ui.tiles(tiles, left, top, _OPTION_TILE, shade=DIMMED * out)

    def _draw_ways_on(self, ui: Ui, x: float, bottom: float, width: float, step: Step | None) -> float:
        """Upwards from `bottom`. Gives their top."""
        run = self._run
        ways: list[tuple[Hashable, str, Command]] = []
        if not run.finished:
            if step and not (step.moves or step.picks or step.options or step.result):
                ways = [((run.place, "next"), tr("lessons.next"), self._next)]
        elif following := lesson_after(run.lesson.name):
            label = tr("lessons.next_lesson", title=tr(f"lesson.{following}.title"))
            ways = [("onward", label, partial(self._leave, following))]
        else:
            ways = [
                ("onward", tr("lessons.more"), partial(self._leave, None)),
                ("play", tr(f"menu.play.{run.rules.name}"), self._play),
            ]
        top = bottom - len(ways) * (BUTTON + GAP) + GAP
        for place, (key, label, click) in enumerate(ways):
            ui.button(
                key, (x, top + place * (BUTTON + GAP), width, BUTTON), label, click, "plain" if place else "primary"
            )
        return top - GAP

    def _next(self) -> None:
        self._run.advance()
        self._answered()

    def _choose(self, option: str) -> None:
        self._run.choose(option)
        self._answered()

    def _play(self) -> None:
        self._app.close_all_but_first()
        routes.quick_start(self._app, self._run.rules.name)

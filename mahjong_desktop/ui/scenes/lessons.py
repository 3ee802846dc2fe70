"""The list of lessons, with the progress made, and the drills."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.core.text import tr
from mahjong_desktop.core.tiles import parse_tiles
from mahjong_desktop.learn.lessons.stored import Course, courses, lesson_names
from mahjong_desktop.rules import DEFAULT_RULES, Rules
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, DARK_INK, GAIN, GAP, GOLD, INK, LARGE, NIGHT, PANEL, SMALL, SOFT
from mahjong_desktop.ui.scene import Scene
from mahjong_desktop.ui.scenes.drill import DrillScene, best_streak
from mahjong_desktop.ui.scenes.drill_scoring import ScoringDrillScene
from mahjong_desktop.ui.scenes.drill_waits import WaitsDrillScene
from mahjong_desktop.ui.scenes.lesson import open_lesson

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

ROW = 70
_HEADING = 88
_TILE = 22


class LessonsScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.settings.lessons_offered = True
        self.first_focus = self._suggested() or "back"

    def start_first(self) -> None:
        open_lesson(self.app, lesson_names()[0])

    def _suggested(self) -> str | None:
        return next((name for name in lesson_names() if name not in self.app.settings.lessons_done), None)

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, tr("menu.lessons"))
        pitch = (area.width + 2 * GAP) / len(courses())
        for place, course in enumerate(courses()):
            height = _HEADING + len(course.lessons) * (ROW + GAP) + 2 * GAP
            self._draw_course(ui, FRect(area.x + place * pitch, area.y, pitch - 2 * GAP, height), course)
        top = area.y + _HEADING + len(courses()[0].lessons) * (ROW + GAP) + 4 * GAP
        self._draw_drills(ui, FRect(area.x, top, 2 * pitch - 2 * GAP, area.y + height - top))

    def _draw_drills(self, ui: Ui, panel: FRect) -> None:
        ui.box(panel, PANEL, 12)
        area = panel.inflate(-3 * GAP, -3 * GAP)
        x = area.x + ui.text(tr("drill.title"), area.x, area.y + 12, LARGE, GOLD, bold=True) + 2 * GAP
        ui.text(tr("drill.about"), x, area.y + 14, SMALL, SOFT, width=area.right - x)
        across, down = (area.width + 5 * GAP) / 2, (area.height - 32 + GAP) / 2
        for column, rules in enumerate(DEFAULT_RULES.values()):
            for row, drill in enumerate((ScoringDrillScene, WaitsDrillScene)):
                cell = FRect(area.x + column * across, area.y + 32 + row * down, across - 5 * GAP, down - GAP)
                ui.button((rules.name, drill.name), cell, "", partial(self._open_drill, drill, rules))
                label = f"{tr(f'drill.{drill.name}.title')} · {tr(f'rules.name.{rules.name}')}"
                best = best_streak(self.app, drill.name, rules)
                record = tr("drill.best", streak=best) if best else ""
                room = cell.width - 28 - ui.text(record, cell.right - 10, cell.centery, 13, GAIN, align="right")
                ui.text(label, cell.x + 12, cell.centery, BODY, bold=True, width=room)

    def _open_drill(self, drill: type[DrillScene], rules: Rules) -> None:
        self.app.open(drill(self.app, rules))

    def _draw_course(self, ui: Ui, panel: FRect, course: Course) -> None:
        ui.box(panel, PANEL, 12)
        area, done = panel.inflate(-3 * GAP, -3 * GAP), self.app.settings.lessons_done
        count = sum(name in done for name in course.lessons)
        progress = tr("lessons.progress", done=count, lessons=len(course.lessons))
        colour = GAIN if count == len(course.lessons) else SOFT
        room = area.width - GAP - ui.text(progress, area.right, area.y + 17, SMALL, colour, align="right")
        ui.text(tr(f"lessons.course.{course.name}.title"), area.x, area.y + 16, LARGE, GOLD, bold=True, width=room)
        ui.paragraph(tr(f"lessons.course.{course.name}.about"), area.x, area.y + 36, area.width, SMALL, SOFT)
        for place, (name, tiles) in enumerate(course.lessons.items()):
            row = FRect(area.x, area.y + _HEADING + place * (ROW + GAP), area.width, ROW)
            self._draw_lesson(ui, row, place + 1, name, tiles)

    def _draw_lesson(self, ui: Ui, row: FRect, number: int, name: str, emblem: str) -> None:
        suggested, tiles = name == self._suggested(), parse_tiles(emblem)
        ui.button(name, row, "", partial(open_lesson, self.app, name), "primary" if suggested else "plain")
        if name in self.app.settings.lessons_done:
            ui.dot(row.x + 24, row.centery, 14, GAIN)
            ui.icon("check", row.x + 24, row.centery, 18, DARK_INK)
        else:
            ui.dot(row.x + 24, row.centery, 14, NIGHT)
            ui.text(str(number), row.x + 24, row.centery, SMALL, bold=True, align="centre")
        left = row.right - 10 - len(tiles) * _TILE
        ui.tiles(tiles, left, row.centery - _TILE * TILE_HEIGHT / 2, _TILE)
        x, (strong, faint) = row.x + 48, (DARK_INK, DARK_INK) if suggested else (INK, SOFT)
        ui.text(tr(f"lesson.{name}.title"), x, row.centery - 11, 17, strong, bold=True, width=left - x - GAP)
        ui.text(tr(f"lesson.{name}.about"), x, row.centery + 13, 13, faint, width=left - x - GAP)

"""The list of lessons, with the progress made, and the drills."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from mahjong_desktop.core.text import tr
from mahjong_desktop.core.tiles import parse_tiles
from mahjong_desktop.learn.lessons import Course, courses, lesson_names
from mahjong_desktop.rules import DEFAULT_RULES
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import DARK_INK, GAIN, GAP, GOLD, INK, LARGE, NIGHT, PANEL, SMALL, SOFT
from mahjong_desktop.ui.scene import Scene
from mahjong_desktop.ui.scenes.lesson import open_lesson

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

ROW = 58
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
            self._draw_course(ui, FRect(area.x + place * pitch, area.y, pitch - 2 * GAP, 608), course)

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
            row = FRect(area.x, area.y + 88 + place * (ROW + GAP), area.width, ROW)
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
        ui.text(tr(f"lesson.{name}.title"), x, row.y + 19, 17, strong, bold=True, width=left - x - GAP)
        ui.text(tr(f"lesson.{name}.about"), x, row.y + 41, 13, faint, width=left - x - GAP)

"""What the player sees after an unexpected error."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from mahjong_desktop.core.text import tr
from mahjong_desktop.storage.error_log import log_error
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, GAP, NIGHT, SMALL, SOFT
from mahjong_desktop.ui.panels.location import draw_location, location_height
from mahjong_desktop.ui.scene import Scene

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

WIDTH = 680
MOST_IN_A_ROW = 3


def recover(app: "App", error: Exception) -> None:
    """Leave whatever failed, so that nothing runs again until the player chooses. If even that fails, quit."""
    log = log_error(error)
    in_a_row = 1 + max((scene.in_a_row for scene in app.scenes if isinstance(scene, ErrorScene)), default=0)
    if in_a_row > MOST_IN_A_ROW:
        raise SystemExit(tr("saving.error.gave_up" if log else "saving.error.gave_up_no_log", path=log))
    while len(app.scenes) > 1:
        with suppress(Exception):  # it has failed once, and that is the error worth logging
            app.scenes.pop().closed()
    if in_a_row > 1:
        app.notices.shown.clear()  # one of them may be what cannot be drawn
    app.open(ErrorScene(app, log, in_a_row))


class ErrorScene(Scene):
    first_focus = "leave"

    def __init__(self, app: "App", log: Path | None, in_a_row: int) -> None:
        super().__init__(app)
        self.log, self.in_a_row = log, in_a_row

    def draw(self, ui: Ui) -> None:
        ui.surface.fill(NIGHT)
        width, text = WIDTH - 6 * GAP, tr("saving.error.text")
        height = ui.paragraph_height(text, width) + (location_height(ui, self.log, width) if self.log else 0)
        area = self.sheet(ui, tr("saving.error.title"), WIDTH, height + 204)
        y = area.y + ui.paragraph(text, area.x, area.y, width, BODY) + GAP
        ui.text(tr("saving.error.log" if self.log else "saving.error.no_log"), area.x, y + 12, SMALL, SOFT, width=width)
        if self.log:
            draw_location(ui, self.log, area.x, y + 28, width)
        half = (width - GAP) / 2
        ui.button("quit", (area.x, area.bottom - 46, half, 46), tr("menu.quit"), self.app.quit)
        ui.button(
            "leave", (area.right - half, area.bottom - 46, half, 46), tr("saving.error.leave"), self.close, "primary"
        )

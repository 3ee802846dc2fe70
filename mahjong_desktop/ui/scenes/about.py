"""Version and credits."""

from importlib.metadata import version

from mahjong_desktop.core.text import tr
from mahjong_desktop.storage.home import data_folder
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import BODY, GAP, GOLD, SOFT
from mahjong_desktop.ui.scene import Scene

VERSION = version("mahjong-desktop")
SECTIONS = ("game", "fonts", "libraries", "data")


class AboutScene(Scene):
    first_focus = "back"

    def draw(self, ui: Ui) -> None:
        area = self.page(ui, f"{tr('menu.game')} {VERSION}", 860)
        y = area.y + GAP
        for section in SECTIONS:
            y += ui.paragraph(tr(f"about.heading.{section}"), area.x, y, area.width, 18, GOLD, bold=True)
            y += (
                ui.paragraph(tr(f"about.{section}", folder=data_folder()), area.x, y + 4, area.width, BODY, SOFT)
                + 3 * GAP
            )

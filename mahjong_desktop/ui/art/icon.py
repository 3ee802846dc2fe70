"""The picture in the title bar and the task bar."""

from pygame import Surface

from mahjong_desktop.core.tiles import Tile
from mahjong_desktop.ui.art.themes import TABLE_THEMES
from mahjong_desktop.ui.art.tiles import TileArt
from mahjong_desktop.ui.art.vector import box, darker, gradient, lighter, render

ICON_SIZE = 128


def window_icon() -> Surface:
    """A red dragon on a square of felt. It needs no window."""
    theme = TABLE_THEMES["green"]
    icon = render(
        (ICON_SIZE, ICON_SIZE),
        gradient("felt", (0, 0), (0, ICON_SIZE), (0, lighter(theme.felt, 0.1)), (1, darker(theme.felt, 0.4))),
        box((0, 0, ICON_SIZE, ICON_SIZE), ICON_SIZE * 0.2, "url(#felt)"),
    )
    tile = TileArt(theme, corner_marks=False).lying(Tile("7z"), round(ICON_SIZE * 0.58))
    icon.blit(tile, tile.get_rect(center=icon.get_rect().center))
    return icon

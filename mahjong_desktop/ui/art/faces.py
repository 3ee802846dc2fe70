"""What is engraved on a tile: ink on white, to be multiplied onto a blank tile of any colour."""

from functools import cache
from importlib.resources import files
from io import BytesIO

import pygame
from pygame import Rect, Surface

from mahjong_desktop.core.tiles import FIRST_WIND, Tile
from mahjong_desktop.ui.art.bodies import ROUNDING, face_size
from mahjong_desktop.ui.art.cache import SurfaceCache
from mahjong_desktop.ui.art.vector import WHITE, load_drawing, render

HONOUR_MARKS = ("E", "S", "W", "N", "Wh", "G", "R")
MARK_COLOUR = (74, 66, 60)
# Parsing an SVG costs more than shrinking a picture, so nearby sizes share one rendering.
MASTER_WIDTHS = (120, 240)


def corner_mark(tile: Tile) -> str:
    """Empty for a bonus tile, whose picture includes its number."""
    if tile.bonus:
        return ""
    return HONOUR_MARKS[tile.kind - FIRST_WIND] if tile.suit == "z" else str(tile.rank)


@cache
def _lettering() -> dict[str, Surface]:
    """Every corner mark, large, cropped to its ink."""
    pygame.font.init()
    typeface = files("pygame_gui.data").joinpath("NotoSansJP-Bold.otf")
    font = pygame.font.Font(BytesIO(typeface.read_bytes()), 96)
    rendered = {mark: font.render(mark, True, MARK_COLOUR) for mark in (*"123456789", *HONOUR_MARKS)}
    return {mark: text.subsurface(text.get_bounding_rect()).copy() for mark, text in rendered.items()}


def _engrave(tile: Tile, width: int, mark: str) -> Surface:
    face = Surface(face_size(width, 0), pygame.SRCALPHA)
    face.fill(WHITE)
    area = face.get_rect()
    if mark:
        # The drawing steps down and to the left to leave the mark a corner of its own.
        area = Rect(width * 0.03, width * 0.205, width * 0.86, width * 1.118)
        letters = _lettering()[mark]
        letters = pygame.transform.smoothscale_by(letters, width * 0.19 / letters.height)
        face.blit(letters, letters.get_rect(topright=(round(width * 0.915), round(width * 0.07))))
    drawing = load_drawing(f"tiles/{tile}.svg", area.size)
    face.blit(drawing, drawing.get_rect(center=area.center))
    return face


class Faces:
    def __init__(self, corner_marks: bool) -> None:
        self._corner_marks = corner_marks
        self._masters = SurfaceCache(most_pixels=5_000_000)

    def upright(self, tile: Tile, width: int) -> Surface:
        master_width = next((master for master in MASTER_WIDTHS if master >= width * 1.3), width)
        mark = corner_mark(tile) if self._corner_marks else ""
        master = self._masters.get((tile, master_width), lambda: _engrave(tile, master_width, mark))
        return pygame.transform.smoothscale(master, face_size(width, 0))


def dora_badge(width: int) -> Surface:
    """A folded top left corner with a glint in it, on a clear upright face."""
    inset, radius = 2.0, 100 * ROUNDING
    return render(
        face_size(width, 0),
        f'<g transform="scale({width / 100})">',
        f'<path d="M{inset} 29V{inset + radius}Q{inset} {inset} {inset + radius} {inset}H29z" '
        'fill="#b4500c"/>',
        '<path d="M11.5 4.5Q12.6 10.4 18.5 11.5Q12.6 12.6 11.5 18.5Q10.4 12.6 4.5 11.5'
        'Q10.4 10.4 11.5 4.5z" fill="#fff6d8"/></g>',
    )

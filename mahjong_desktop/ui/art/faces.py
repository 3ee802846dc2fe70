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
MARK_COLOUR = (56, 50, 48)
MARK_HEIGHT = 0.205  # of the tile's width
# Parsing an SVG costs more than shrinking a picture, so small sizes share one rendering.
MASTER_WIDTH = 120
LARGEST_SHRUNK = 80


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


class Faces:
    def __init__(self, corner_marks: bool) -> None:
        self._corner_marks = corner_marks
        self._masters: dict[Tile, Surface] = {}
        self._upright = SurfaceCache(most_pixels=1_500_000)

    def turned(self, tile: Tile, width: int, turns: int) -> Surface:
        face = self._upright.get((tile, width), lambda: self._at_size(tile, width))
        if mark := self._mark(tile):
            face = face.copy()
            _print_mark(face, mark, turns)
        return pygame.transform.rotate(face, 90 * turns)

    def _mark(self, tile: Tile) -> str:
        return corner_mark(tile) if self._corner_marks else ""

    def _at_size(self, tile: Tile, width: int) -> Surface:
        if width > LARGEST_SHRUNK:
            return self._engrave(tile, width)
        if tile not in self._masters:
            self._masters[tile] = self._engrave(tile, MASTER_WIDTH)
        return pygame.transform.smoothscale(self._masters[tile], face_size(width, 0))

    def _engrave(self, tile: Tile, width: int) -> Surface:
        face = Surface(face_size(width, 0), pygame.SRCALPHA)
        face.fill(WHITE)
        area = face.get_rect()
        if self._mark(tile):
            # The drawing steps down and to the left to leave the mark a corner of its own.
            area = Rect(width * 0.03, width * 0.205, width * 0.86, width * 1.118)
        drawing = load_drawing(f"tiles/{tile}.svg", area.size)
        face.blit(drawing, drawing.get_rect(center=area.center))
        return face


def _print_mark(face: Surface, mark: str, turns: int) -> None:
    """Turned against the tile so that it ends up upright, or an opponent's 9 would read as a 6."""
    letters = _lettering()[mark]
    scale = face.width * MARK_HEIGHT / max(letters.height, letters.width * (turns % 2))
    size = max(1, round(letters.width * scale)), max(1, round(letters.height * scale))
    letters = pygame.transform.rotate(pygame.transform.smoothscale(letters, size), -90 * turns)
    face.blit(letters, letters.get_rect(topright=(round(face.width * 0.915), round(face.width * 0.065))))


def dora_badge(width: int) -> Surface:
    """A folded top left corner with a glint in it, on a clear upright face."""
    inset, radius = 2.0, 100 * ROUNDING
    return render(
        face_size(width, 0),
        f'<g transform="scale({width / 100})">',
        f'<path d="M{inset} 29V{inset + radius}Q{inset} {inset} {inset + radius} {inset}H29z" fill="#b4500c"/>',
        '<path d="M11.5 4.5Q12.6 10.4 18.5 11.5Q12.6 12.6 11.5 18.5Q10.4 12.6 4.5 11.5'
        'Q10.4 10.4 11.5 4.5z" fill="#fff6d8"/></g>',
    )

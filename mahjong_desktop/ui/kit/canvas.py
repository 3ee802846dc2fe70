"""Drawing in design units.

A window is always at least 1152 by 720 units, and more in one direction if its shape calls for it. Text,
shapes and tiles are rendered at the window's own resolution, and cached, so drawing them again is cheap.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from math import floor
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface
from pygame.typing import Point, RectLike

from mahjong_desktop.core.text import Message
from mahjong_desktop.core.tiles import Tile
from mahjong_desktop.ui.art.tiles import ASPECT, DEPTH, TileArt
from mahjong_desktop.ui.kit import fonts, prose, shapes
from mahjong_desktop.ui.kit.palette import BODY, INK, RADIUS, Colour

LEAST_WIDTH, LEAST_HEIGHT = 1152, 720
TILE_HEIGHT = ASPECT + DEPTH  # with its body, as a share of its width
LEADING = 1.5
Align = Literal["left", "centre", "right"]
_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Mark(NamedTuple):
    """Something that was drawn, for tests that look for clipping and overlaps."""

    kind: str
    what: str
    area: Rect
    clip: Rect
    cut_short: bool = False


class Canvas:
    def __init__(self, surface: Surface, art: TileArt) -> None:
        self.art = art
        self.marks: list[Mark] | None = None
        self.use(surface)

    def use(self, surface: Surface) -> None:
        self.surface = surface
        self.scale = max(0.3, min(surface.width / LEAST_WIDTH, surface.height / LEAST_HEIGHT))
        self.width = max(LEAST_WIDTH, surface.width / self.scale)
        self.height = max(LEAST_HEIGHT, surface.height / self.scale)

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    def centred(self, width: float, height: float) -> FRect:
        return FRect((self.width - width) / 2, (self.height - height) / 2, width, height)

    def px(self, length: float) -> int:
        # Just off a half, so that a row of tiles at half pixels rounds all the same way.
        return floor(length * self.scale + 0.513)

    def snap(self, length: float) -> float:
        """The nearest length that is a whole number of pixels, so that tiles meet without a gap."""
        return max(1, self.px(length)) / self.scale

    def pixel_rect(self, area: RectLike) -> Rect:
        x, y, width, height = FRect(area)
        return Rect(self.px(x), self.px(y), max(1, self.px(width)), max(1, self.px(height)))

    def mark(self, kind: str, what: object, area: Rect, cut_short: bool = False) -> None:
        if self.marks is not None:
            self.marks.append(Mark(kind, str(what), area, self.surface.get_clip(), cut_short))

    @contextmanager
    def clipped(self, area: RectLike) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixel_rect(area).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @contextmanager
    def zoomed(self, factor: float) -> Iterator[None]:
        """Draw larger. Inside, a place on the window has its coordinates divided by `factor`."""
        before = self.scale
        self.scale *= factor
        try:
            yield
        finally:
            self.scale = before

    def picture(self, surface: Surface, x: float, y: float) -> Rect:
        return self.surface.blit(surface, (self.px(x), self.px(y)))

    def box(self, area: RectLike, colour: Colour, radius: float = RADIUS) -> None:
        self._fill(self.pixel_rect(area), colour, self.px(radius))

    def edged_box(self, area: RectLike, colour: Colour, edge: Colour, radius: float = RADIUS) -> None:
        """The edge lies outside the area. It is measured in pixels, or rounding would lose a side of it."""
        place, corner, thickness = self.pixel_rect(area), self.px(radius), max(1, self.px(1))
        self._fill(place.inflate(2 * thickness, 2 * thickness), edge, corner + thickness)
        self._fill(place, colour, corner)

    def _fill(self, place: Rect, colour: Colour, corner: int) -> None:
        corner = min(corner, place.width // 2, place.height // 2)
        if len(colour) == 4:
            self.surface.blit(shapes.rounded(place.size, colour, corner), place)
            return
        # Filling is far quicker than blending, so only the corners are blended.
        clip = self.surface.get_clip()
        self.surface.fill(colour, place.inflate(0, -2 * corner).clip(clip))
        if corner:
            disc = shapes.disc(corner, colour)
            for y in (place.top, place.bottom - corner):
                self.surface.fill(colour, clip.clip(place.x + corner, y, place.width - 2 * corner, corner))
                for x in (place.left, place.right - corner):
                    quarter = (corner * (x > place.left), corner * (y > place.top), corner, corner)
                    self.surface.blit(disc, (x, y), quarter)

    def outline(self, area: RectLike, colour: Colour, thickness: float = 2, radius: float = RADIUS) -> None:
        place = self.pixel_rect(area)
        self.surface.blit(shapes.rounded(place.size, colour, self.px(radius), max(1, self.px(thickness))), place)

    def rule(self, x: float, y: float, width: float, colour: Colour) -> None:
        self.box((x, y, width, 1), colour, 0)

    def line(self, points: Iterable[Point], colour: Colour, thickness: float = 2) -> None:
        path = [(point[0] * self.scale, point[1] * self.scale) for point in points]
        for start, end in pairwise(path):
            pygame.draw.aaline(self.surface, colour, start, end, max(1, self.px(thickness)))

    def polygon(self, points: Iterable[Point], colour: Colour) -> None:
        path = [(point[0] * self.scale, point[1] * self.scale) for point in points]
        pygame.draw.polygon(self.surface, colour, path)
        pygame.draw.aalines(self.surface, colour, True, path)

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        disc = shapes.disc(max(1, self.px(radius)), colour)
        self.surface.blit(disc, disc.get_rect(center=(self.px(x), self.px(y))))

    def icon(self, name: str, x: float, y: float, size: float = 20, colour: Colour = INK) -> None:
        """Centred on the point."""
        picture = shapes.icon(name, self.px(size), colour)
        self.surface.blit(picture, picture.get_rect(center=(self.px(x), self.px(y))))

    def measure(self, text: str, size: float = BODY, bold: bool = False) -> float:
        return fonts.text_width(text, self.px(size), bold) / self.scale

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = BODY,
        colour: Colour = INK,
        *,
        bold: bool = False,
        align: Align = "left",
        width: float | None = None,
    ) -> float:
        """One line of plain text, with `y` at its middle. Gives its width.

        Text wider than `width` is set up to a quarter smaller, and after that cut short.
        """
        pixels, cut = self.px(size), False
        if width is not None:
            room, smallest = self.px(width), max(self.px(size * 0.75), min(pixels, self.px(11)))
            while pixels > smallest and fonts.text_width(text, pixels, bold) > room:
                pixels -= 1
            while len(text) > 1 and fonts.text_width(text, pixels, bold) > room:
                text, cut = text[: min(len(text) - 2, room)] + "…", True
        picture = fonts.render(text, pixels, colour, bold)
        left = self.px(x) - round(picture.width * _SHARE_BEFORE[align])
        self.surface.blit(picture, (left, self.px(y) - round(pixels * 0.79)))
        self.mark("text", text, Rect(left, self.px(y) - pixels // 2, picture.width, pixels), cut)
        return picture.width / self.scale

    def _lines(self, text: str | Message, width: float, size: float, bold: bool) -> list[str]:
        plain = prose.pictured(text) if isinstance(text, Message) else text
        return prose.wrap(plain, self.px(width), self.px(size), bold)

    def paragraph_height(self, text: str | Message, width: float, size: float = BODY, bold: bool = False) -> float:
        return sum(_line_height(line, size) for line in self._lines(text, width, size, bold))

    def paragraph(
        self,
        text: str | Message,
        x: float,
        y: float,
        width: float,
        size: float = BODY,
        colour: Colour = INK,
        *,
        bold: bool = False,
        align: Align = "left",
    ) -> float:
        """Wrapped text with `y` at its top, and tiles pictured in it (see prose.py). Gives its height."""
        top, pixels = y, self.px(size)
        for line in self._lines(text, width, size, bold):
            height = _line_height(line, size)
            left = x + (width - prose.line_width(line, pixels, bold) / self.scale) * _SHARE_BEFORE[align]
            for piece in prose.pieces(line):
                if isinstance(piece, Tile):
                    tile = round(pixels * prose.TILE_WIDTH) / self.scale
                    left += self.tiles((piece,), left, y + (height - tile * TILE_HEIGHT) / 2, tile) + 1 / self.scale
                else:
                    left += self.text(piece, left, y + height / 2, size, colour, bold=bold)
            y += height
        return y - top

    def tile(
        self, tile: Tile | None, x: float, y: float, width: float, turns: int = 0, *, shade: int = 0, dora: bool = False
    ) -> None:
        """A tile with its top left at the point; None lies face down."""
        sprite = self.art.lying(tile, max(4, self.px(width)), turns, shade=shade, dora=dora)
        self.picture(sprite, x, y)
        self.mark("tile", tile, sprite.get_rect(topleft=(self.px(x), self.px(y))))

    def tiles(self, tiles: Iterable[Tile | None], x: float, y: float, width: float, *, shade: int = 0) -> float:
        """A row of tiles, each `width` wide and `width * TILE_HEIGHT` high. Gives the row's width."""
        step, left = self.snap(width), x
        for tile in tiles:
            self.tile(tile, left, y, step, shade=shade)
            left += step
        return left - x


def _line_height(line: str, size: float) -> float:
    has_tiles = any(isinstance(piece, Tile) for piece in prose.pieces(line))
    return size * (prose.TILE_WIDTH * TILE_HEIGHT + 0.2 if has_tiles else LEADING)

"""Smooth-edged boxes and icons, in pixels."""

import pygame
from pygame import SRCALPHA, Surface

from mahjong_desktop.ui.art import vector
from mahjong_desktop.ui.art.cache import SurfaceCache
from mahjong_desktop.ui.kit.palette import Colour

_drawn = SurfaceCache(5_000_000)
_OVERSAMPLE = 4

# Strokes on a 24-unit grid. The fonts have no such symbols.
ICONS = {
    "menu": "M4 7H20M4 12H20M4 17H20",
    "panel": "M4 5H20V19H4ZM14 5V19",
    "sheet": "M5 4H19V20H5ZM5 9H19M5 14.5H19M11 4V20",
    "undo": "M9 5L4 10L9 15M4 10H14Q20 10 20 15Q20 20 14 20H11",
    "book": "M12 7Q8 4 3 5V18Q8 17 12 20Q16 17 21 18V5Q16 4 12 7V20",
    "hide": "M3 12Q12 2 21 12Q12 22 3 12ZM5 4L19 20",
    "check": "M5 12.5L10 17.5L19 7",
    "close": "M6 6L18 18M18 6L6 18",
    "left": "M15 5L8 12L15 19",
    "right": "M9 5L16 12L9 19",
    "left_twice": "M12 5L5 12L12 19M19 5L12 12L19 19",
    "right_twice": "M5 5L12 12L5 19M12 5L19 12L12 19",
    "first": "M6 5V19M18 5L11 12L18 19",
    "last": "M18 5V19M6 5L13 12L6 19",
    "play": "M8 5L19 12L8 19Z",
    "pause": "M9 5V19M15 5V19",
    "warning": "M12 3.5L21.5 20H2.5ZM12 10V14M12 17V17.1",
}


def rounded(size: tuple[int, int], colour: Colour, radius: int, thickness: int = 0) -> Surface:
    """Filled, or an outline of the given thickness."""
    radius = max(0, min(radius, size[0] // 2, size[1] // 2))
    return _drawn.get((size, colour, radius, thickness), lambda: _draw_rounded(size, colour, radius, thickness))


def disc(radius: int, colour: Colour, thickness: int = 0) -> Surface:
    def draw() -> Surface:
        large = Surface((2 * radius * _OVERSAMPLE,) * 2, SRCALPHA)
        large.fill((*colour[:3], 0))
        pygame.draw.circle(large, colour, large.get_rect().center, radius * _OVERSAMPLE, thickness * _OVERSAMPLE)
        return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))

    return _drawn.get((radius, colour, thickness), draw)


def _draw_rounded(size: tuple[int, int], colour: Colour, radius: int, thickness: int) -> Surface:
    box = Surface(size, SRCALPHA)
    box.fill(colour)
    if thickness:
        box.fill((0, 0, 0, 0), box.get_rect().inflate(-2 * thickness, -2 * thickness))
    if radius:
        corners = disc(radius, colour, thickness)
        for right in (0, 1):
            for low in (0, 1):
                place = (right * (size[0] - radius), low * (size[1] - radius), radius, radius)
                box.fill((0, 0, 0, 0), place)
                box.blit(corners, place, (right * radius, low * radius, radius, radius))
    return box


def icon(name: str, pixels: int, colour: Colour) -> Surface:
    def draw() -> Surface:
        pen = f'fill="none" stroke-linecap="round" stroke-linejoin="round" {vector.stroke(colour[:3], 2)}'
        return vector.render((pixels, pixels), f'<path transform="scale({pixels / 24})" d="{ICONS[name]}" {pen}/>')

    return _drawn.get((name, pixels, colour), draw)

"""Small SVG drawings made in code, because SVG is the only way pygame antialiases a filled shape."""

from io import BytesIO

import pygame
from pygame import Surface

from mahjong_desktop.core.assets import asset
from mahjong_desktop.ui.art.themes import Colour

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def lighter(colour: Colour, share: float) -> Colour:
    return mix(colour, WHITE, share)


def darker(colour: Colour, share: float) -> Colour:
    return mix(colour, BLACK, share)


def paint(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def gradient(name: str, start: tuple[float, float], end: tuple[float, float], *stops: tuple[float, Colour]) -> str:
    """Defines the paint `url(#name)`."""
    steps = "".join(f'<stop offset="{at:.3f}" stop-color="{paint(colour)}"/>' for at, colour in stops)
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start[0]:.2f}" '
        f'y1="{start[1]:.2f}" x2="{end[0]:.2f}" y2="{end[1]:.2f}">{steps}</linearGradient>'
    )


def box(area: tuple[float, float, float, float], radius: float, fill: str, extra: str = "") -> str:
    x, y, width, height = area
    return (
        f'<rect x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}" '
        f'rx="{radius:.2f}" fill="{fill}" {extra}/>'
    )


def stroke(colour: Colour, width: float, opacity: float = 1) -> str:
    return f'stroke="{paint(colour)}" stroke-width="{width:.2f}" stroke-opacity="{opacity}"'


def render(size: tuple[int, int], *shapes: str) -> Surface:
    """One SVG unit is one pixel."""
    document = f'<svg width="{size[0]}" height="{size[1]}">{"".join(shapes)}</svg>'
    return for_display(pygame.image.load(BytesIO(document.encode()), "drawing.svg"))


def load_drawing(path: str, size: tuple[int, int]) -> Surface:
    """An SVG asset, as large as fits in `size`."""
    return for_display(pygame.image.load_sized_svg(BytesIO(asset(path).read_bytes()), size))


def for_display(surface: Surface) -> Surface:
    """Blits four times faster. Unlike `convert_alpha`, this also works before there is a window."""
    return surface.convert(Surface((1, 1), pygame.SRCALPHA))

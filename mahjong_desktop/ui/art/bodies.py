"""Blank tiles, lying and standing, and their shadows. The light is always above and to the left."""

from functools import cache

import pygame
from pygame import Surface

from mahjong_desktop.ui.art.themes import Colour
from mahjong_desktop.ui.art.vector import WHITE, box, darker, gradient, lighter, mix, paint, render, stroke

ASPECT = 4 / 3  # a face's height over its width
DEPTH = 0.18  # the thickness seen below a lying tile, as a share of its width

IVORY: Colour = (250, 246, 234)
IVORY_SIDE: Colour = (206, 201, 188)
GOLD: Colour = (255, 226, 138)
OUTLINE: Colour = (34, 28, 20)
ROUNDING = 0.115
SHADOW_SPREAD = 0.24


def face_size(width: int, turns: int) -> tuple[int, int]:
    height = round(width * ASPECT)
    return (height, width) if turns % 2 else (width, height)


def sprite_size(width: int, turns: int) -> tuple[int, int]:
    across, down = face_size(width, turns)
    return across, down + round(width * DEPTH)


def _hairline(width: int) -> float:
    return max(0.7, width / 90)


def face_up(width: int, turns: int, back: Colour, *, golden: bool) -> Surface:
    top = GOLD if golden else IVORY
    return _slab(width, turns, top, mix(IVORY_SIDE, top, 0.25 * golden), darker(back, 0.08), 0.55)


def face_down(width: int, turns: int, back: Colour) -> Surface:
    return _slab(width, turns, back, darker(back, 0.3), IVORY_SIDE, 0.4)


def _slab(width: int, turns: int, top: Colour, upper: Colour, lower: Colour, upper_share: float) -> Surface:
    """A top face over a side of two layers."""
    across, down = face_size(width, turns)
    size = sprite_size(width, turns)
    radius, line = width * ROUNDING, _hairline(width)
    seam = down + round((size[1] - down) * upper_share)
    inner = across - 2 * line
    return render(
        size,
        _rounded_side("lower", across, lower),
        _rounded_side("upper", across, upper),
        box((0, 0, *size), radius + line / 2, paint(mix(OUTLINE, upper, 0.3))),
        box((line, down / 2, inner, size[1] - down / 2 - line), radius, "url(#lower)"),
        box((line, down / 2, inner, seam - down / 2), radius, "url(#upper)"),
        _bevelled("top", (line, line, inner, down - line), width, top),
    )


def _rounded_side(name: str, across: float, colour: Colour) -> str:
    """Shading for a side that curves away at both ends."""
    stops = (0, darker(colour, 0.16)), (0.13, lighter(colour, 0.1)), (0.85, colour), (1, darker(colour, 0.3))
    return gradient(name, (0, 0), (across, 0), *stops)


def _bevelled(name: str, area: tuple[float, float, float, float], width: int, colour: Colour) -> str:
    """A polished face whose rim catches the light."""
    x, y, across, down = area
    radius, rim = width * ROUNDING, max(0.8, width * 0.028)
    start, end = (x, y), (x + across * 0.45, y + down * 1.1)
    shine = 0.8 if colour in (IVORY, GOLD) else 0.3
    return "".join(
        (
            gradient(f"{name}-rim", start, end, (0, lighter(colour, shine)), (1, lighter(colour, shine / 3))),
            gradient(name, start, end, (0, lighter(colour, shine / 3)), (0.5, colour), (1, darker(colour, 0.06))),
            box(area, radius, f"url(#{name}-rim)"),
            box((x + rim, y + rim, across - 2 * rim, down - 2 * rim), radius - rim / 2, f"url(#{name})"),
        )
    )


def standing_opposite(width: int, back: Colour) -> Surface:
    """The tile's top end, with its back below it facing the viewer."""
    size = sprite_size(width, 2)
    radius, line = width * ROUNDING, _hairline(width)
    inner, seam, edge = width - 2 * line, round(width * 0.33), round(width * 0.5)
    wall = (0, darker(back, 0.04)), (1, darker(back, 0.26))
    return render(
        size,
        gradient("wall", (0, edge), (width * 0.3, size[1]), *wall),
        _rounded_side("rim", width, darker(back, 0.14)),
        box((0, 0, *size), radius + line / 2, paint(mix(OUTLINE, back, 0.2))),
        box((line, seam, inner, size[1] - seam - line), radius, "url(#rim)"),
        box((line * 2.5, seam, inner - line * 3, size[1] - seam - line * 3), radius, "url(#wall)"),
        _bevelled("end", (line, line, inner, edge - line), width, IVORY),
        box((line, seam, inner, edge - seam + line), radius * 0.7, paint(lighter(back, 0.3))),
        box((line, seam, inner, (edge - seam) / 2), 0, paint(lighter(back, 0.2))),
    )


def standing_at_side(width: int, back: Colour, *, on_right: bool) -> Surface:
    """The tile's top end at the table's edge, its back sloping away towards the centre."""
    across, down = size = sprite_size(width, 1)
    line, radius = _hairline(width), width * ROUNDING
    # Drawn as the left-hand player's, and mirrored for the right-hand one.
    seam, edge, foot = round(width * 0.42), round(width * 0.62), across - line
    # A little short of its place in the row, so that a gap shows between neighbours.
    length = width - max(1, round(width * 0.03))
    near, drop = length - line / 2, down - width - line / 2
    reach = foot - edge
    wall = darker(back, 0.04 if on_right else 0.14)
    outline = stroke(mix(OUTLINE, back, 0.2), line * 1.3) + ' stroke-linejoin="round"'
    tile = render(
        size,
        gradient("wall", (edge, 0), (foot, 0), (0, wall), (1, darker(wall, 0.24))),
        f'<path d="M{radius / 2} {near - 1}H{seam}l{reach} {drop + 1}H{reach}z" '
        f'fill="{paint(darker(IVORY_SIDE, 0.08))}"/>',
        f'<path d="M{seam} {near - 1}H{edge}l{reach} {drop + 1}H{seam + reach}z" fill="{paint(darker(back, 0.36))}"/>',
        f'<path d="M{edge - radius} {line / 2}H{edge}L{foot - radius} {drop * 0.9}Q{foot} {drop} {foot} '
        f"{drop + radius}V{near + drop - radius}Q{foot} {near + drop} {foot - radius} {near + drop * 0.9}"
        f'L{edge} {near}H{edge - radius}z" fill="url(#wall)" {outline}/>',
        f'<path d="M{edge} {line * 2.2}L{foot - radius} {drop * 0.9 + line * 1.7}" fill="none" '
        f"{stroke(WHITE, line * 1.4, 0.28)}/>",
        box((0, 0, edge, length), radius + line / 2, paint(mix(OUTLINE, IVORY_SIDE, 0.3))),
        _bevelled("end", (line, line, edge - 2 * line, length - 2 * line), width, IVORY),
        box((seam, line, edge - seam + line, length - 2 * line), radius * 0.7, paint(lighter(back, 0.3))),
        box((seam, line, (edge - seam) / 2, length - 2 * line), 0, paint(lighter(back, 0.2))),
    )
    return pygame.transform.flip(tile, on_right, False)


def shadow_offset(width: int) -> tuple[int, int]:
    spread = round(width * SHADOW_SPREAD)
    return round(width * 0.05) - spread, round(width * 0.08) - spread


@cache
def _small_shadow(turns: int) -> Surface:
    """Blurring is slow and a blur enlarges well, so it is done at one small size."""
    small = 25
    margin = round(small * SHADOW_SPREAD)
    across, down = sprite_size(small, turns)
    patch = Surface((across + 2 * margin, down + 2 * margin), pygame.SRCALPHA)
    pygame.draw.rect(patch, (0, 0, 0, 120), (margin, margin + 1, across, down - 1), border_radius=3)
    return pygame.transform.gaussian_blur(patch, margin - 2)


def shadow(width: int, turns: int) -> Surface:
    across, down = sprite_size(width, turns)
    spread = round(width * SHADOW_SPREAD)
    return pygame.transform.smoothscale(_small_shadow(turns % 2), (across + 2 * spread, down + 2 * spread))

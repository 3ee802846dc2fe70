"""The scoring sticks that lie on a riichi table."""

import pygame
from pygame import Surface

from mahjong_desktop.ui.art.bodies import IVORY, IVORY_SIDE, OUTLINE
from mahjong_desktop.ui.art.cache import SurfaceCache
from mahjong_desktop.ui.art.vector import WHITE, box, darker, gradient, mix, paint, render

_STICKS = SurfaceCache(most_pixels=200_000)


def riichi_stick(length: int, vertical: bool) -> Surface:
    """The 1,000-point stick, with one red spot."""

    def draw() -> Surface:
        stick = _stick(length, [(0, 0)], 0.27, "#c81e28")
        # A transpose, not a turn, keeps the shaded edge away from the light.
        return pygame.transform.flip(pygame.transform.rotate(stick, 90), False, True) if vertical else stick

    return _STICKS.get(("riichi", length, vertical), draw)


def counter_stick(length: int) -> Surface:
    """The 100-point stick, with eight black spots."""
    spots = [(along, across) for along in (-0.75, -0.25, 0.25, 0.75) for across in (-0.18, 0.18)]
    return _STICKS.get(("counter", length), lambda: _stick(length, spots, 0.125, "#1c1e2a"))


def _stick(length: int, spots: list[tuple[float, float]], spot_radius: float, ink: str) -> Surface:
    """Spots are measured from the centre, in stick widths."""
    width = max(7, round(length / 9))
    top = width * 0.84
    return render(
        (length, width),
        gradient("top", (0, 0), (0, top), (0, WHITE), (1, darker(IVORY, 0.05))),
        box((0, 0, length, width), width * 0.36, paint(mix(OUTLINE, IVORY_SIDE, 0.65))),
        box((0.4, 0, length - 0.8, top), width * 0.34, "url(#top)"),
        *(
            f'<circle cx="{length / 2 + along * width:.2f}" cy="{top / 2 + across * width:.2f}" '
            f'r="{spot_radius * width:.2f}" fill="{ink}"/>'
            for along, across in spots
        ),
    )

"""The table's playing surface and its wooden frame."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from mahjong_desktop.ui.art.backdrop import title_backdrop
from mahjong_desktop.ui.art.cloth import lit_cloth, noise
from mahjong_desktop.ui.art.themes import Colour, TableTheme
from mahjong_desktop.ui.art.vector import darker, lighter

__all__ = ["felt", "title_backdrop"]

BRASS: Colour = (196, 160, 88)


def felt(size: tuple[int, int], theme: TableTheme, frame: int) -> Surface:
    """An opaque table inside a frame that is `frame` pixels thick."""
    table = lit_cloth(size, theme.felt, darker(theme.felt, 0.62), lamp=(0.5, 0.46), reach=(0.62, 0.72))
    if frame > 0:
        _shade_edges(table, frame)
        _lay_frame(table, theme.wood, frame)
    return table


@lru_cache(maxsize=1)
def banner(size: tuple[int, int], theme: TableTheme, frame: int) -> Surface:
    """A strip of the table, with a rail along its foot."""
    strip = lit_cloth(size, darker(theme.felt, 0.2), darker(theme.felt, 0.7), lamp=(0.3, 0.5), reach=(0.55, 2))
    strip.blit(_rail(size[0] + 2 * frame, frame, theme.wood, seed=0), (-frame, size[1] - frame))
    strip.fill(BRASS, (0, size[1] - frame, size[0], max(1, frame // 5)))
    return strip


def _shade_edges(table: Surface, frame: int) -> None:
    """The frame's shadow on the felt."""
    reach = frame * 2
    fade = Surface((1, reach), pygame.SRCALPHA)
    for step in range(reach):
        fade.set_at((0, step), (0, 0, 0, round(130 * (1 - step / reach) ** 3)))
    across = pygame.transform.scale(fade, (table.width, reach))
    down = pygame.transform.rotate(pygame.transform.scale(fade, (table.height, reach)), 90)
    table.blit(across, (0, frame))
    table.blit(down, (frame, 0))
    table.blit(pygame.transform.flip(across, False, True), (0, table.height - frame - reach))
    table.blit(pygame.transform.flip(down, True, False), (table.width - frame - reach, 0))


def _lay_frame(table: Surface, wood: Colour, frame: int) -> None:
    whole = table.get_rect()
    corners = ("topleft", "topleft", "bottomleft", "topright")
    for turns, (corner, dimming) in enumerate(zip(corners, (0.0, 0.1, 0.16, 0.22), strict=True)):
        rail = _rail(whole.size[turns % 2], frame, darker(wood, dimming), seed=turns)
        rail = pygame.transform.rotate(rail, 90 * turns)
        table.blit(rail, rail.get_rect(**{corner: getattr(whole, corner)}))
    inlay = max(1, frame // 10)
    inside: Rect = whole.inflate(-2 * (frame - inlay), -2 * (frame - inlay))
    pygame.draw.rect(table, darker(BRASS, 0.12), inside, inlay)


def _rail(length: int, thickness: int, wood: Colour, seed: int) -> Surface:
    """One side of the frame, mitred at both ends, with its outer edge at the top."""
    rail = Surface((length, thickness), pygame.SRCALPHA)
    for row in range(thickness):
        inward = (row + 0.5) / thickness
        gloss = max(0.0, 1 - abs(inward - 0.36) * 5) * 0.1
        colour = darker(lighter(wood, gloss), 2.2 * (inward - 0.42) ** 2)
        rail.fill(colour, (row, row, length - 2 * row, 1))
    # Noise stretched along the rail is its grain.
    streaks = noise((length // (thickness * 7) + 2, min(thickness, 24)), 190, 255, seed)
    rail.blit(pygame.transform.smoothscale(streaks, rail.size), special_flags=pygame.BLEND_RGB_MULT)
    return rail

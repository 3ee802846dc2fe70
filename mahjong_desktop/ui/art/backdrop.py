"""The title screen's picture: a fan of tiles before a golden moon, with the left kept clear for the menu."""

from math import cos, radians, sin

import pygame
from pygame import Surface, Vector2

from mahjong_desktop.core.tiles import Tile
from mahjong_desktop.ui.art.cloth import lit_cloth
from mahjong_desktop.ui.art.themes import TableTheme
from mahjong_desktop.ui.art.tiles import TileArt
from mahjong_desktop.ui.art.vector import darker, load_drawing

PICTURE_CENTRE = 0.725  # of the width
PICTURE_WIDTH = 0.53
SMALLEST_PICTURE = 100  # pixels
# Each tile with its place in the fan, outermost first so that the middle one lies on top.
FAN = ((Tile("1p"), -2), (Tile("1f"), 2), (Tile("6z"), -1), (Tile("7z"), 1), (Tile("1s"), 0))
FAN_STEP = 14.0  # degrees
SHARP_WIDTH = 260


def title_backdrop(size: tuple[int, int], theme: TableTheme, art: TileArt) -> Surface:
    width, height = size
    span = max(SMALLEST_PICTURE, round(min(width * PICTURE_WIDTH, height * 0.98)))
    centre = Vector2(width * PICTURE_CENTRE, height / 2)
    reach = (span * 0.62 / width, span * 0.72 / height)
    backdrop = lit_cloth(size, theme.felt, darker(theme.felt, 0.84), (PICTURE_CENTRE, 0.5), reach)
    ornament = load_drawing("art/title.svg", (span, span))
    backdrop.blit(ornament, ornament.get_rect(center=centre))
    if art.corner_marks:
        art = TileArt(theme, corner_marks=False)
    for tile, place in FAN:
        angle = place * FAN_STEP
        offset = Vector2(sin(radians(angle)), 1.09 - cos(radians(angle))) * span * 0.68
        _lay_tile(backdrop, art, tile, round(span * 0.19), centre + offset, -angle)
    return backdrop


def _lay_tile(backdrop: Surface, art: TileArt, tile: Tile, width: int, at: Vector2, angle: float) -> None:
    shadow = pygame.transform.rotate(art.shadow(width, 0)[0], angle)
    backdrop.blit(shadow, shadow.get_rect(center=at + Vector2(0.02, 0.08) * width))
    sprite = _turned(art, tile, width, angle) if angle else art.lying(tile, width)
    backdrop.blit(sprite, sprite.get_rect(center=at))


def _turned(art: TileArt, tile: Tile, width: int, angle: float) -> Surface:
    """Turning blurs a picture, so a small tile is drawn larger and shrunk as it turns."""
    large = max(width, min(width * 2, SHARP_WIDTH))
    sprite = art.lying(tile, large)
    # A clear margin lets the turn smooth the tile's edges as well as its inside.
    padded = Surface((sprite.width + 6, sprite.height + 6), pygame.SRCALPHA)
    padded.blit(sprite, (3, 3))
    return pygame.transform.rotozoom(padded, angle, width / large)

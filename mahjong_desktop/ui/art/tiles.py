"""Finished tile sprites at any size. They are shared, so copy one before changing it."""

import pygame
from pygame import Surface

from mahjong_desktop.core.tiles import Tile
from mahjong_desktop.ui.art import bodies
from mahjong_desktop.ui.art.bodies import ASPECT, DEPTH
from mahjong_desktop.ui.art.cache import SurfaceCache
from mahjong_desktop.ui.art.faces import Faces, dora_badge
from mahjong_desktop.ui.art.sticks import counter_stick, riichi_stick
from mahjong_desktop.ui.art.themes import TableTheme

__all__ = ["ASPECT", "DEPTH", "TileArt", "counter_stick", "riichi_stick"]

SHADE_TINTS = {1: (222, 222, 222), 2: (156, 158, 163), 3: (180, 224, 255)}
MOST_PIXELS = 6_000_000  # 24 MB: a crowded 4K table and its result panel


class TileArt:
    """`turns` are quarter turns anticlockwise: 1 faces the right-hand player, 2 the opposite one."""

    def __init__(self, theme: TableTheme, corner_marks: bool) -> None:
        self.theme = theme
        self.corner_marks = corner_marks
        self._faces = Faces(corner_marks)
        self._cache = SurfaceCache(MOST_PIXELS)

    def lying(self, tile: Tile | None, width: int, turns: int = 0, *, shade: int = 0, dora: bool = False) -> Surface:
        """The top face, with `DEPTH` of the body below it. `None` lies face down.

        Shade 1 is slightly dimmed, 2 is clearly dimmed and 3 is tinted blue.
        """
        key = ("lying", tile, width, turns, shade, dora)
        return self._cache.get(key, lambda: self._draw_lying(tile, width, turns, shade, dora))

    def standing(self, width: int, turns: int) -> Surface:
        """An opponent's concealed tile, the same size as a lying one."""

        def draw() -> Surface:
            if turns % 2:
                return bodies.standing_at_side(width, self.theme.back, on_right=turns == 1)
            return bodies.standing_opposite(width, self.theme.back)

        return self._cache.get(("standing", width, turns), draw)

    def shadow(self, width: int, turns: int) -> tuple[Surface, tuple[int, int]]:
        """A soft shadow, and where it goes from the tile's top left."""
        shadow = self._cache.get(("shadow", width, turns % 2), lambda: bodies.shadow(width, turns))
        return shadow, bodies.shadow_offset(width)

    def _draw_lying(self, tile: Tile | None, width: int, turns: int, shade: int, dora: bool) -> Surface:
        if tile is None:
            sprite = bodies.face_down(width, turns, self.theme.back)
        else:
            # Blue over gold would be green, so a highlighted dora keeps only its badge.
            sprite = self._blank(width, turns, golden=dora and shade != 3).copy()
            sprite.blit(self._faces.turned(tile, width, turns), special_flags=pygame.BLEND_RGB_MULT)
            if dora:
                badge = self._cache.get(("badge", width), lambda: dora_badge(width))
                sprite.blit(pygame.transform.rotate(badge, 90 * turns))
        if shade:
            # Blue would muddy the coloured back, so it stops at the face. A blit is quicker than a fill.
            tint = Surface(bodies.face_size(width, turns) if shade == 3 else sprite.size, pygame.SRCALPHA)
            tint.fill(SHADE_TINTS[shade])
            sprite.blit(tint, special_flags=pygame.BLEND_RGB_MULT)
        return sprite

    def _blank(self, width: int, turns: int, *, golden: bool) -> Surface:
        key = ("blank", width, turns % 2, golden)
        return self._cache.get(key, lambda: bodies.face_up(width, turns, self.theme.back, golden=golden))

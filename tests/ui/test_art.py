import os
from itertools import product

import pygame
import pytest
from pygame import Rect, Surface

from mahjong_desktop.core.tiles import FLOWERS, RED_FIVES, SEASONS, TILES, Tile
from mahjong_desktop.ui.art.cache import SurfaceCache
from mahjong_desktop.ui.art.faces import Faces
from mahjong_desktop.ui.art.felt import felt, title_backdrop
from mahjong_desktop.ui.art.icon import window_icon
from mahjong_desktop.ui.art.themes import TABLE_THEMES
from mahjong_desktop.ui.art.tiles import ASPECT, DEPTH, TileArt, counter_stick, riichi_stick

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
THEME = TABLE_THEMES["green"]


@pytest.fixture(scope="module")
def art() -> TileArt:
    return TileArt(THEME, corner_marks=False)


def pixels(surface: Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGBA")


def ink(surface: Surface) -> pygame.Mask:
    """The dark pixels, whatever their colour."""
    return pygame.mask.from_threshold(pygame.transform.grayscale(surface), "black", (170, 170, 170, 255))


def brightness(surface: Surface) -> int:
    return sum(pygame.transform.average_color(surface)[:3]) // 3


@pytest.mark.parametrize(("width", "turns"), list(product((16, 37, 220), range(4))))
def test_a_sprite_is_its_face_with_the_body_below(art: TileArt, width: int, turns: int) -> None:
    across, down = (round(width * ASPECT), width) if turns % 2 else (width, round(width * ASPECT))
    size = (across, down + round(width * DEPTH))
    assert art.lying(Tile("1m"), width, turns).get_bounding_rect() == Rect((0, 0), size)
    assert art.lying(None, width, turns).size == art.standing(width, turns).size == size
    shadow, offset = art.shadow(width, turns)
    assert shadow.get_rect(topleft=offset).contains(Rect((0, 0), size))


def test_the_coloured_back_is_below_however_a_tile_is_turned(art: TileArt) -> None:
    for turns in range(4):
        sprite = art.lying(Tile("5z"), 100, turns)
        assert sprite.get_at((sprite.width // 2, sprite.height - 4))[:3] == pytest.approx(THEME.back, abs=30)


def test_one_turn_is_anticlockwise(art: TileArt) -> None:
    turned = art.lying(Tile("1m"), 60, 1)  # the one stroke goes left, and the dense character right
    assert ink(turned.subsurface(5, 5, 30, 50)).count() < ink(turned.subsurface(45, 5, 30, 50)).count()


def test_every_face_and_state_looks_different(art: TileArt) -> None:
    sprites = [art.lying(tile, 16) for tile in (*TILES, None)]
    sprites += [art.lying(Tile("5p"), 16, shade=shade) for shade in (1, 2, 3)]
    sprites += [art.lying(Tile("5p"), 16, shade=shade, dora=True) for shade in range(4)]
    assert len({pixels(sprite) for sprite in sprites}) == len(sprites)


def test_each_bonus_tile_has_its_own_picture(art: TileArt) -> None:
    assert len({pixels(art.lying(tile, 60).subsurface(0, 40, 60, 40)) for tile in FLOWERS + SEASONS}) == 8


@pytest.mark.parametrize("red", RED_FIVES)
def test_a_red_five_is_told_without_colour(art: TileArt, red: Tile) -> None:
    extra = ink(art.lying(red, 40))
    extra.erase(ink(art.lying(TILES[red.kind], 40)), (0, 0))
    assert extra.connected_component().count() >= 16


def test_dora_is_told_without_colour(art: TileArt) -> None:
    plain, dora = (ink(art.lying(Tile("2s"), 40, dora=dora).subsurface(2, 2, 10, 10)) for dora in (False, True))
    assert dora.count() > plain.count() + 12


@pytest.mark.parametrize("turns", range(4))
def test_a_corner_mark_stands_clear_of_the_drawing(turns: int) -> None:
    faces = Faces(corner_marks=True)
    for tile in TILES[:37]:
        shapes = ink(pygame.transform.rotate(faces.turned(tile, 120, turns), -90 * turns)).get_bounding_rects()
        mark = [shape for shape in shapes if shape.top < 16]
        assert mark, tile
        assert all(shape.bottom <= 34 and shape.left > 50 for shape in mark), tile
        assert not mark[0].inflate(4, 4).collidelistall([s for s in shapes if s not in mark]), tile


def test_the_opposite_players_nine_does_not_read_as_a_six() -> None:
    faces = Faces(corner_marks=True)
    own = faces.turned(Tile("9m"), 120, 0).subsurface(80, 0, 40, 34)
    opposite = faces.turned(Tile("9m"), 120, 2).subsurface(0, 126, 40, 34)
    marks = {pixels(corner.subsurface(ink(corner).get_bounding_rects()[0])) for corner in (own, opposite)}
    assert len(marks) == 1


def test_the_cache_keeps_what_is_in_use_and_stays_within_its_size() -> None:
    cache = SurfaceCache(most_pixels=1000)
    kept = cache.get("kept", lambda: Surface((10, 10)))
    for key in range(100):
        cache.get(key, lambda: Surface((20, 10)))
        assert cache.get("kept", lambda: Surface((10, 10))) is kept
        assert cache.pixels <= 1000


@pytest.mark.parametrize("name", TABLE_THEMES)
def test_the_felt_is_framed_and_lit_in_the_middle(name: str) -> None:
    table = felt((640, 400), TABLE_THEMES[name], 10)
    assert not table.get_flags() & pygame.SRCALPHA
    assert brightness(table.subsurface(300, 180, 40, 40)) > brightness(table.subsurface(30, 30, 40, 40))
    for point in ((320, 4), (4, 200), (320, 395), (635, 200)):
        wood = table.get_at(point)
        assert wood.r > wood.g > wood.b


@pytest.mark.parametrize("size", [(400, 300), (640, 360), (1280, 360)])
def test_the_title_leaves_the_left_dark_for_the_menu(art: TileArt, size: tuple[int, int]) -> None:
    backdrop = title_backdrop(size, THEME, art)
    menu = backdrop.subsurface(0, 0, size[0] * 0.45, size[1])
    assert ink(menu).count() == menu.width * menu.height
    assert brightness(menu) < 40
    assert ink(backdrop).count() < size[0] * size[1] * 0.97


def test_sticks_and_icon_have_their_shapes() -> None:
    assert riichi_stick(90, vertical=False).size == counter_stick(90).size == (90, 10)
    assert riichi_stick(90, vertical=True).size == (10, 90)
    assert window_icon().get_bounding_rect().size == (128, 128)

"""The calculator's tiles: every face to pick from, and the hand picked so far."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from mahjong_desktop.core.text import tr
from mahjong_desktop.core.tiles import Tile, parse_tiles
from mahjong_desktop.learn.draft import Draft
from mahjong_desktop.ui.art.tiles import ASPECT
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, GOLD, INK, TINY
from mahjong_desktop.ui.panels.verdict import FELT

_ROWS = [parse_tiles(row) for row in ("1234567890m", "1234567890p", "1234567890s", "1234567z", "12345678f")]
_EMPTY = (0, 0, 0, 56)
_WIDEST = 40


def draw_palette(ui: Ui, area: FRect, available: Callable[[Tile], bool], pick: Callable[[Tile], object]) -> None:
    ui.box(area, FELT)
    inner = area.inflate(-GAP, -GAP)
    across, down = inner.width / len(_ROWS[0]), inner.height / len(_ROWS)
    width = ui.snap(min(across - 3, (down - 3) / TILE_HEIGHT))
    for row, tiles in enumerate(_ROWS):
        for column, tile in enumerate(tiles):
            place = FRect(0, 0, width, width * TILE_HEIGHT)
            place.center = inner.x + (column + 0.5) * across, inner.y + (row + 0.5) * down
            hovered = ui.zone(("pick", tile.name), place, partial(pick, tile))
            ui.tile(tile, *place.topleft, width, shade=2 if not available(tile) else 3 * hovered)


def draw_draft(ui: Ui, area: FRect, draft: Draft, remove: Callable[[str, int], object]) -> None:
    """Each part under its name, with hollows for the tiles still to come. A click takes a tile or a set out."""
    ui.box(area, FELT)
    hollows = {"concealed": max(0, draft.missing), "winning": int(not draft.winning)}
    sizes = {field: len(getattr(draft, field)) + hollows.get(field, 0) + 0.0 for field in Draft.__struct_fields__}
    sizes["melds"] = sum(len(meld.tiles) + 0.2 + (ASPECT - 1) * meld.is_open for meld in draft.melds)
    labels = {field: tr(f"calculator.part.{field}") for field, size in sizes.items() if size}
    least = {field: ui.measure(label, TINY) for field, label in labels.items()}
    room, width = area.width - 2 * GAP * (len(labels) + 1), float(_WIDEST)
    while width > 8 and sum(max(least[field], ui.snap(width) * sizes[field]) for field in labels) > room:
        width -= 1
    width, x = ui.snap(width), area.x + 2 * GAP
    place = FRect(0, 0, width, width * TILE_HEIGHT).move_to(centery=area.centery + 9)

    def draw_run(key: Hashable, tiles: tuple[Tile | None, ...], take_out: Callable[[], object], called: bool) -> None:
        longer = (ui.snap(width * ASPECT) - width) * called
        shade = 3 * ui.zone(key, (*place.topleft, width * len(tiles) + longer, place.height), take_out)
        ui.tile(tiles[0], place.x, place.y + longer, width, int(called), shade=shade)
        place.x += width + longer
        place.x += ui.tiles(tiles[1:], *place.topleft, width, shade=shade)

    for field, label in labels.items():
        ui.text(label, x, area.y + 14, TINY, GOLD if field == "winning" else INK)
        place.x = x
        for number, item in enumerate(getattr(draft, field)):
            take_out = partial(remove, field, number)
            if field == "melds":
                ends = () if item.is_open else (0, 3)
                faces = tuple(None if at in ends and not tile.red else tile for at, tile in enumerate(item.tiles))
                draw_run((field, number), faces, take_out, item.is_open)
                place.x += 0.2 * width
            else:
                draw_run((field, number), (item,), take_out, False)
        for _ in range(hollows.get(field, 0)):
            ui.box(place.inflate(-3, -2), _EMPTY, 5)
            place.x += width
        x += max(least[field], width * sizes[field]) + 2 * GAP

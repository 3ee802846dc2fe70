"""Painting placed tiles, at rest and in motion, with their marks."""

from collections import Counter
from collections.abc import Collection, Hashable
from functools import cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from mahjong_desktop.learn.moment import Highlight
from mahjong_desktop.ui.kit.canvas import Canvas
from mahjong_desktop.ui.kit.palette import DARK_INK, GAIN, GOLD, LOSS, NIGHT, SKY, SOFT, TINY
from mahjong_desktop.ui.table.geometry import LIFT
from mahjong_desktop.ui.table.layout import Place, Placement
from mahjong_desktop.ui.table.motion import Motion, Pose

PLAIN, FADED, DIMMED, LIT = range(4)
SAFE, RISKY = 0.02, 0.07


class Emphasis(NamedTuple):
    """How the tiles are picked out in this frame. Tiles are named by their placements' keys."""

    highlight: Highlight = Highlight()
    lifted: Collection[Hashable] = ()
    dimmed: Collection[Hashable] = ()
    hovered: Hashable = None
    advised: Hashable = None


def own_keys(placements: list[Placement], seat: int | None, highlight: Highlight) -> set[Hashable]:
    """The seat's tiles that stand for `highlight.tiles`. A whole meld is preferred to loose tiles like it."""
    wanted = Counter(highlight.tiles)
    melds: dict[Hashable, list[Placement]] = {}
    for each in placements:
        if each.seat == seat and each.place is Place.MELD and isinstance(each.key, tuple):
            melds.setdefault(each.key[2], []).append(each)
    keys = set()
    for laid in melds.values():
        # With a tray each meld is on the table twice.
        tiles = Counter({each.key[3]: each.tile for each in laid if isinstance(each.key, tuple) and each.tile}.values())
        if tiles <= wanted:
            wanted -= tiles
            keys |= {each.key for each in laid}
    for each in placements:
        if each.seat == seat and each.place in (Place.HAND, Place.BONUS) and each.tile and wanted[each.tile]:
            wanted[each.tile] -= 1
            keys.add(each.key)
    return keys


def paint_tiles(
    ui: Canvas, placements: list[Placement], motion: Motion, emphasis: Emphasis, dora: int, seat: int | None
) -> None:
    """`placements` run from the top of the table down, so that each tile hides the body of the one behind it."""
    art, px, highlight = ui.art, ui.px, emphasis.highlight
    ringed = own_keys(placements, seat, highlight) if highlight.tiles else ()
    shadows, sprites, moving, rings = [], [], [], []
    shadow_of = cache(art.shadow)  # a frame has only a few sizes
    for each in placements:
        tile, width = each.tile, px(each.width)
        if tile is None and each.place is Place.ROW and each.turns:
            sprite = art.standing(width, each.turns)
        else:
            shade = DIMMED if each.key in emphasis.dimmed else FADED if each.faded else PLAIN
            if tile and highlight.kinds >> tile.kind & 1 and each.key != emphasis.hovered and shade != DIMMED:
                shade = LIT
            golden = tile is not None and (dora >> tile.kind & 1 or tile.red)
            sprite = art.lying(tile, width, each.turns, shade=shade, dora=bool(golden))
        if pose := motion.pose(each):
            moving.append((sprite, pose))
            continue
        lift = LIFT if each.key in emphasis.lifted else LIFT / 3 if each.key == emphasis.hovered else 0
        x, y = px(each.x), px(each.y - lift)
        shadow, (right, down) = shadow_of(width, each.turns)
        shadows.append((shadow, (x + right, y + down)))
        sprites.append((sprite, (x, y)))
        if each.key in ringed or each.number in highlight.discards:
            rings.append((each.area.move(0, -lift), SKY if each.key in ringed else LOSS))
        if ui.marks is not None:
            ui.mark("tile", tile, ui.pixel_rect(each.area.move(0, -lift)))
    ui.surface.fblits(shadows)
    ui.surface.fblits(sprites)
    for area, colour in rings:
        ui.outline(area.inflate(3, 3), colour, 3, 6)
    for sprite, pose in moving:
        _paint_moving(ui, sprite, pose)


def _paint_moving(ui: Canvas, sprite: Surface, pose: Pose) -> None:
    if abs(pose.zoom - 1) > 0.02 or abs(pose.angle) > 1:
        sprite = pygame.transform.rotozoom(sprite, pose.angle, pose.zoom)
    if pose.opacity < 1:
        sprite = sprite.copy()
        sprite.set_alpha(round(255 * min(1, pose.opacity * 1.5)))
    ui.surface.blit(sprite, sprite.get_rect(center=(ui.px(pose.x), ui.px(pose.y))))


def mark_newest(ui: Canvas, placement: Placement) -> None:
    ui.outline(placement.area.inflate(4, 4), GOLD, 3, 6)


def mark_hand(ui: Canvas, hand: list[Placement], emphasis: Emphasis) -> None:
    """Groups under the large hand, and the coach's marks above it."""
    free = list(hand)
    for group in emphasis.highlight.groups:
        members = []
        for tile in group:
            if found := next((each for each in free if each.tile == tile), None):
                free.remove(found)
                members.append(found)
        whole = len(group) > 2
        for each in members:
            # Neighbours in a group join into one bar: solid for a set, thin for part of one.
            bar = FRect(each.x + 5, each.area.bottom + 2, each.width - 10, 5 if whole else 2)
            if any(abs(other.x - each.x - each.width) < 1 for other in members):
                bar.width += 15
            ui.box(bar, GAIN if whole else SOFT, 1)
    danger = dict(emphasis.highlight.danger)
    for each in hand:
        top = each.y - (LIFT if each.key in emphasis.lifted else 0)
        middle = each.x + each.width / 2
        if each.tile and each.tile.kind in danger:
            chance = danger[each.tile.kind]
            badge = FRect(middle - 19, top + each.area.height - 15, 38, 15)
            ui.box(badge, GAIN if chance < SAFE else GOLD if chance < RISKY else LOSS, 7)
            ui.text(f"{chance:.0%}", *badge.center, TINY, DARK_INK, bold=True, align="centre")
        if each.key == emphasis.advised:
            ui.polygon(((middle - 12, top - 13), (middle + 12, top - 13), (middle, top + 5)), NIGHT)
            ui.polygon(((middle - 9, top - 11.5), (middle + 9, top - 11.5), (middle, top + 2)), GOLD)

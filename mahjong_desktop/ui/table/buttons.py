"""The row of legal calls above the hand."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from mahjong_desktop.core.actions import ABORT, PASS, WIN, Action, Declare, Discard
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import tr
from mahjong_desktop.core.tiles import Tiles
from mahjong_desktop.play.session import Prompt
from mahjong_desktop.rules import Rules
from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.controls import Ui
from mahjong_desktop.ui.kit.palette import GAP, GOLD, LARGE, SMALL, TINY, WHITE
from mahjong_desktop.ui.table.announcements import meld_word

_TILE, _CROWDED_TILE = 23, 16


class Choice(NamedTuple):
    word: str
    label: str
    style: str
    action: Action | None  # None starts or cancels picking a riichi tile
    tiles: Tiles = ()
    claimed: int | None = None  # which of the tiles is the discard


def choices(rules: Rules, view: Table, prompt: Prompt, picking_riichi: bool) -> list[Choice]:
    def choice(word: str, style: str, action: Action | None, tiles: Tiles = (), claimed: int | None = None) -> Choice:
        return Choice(word, tr(f"table.action.{rules.name}.{word}"), style, action, tiles, claimed)

    if picking_riichi:
        return [Choice("cancel", tr("table.cancel_riichi"), "plain", None)]
    found = []
    for action in prompt.menu:
        if isinstance(action, Declare):
            meld = action.meld
            claimed = meld.tiles.index(meld.called) if meld.is_claim and meld.called else None
            found.append(choice(meld_word(meld), "call", action, meld.tiles, claimed))
    if any(isinstance(action, Discard) and action.riichi for action in prompt.menu):
        found.append(choice("riichi", "primary", None))
    if ABORT in prompt.menu:
        found.append(choice("abort", "plain", ABORT))
    if WIN in prompt.menu:
        found.append(choice("win" if view.offer else "win_self_drawn", "danger", WIN))
    if PASS in prompt.menu:
        from_left = view.offer and not view.offer.kong and prompt.seat == (view.turn + 1) % 4
        if prompt.opens_turn and view.live:
            found.append(Choice("pass", tr("table.draw"), "primary", PASS))
        else:
            found.append(choice("pass_left" if from_left else "pass", "plain", PASS))
    return found


def _width(ui: Ui, choice: Choice, crowded: bool) -> float:
    if crowded:
        label = ui.measure(choice.label, TINY if choice.tiles else SMALL, True)
        return max(label + GAP, len(choice.tiles) * _CROWDED_TILE) + 10
    return max(96, ui.measure(choice.label, LARGE, True) + len(choice.tiles) * _TILE + (28 if choice.tiles else 40))


def draw_choices(
    ui: Ui,
    area: FRect,
    offered: list[Choice],
    question: Hashable,
    pick: Callable[[Choice], object],
    advised: Action | None,
) -> tuple[Choice | None, float]:
    """Against the right of `area`. Gives the one that is hovered, and where the row starts."""
    crowded = sum(_width(ui, choice, False) + GAP for choice in offered) > area.width
    widths, gap = [_width(ui, choice, crowded) for choice in offered], GAP
    if crowded:
        gap = GAP // 2
        stretch = min(1.4, (area.width - gap * len(widths)) / sum(widths))
        widths = [width * stretch for width in widths]
    x = left = area.right - sum(widths) - gap * (len(widths) - 1)
    hovered = None
    for choice, width in zip(offered, widths, strict=True):
        place = FRect(x, area.y, width, area.height)
        ui.box(place.inflate(4, 4).move(0, 2), (0, 0, 0, 70), 10)
        label, size = "" if choice.tiles else choice.label, SMALL + 2 if crowded else LARGE
        if ui.button((question, choice.action), place, label, partial(pick, choice), choice.style, size=size):
            hovered = choice
        if choice.tiles:
            _draw_with_tiles(ui, place, choice, crowded)
        is_riichi = choice.word == "riichi" and isinstance(advised, Discard) and advised.riichi
        if is_riichi or (advised is not None and choice.action == advised):
            ui.outline(place.inflate(8, 8), GOLD, 3, 12)
        x += width + gap
    return hovered, left


def _draw_with_tiles(ui: Ui, place: FRect, choice: Choice, crowded: bool) -> None:
    width = ui.snap(_CROWDED_TILE if crowded else _TILE)
    if crowded:
        ui.text(choice.label, place.centerx, place.y + 9, TINY, WHITE, bold=True, align="centre")
        x, y = place.centerx - width * len(choice.tiles) / 2, place.bottom - 3 - width * TILE_HEIGHT
    else:
        ui.text(choice.label, place.x + 11, place.centery, LARGE, WHITE, bold=True)
        x, y = place.right - 9 - width * len(choice.tiles), place.centery - width * TILE_HEIGHT / 2
    ui.tiles(choice.tiles, x, y, width)
    if choice.claimed is not None:
        ui.outline((x + width * choice.claimed - 1, y - 1, width + 2, width * TILE_HEIGHT + 2), GOLD, 2, 4)

"""From a view to the place of every tile: a pure function, used both to paint and to hit-test."""

from collections.abc import Hashable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from pygame import FRect

from mahjong_desktop.core.melds import Meld, without
from mahjong_desktop.core.table import Player, Table
from mahjong_desktop.core.tiles import Tile
from mahjong_desktop.ui.art.tiles import ASPECT, DEPTH
from mahjong_desktop.ui.table.geometry import RIVER_COLUMNS, Geometry
from mahjong_desktop.ui.table.rack import Rack

LONGEST_LAST_ROW = 10  # tiles; after that the row slides back, and at last closes up
LAST_ROW_SLIDE = 2.5


class Place(Enum):
    HAND = "hand"  # held up large
    ROW = "row"  # concealed tiles at a seat
    MELD = "meld"
    RIVER = "river"
    BONUS = "bonus"


class Placement(NamedTuple):
    key: Hashable  # the same for as long as it is the same tile in the same part of the table
    place: Place
    seat: int
    tile: Tile | None
    x: float
    y: float
    width: float
    turns: int = 0
    faded: bool = False  # discarded straight from the draw
    number: int = -1  # RiverTile.number, also once it has been claimed

    @property
    def area(self) -> FRect:
        across, down = (ASPECT, 1) if self.turns % 2 else (1, ASPECT)
        return FRect(self.x, self.y, self.width * across, self.width * (down + DEPTH))


class Seating(NamedTuple):
    bottom: int
    focus: int | None  # whose hand is held up large
    tray: bool = False  # every seat keeps its own row, and the large hand is a copy


class _Frame(NamedTuple):
    """One seat's own directions: `along` from its left to its right, and `inward` away from it."""

    seat: int
    side: int
    x: float
    y: float
    width: float
    height: float

    def put(
        self, key: Hashable, place: Place, tile: Tile | None, along: float, inward: float, across: bool
    ) -> Placement:
        length, depth = (self.height, self.width) if across else (self.width, self.height)
        x, y = (
            (along, -inward - depth),
            (-inward - depth, -along - length),
            (-along - length, inward),
            (inward, along),
        )[self.side]
        return Placement(key, place, self.seat, tile, self.x + x, self.y + y, self.width, (self.side + across) % 4)


def _frame(geometry: Geometry, seat: int, side: int, x: float, y: float, width: float) -> _Frame:
    return _Frame(seat, side, x, y, width, round(round(width * geometry.scale) * ASPECT) / geometry.scale)


def lay_out(
    view: Table, rows: Sequence[Rack], held: Rack | None, seating: Seating, geometry: Geometry
) -> list[Placement]:
    placements: list[Placement] = []
    for seat, player in enumerate(view.players):
        side = (seat - seating.bottom) % 4
        placements += _river(player, _frame(geometry, seat, side, *geometry.river_corner(side), geometry.river_width))
        if side or seating.tray:
            placements += _row(view, seat, side, rows[seat], geometry)
        x, y = geometry.bonus_corners[side]
        width = geometry.bonus_width
        for number, tile in enumerate(player.bonus):
            left, top = x + number % 4 * width, y + number // 4 * geometry.snap(width * ASPECT)
            placements.append(Placement(tile.name, Place.BONUS, seat, tile, left, top, width))
    if held is not None and seating.focus is not None:
        placements += _held_hand(view, seating.focus, held, geometry)
    return placements


def _river(player: Player, frame: _Frame) -> Iterator[Placement]:
    lying = []
    owes_mark = False  # a claimed riichi tile passes its mark to the next discard
    for discard in player.river:
        owes_mark |= discard.riichi
        if not discard.claimed:
            lying.append((discard, owes_mark))
            owes_mark = False
    width, height = frame.width, frame.height
    for row in range(3):
        tiles = lying[row * RIVER_COLUMNS : None if row == 2 else (row + 1) * RIVER_COLUMNS]
        length = sum(height if across else width for _, across in tiles)
        along = -min(max(0, length - LONGEST_LAST_ROW * width), LAST_ROW_SLIDE * width)
        squeeze = min(1, (LONGEST_LAST_ROW * width - along) / max(length, 1))
        for discard, across in tiles:
            inward = -(row + 1) * height + across * (height - width) / 2
            put = frame.put(("river", discard.number), Place.RIVER, discard.tile, along, inward, across)
            yield put._replace(faded=discard.drawn, number=discard.number)
            along += (height if across else width) * squeeze


def _as_laid(meld: Meld, seat: int, stack: bool) -> list[tuple[Tile | None, bool]]:
    """From its owner's left: each tile (None if face down) and whether it lies across.

    An added tile lies beside the claimed one, or is left out if it is to `stack` on it.
    """
    if meld.called is None or meld.source is None:
        shown = sorted(meld.tiles, key=lambda tile: not tile.red)
        return [(None, False), (shown[0], False), (shown[1], False), (None, False)]
    upright = without(without(meld.tiles, meld.added), meld.called)
    laid: list[tuple[Tile | None, bool]] = [(tile, False) for tile in upright]
    place = {3: 0, 2: 1}.get((meld.source - seat) % 4, len(laid))
    laid[place:place] = [(tile, True) for tile in (meld.called, None if stack else meld.added) if tile]
    return laid


def _melds_length(player: Player, seat: int, stack: bool = True) -> float:
    """In tile widths, with the gap before each."""
    return sum(0.2 + sum(ASPECT if across else 1 for _, across in _as_laid(meld, seat, stack)) for meld in player.melds)


def _melds(view: Table, frame: _Frame, end: float, name: str, stack: bool = True) -> Iterator[Placement]:
    """Leftwards from `end`, oldest first."""
    for number, meld in enumerate(view.players[frame.seat].melds):
        for place, (tile, across) in reversed(list(enumerate(_as_laid(meld, frame.seat, stack)))):
            end -= frame.height if across else frame.width
            put = frame.put((name, frame.seat, number, place), Place.MELD, tile, end, 0, across)
            if across and meld.source is not None:
                river = view.players[meld.source].river
                put = put._replace(number=next((old.number for old in river if old.claimed and old.tile == tile), -1))
            yield put
            if across and meld.added and stack:
                yield frame.put((name, frame.seat, number, "added"), Place.MELD, meld.added, end, frame.width, True)
        end -= 0.2 * frame.width


def _rack(rack: Rack, frame: _Frame, place: Place, along: float) -> Iterator[Placement]:
    for slot in rack.slots:
        if slot.identity == rack.drawn and slot is rack.slots[-1]:
            along += frame.width / 3
        yield frame.put(slot.identity, place, slot.tile, along, 0, False)
        along += frame.width


def _row(view: Table, seat: int, side: int, rack: Rack, geometry: Geometry) -> Iterator[Placement]:
    player = view.players[seat]
    x, y, room = geometry.row_span(side)
    # Room is kept for the drawn tile, so that a row stands still from turn to turn.
    stack = geometry.stack_room(side)
    length = 3 * player.sets_needed + 2.5 + _melds_length(player, seat, stack > 0)
    widest = min(room / length, stack / 2) if stack and any(meld.added for meld in player.melds) else room / length
    width = min(geometry.row_width, geometry.snap(widest - 0.5 / geometry.scale))
    frame = _frame(geometry, seat, side, x, y, width)
    middle = abs(geometry.centre.centery - y if side % 2 else geometry.centre.centerx - x)
    start = max(0, min(middle - (length - 1.5) * width / 2, room - length * width))
    yield from _rack(rack, frame, Place.ROW, start)
    yield from _melds(view, frame, start + length * width, "meld", stack > 0)


def _held_hand(view: Table, seat: int, rack: Rack, geometry: Geometry) -> Iterator[Placement]:
    area, width, player = geometry.hand, geometry.hand_width, view.players[seat]
    length = (3 * player.sets_needed + 2.5) * width + _melds_length(player, seat) * geometry.meld_width
    start = max(0, min((area.width - 14.4 * width) / 2, area.width - length))
    yield from _rack(rack, _frame(geometry, seat, 0, area.x, area.bottom - width * DEPTH, width), Place.HAND, start)
    base = area.bottom - geometry.meld_width * DEPTH
    yield from _melds(view, _frame(geometry, seat, 0, area.x, base, geometry.meld_width), area.width, "held meld")

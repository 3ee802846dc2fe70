"""Where each part of the table goes, for a given area. Sides are 0 bottom, 1 right, 2 top and 3 left."""

from collections.abc import Callable

from pygame import FRect

from mahjong_desktop.ui.kit.canvas import TILE_HEIGHT
from mahjong_desktop.ui.kit.palette import GAP

FRAME = 11
WIDEST = 1240  # beyond this the felt grows and the play does not spread
PLATE_SIZE = (130, 44)
RIVER_COLUMNS = 6
LIFT = 14


class Geometry:
    def __init__(self, area: FRect, scale: float, snap: Callable[[float], float]) -> None:
        self.area, self.scale, self.snap = area, scale, snap
        self.stage = stage = area.inflate(min(0, WIDEST - area.width), 0)
        spare = stage.height - 720

        self.hand_width = snap(min(58 + spare / 12, (stage.width - 56) / 14.7))
        hand_height = self.hand_width * TILE_HEIGHT
        self.hand = FRect(stage.x + 22, stage.bottom - 20 - hand_height, stage.width - 44, hand_height)
        self.meld_width = snap(self.hand_width * 0.6)

        left, right = stage.x + 75, stage.right - 75
        self.buttons = FRect(left, self.hand.y - LIFT - 46, right - left, 46)
        self.near_band = FRect(left, self.buttons.y - 46, right - left, 42)  # remarks, or the bottom seat's row

        room = self.near_band.y - 66
        self.river_width = snap(min((room - 14) / 14, (stage.width - 432) / 14, 44) - 0.4 / scale)
        side = RIVER_COLUMNS * self.river_width
        self.centre = FRect(0, 0, side, side)
        self.centre.center = (stage.centerx, 64 + room / 2)
        self.row_width = snap(min(self.river_width * 0.9, 29))

        plate_width, plate_height = PLATE_SIZE
        middle = self.centre.centery - 50
        self.plates = [
            FRect(left, self.near_band.y - 2, *PLATE_SIZE),
            FRect(right - plate_width, middle, *PLATE_SIZE),
            FRect(min(stage.centerx + 260, stage.right - 20 - plate_width), 18, *PLATE_SIZE),
            FRect(left, middle, *PLATE_SIZE),
        ]
        self.bonus_width = snap(26)
        self.bonus_corners = [
            (right - plate_width + 12, self.near_band.y - 86),
            *((min(plate.x, right - plate_width) + 12, plate.y + plate_height + 8) for plate in self.plates[1:]),
        ]
        self.counters = FRect(left, 72, plate_width, 100)
        self.toggles = FRect(left, self.near_band.y - 126, plate_width, 118)
        self.remarks = FRect(self.plates[0].right + 10, self.near_band.y, right - self.plates[0].right - 10, 42)
        self.corner = FRect(left, self.toggles.bottom - 42, self.centre.left - GAP - left, 42)  # over the switches
        self.more_tools = FRect(stage.x + 62, 18, plate_width, 34)
        self.tools = FRect(stage.x + 18, 18, 40, 34)

    def row_span(self, side: int) -> tuple[float, float, float]:
        """A seat's row: the point at its owner's left on the outer edge, and the length that it may take."""
        top, bottom = 68.0, self.buttons.bottom
        if side == 0:
            start = self.plates[0].right + 12
            return start, self.near_band.bottom - 6, self.near_band.right - start
        if side == 1:
            return self.stage.right - 18, bottom, bottom - top
        if side == 2:
            start = self.plates[2].left - 12
            return start, 15, start - self.more_tools.right - 6
        return self.stage.x + 18, top, bottom - top

    def stack_room(self, side: int) -> float:
        """How far from a row's outer edge an added tile may reach. The bottom seat's row has no such room."""
        return (0, 56, 48, 56)[side]

    def river_corner(self, side: int) -> tuple[float, float]:
        """Where a river starts, at its owner's left against the centre panel."""
        centre, gap = self.centre, self.snap(7)
        return (
            (centre.left, centre.bottom + gap),
            (centre.right + gap, centre.bottom),
            (centre.right, centre.top - gap - self.snap(3)),
            (centre.left - gap, centre.top),
        )[side]

    def speech(self, side: int) -> tuple[float, float]:
        """Where a seat's calls are announced."""
        centre, plates = self.centre, self.plates
        return (
            (centre.centerx, self.near_band.centery - 8),
            (plates[1].centerx - 10, plates[1].y - 42),
            (centre.centerx, 88),
            (plates[3].centerx + 10, plates[3].y - 42),
        )[side]

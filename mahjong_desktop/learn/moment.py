"""What the teaching and coaching panels are given, and what they point at in return."""

from msgspec import Struct

from mahjong_desktop.core.actions import Action, Menu
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.tiles import Tiles
from mahjong_desktop.rules import Rules


class Moment(Struct, frozen=True):
    rules: Rules
    view: Table  # shows this seat's hand alone; a new object after each event, and never changed
    seat: int
    menu: Menu = ()  # empty unless the seat is being asked
    considering: Action | None = None  # the discard or button that is hovered, focused or raised


class Highlight(Struct, frozen=True):
    """What to mark on the table."""

    tiles: Tiles = ()  # of the seat's own: in hand, melded or bonus
    kinds: int = 0  # mask: every visible copy
    discards: tuple[int, ...] = ()  # by RiverTile.number
    groups: tuple[Tiles, ...] = ()  # of the concealed hand, bracketed under it
    danger: tuple[tuple[int, float], ...] = ()  # a kind in hand, and its chance of dealing in
    advised: Action | None = None

    def __or__(self, other: "Highlight") -> "Highlight":
        return Highlight(
            self.tiles or other.tiles,
            self.kinds | other.kinds,
            self.discards + other.discards,
            self.groups or other.groups,
            self.danger or other.danger,
            self.advised or other.advised,
        )

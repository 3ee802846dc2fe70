"""What a player can choose to do."""

from msgspec import Struct

from mahjong_desktop.core.melds import Meld
from mahjong_desktop.core.tiles import Tile


class _Action(Struct, frozen=True, omit_defaults=True, tag_field="do", tag=str.lower):
    pass


class Discard(_Action, frozen=True):
    tile: Tile
    drawn: bool = False  # the very tile just drawn, which everyone can see
    riichi: bool = False


class Declare(_Action, frozen=True):
    """Claim a discard for a set, or declare a kong from the hand."""

    meld: Meld


class Win(_Action, frozen=True):
    pass


class Pass(_Action, frozen=True):
    pass


class Abort(_Action, frozen=True):
    """Call off the hand for nine different terminals and honours."""


Action = Discard | Declare | Win | Pass | Abort
Menu = tuple[Action, ...]

WIN, PASS, ABORT = Win(), Pass(), Abort()

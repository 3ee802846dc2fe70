"""One choice, weighed."""

from enum import StrEnum

from msgspec import Struct, field

from mahjong_desktop.core.actions import Action
from mahjong_desktop.core.tiles import Tile


class Term(StrEnum):
    """The parts of a choice's value, other than the win itself."""

    DANGER = "danger"  # dealing in with this very tile
    LATER = "later"  # the risks that it commits the hand to, a riichi stick, and the others' wins
    READY = "ready"  # being ready when the wall runs out
    HELD = "held"  # what the hand scores if somebody else wins


class Menace(Struct, frozen=True):
    """The opponent against whom a tile matters most."""

    seat: int
    wind: int
    declared: bool


class Advice(Struct, kw_only=True):
    action: Action
    value: float  # expected points from here, weighted by what they do to the seat's final place
    shanten: int  # after the choice; 0 is ready and -1 complete
    useful: tuple[tuple[Tile, int], ...] = ()  # each kind that would lower it, with the copies that are unseen
    win: float = 0.0  # the chance of winning the hand
    points: float = 0.0  # what that win would collect on average
    danger: float = 0.0  # the chance of dealing in with this tile, or with `then`
    then: Tile | None = None  # after a claim, the discard that it has in mind
    folds: bool = False  # the hand is given up, for fear of somebody who may be ready
    furiten: bool = False
    no_yaku: bool = False  # nothing within reach could win on a discard

    # What the coach's reasons are made from: value = win * edge + the terms.
    bare_win: float = 0.0  # `win` without what loose tiles may grow into, and without second routes
    edge: float = 0.0  # by how much a win beats giving up
    terms: dict[Term, float] = field(default_factory=dict)
    consolation: float = 0.0  # what the tiles add when somebody else wins
    threat: Menace | None = None
    later_risk: float = 0.0  # of the tile some turns from now, against one taken at random
    danger_from: dict[int, float] = field(default_factory=dict)  # `danger` by seat
    nearest: int = 0  # the hand's shanten before the choice
    helps_others: bool = False  # by turning up a dora
    plain_value: float | None = None  # `value` counting points alone; only in the last round
    unit: float = 0.0  # about what a good hand collects under these rules

    @property
    def useful_copies(self) -> int:
        return sum(copies for _, copies in self.useful)

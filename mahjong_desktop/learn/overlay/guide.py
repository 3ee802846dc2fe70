"""What the overlay needs to know about a rule set beyond its scorer."""

from collections.abc import Iterator
from typing import Protocol

from msgspec import Struct

from mahjong_desktop.core.score import Holding, Line, Score
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Message
from mahjong_desktop.learn.moment import Highlight
from mahjong_desktop.learn.overlay.patterns import Pattern


class Remark(Struct, frozen=True):
    """One sentence, and the cause that it points at."""

    text: Message
    points_at: Highlight = Highlight()
    rule: str | None = None  # its entry in the rule book
    routine: bool = False  # so common that once a hand is enough


class Guide(Protocol):
    needs_yaku: bool

    def patterns(self, hand: Holding) -> Iterator[Pattern]: ...

    def earned(self, hand: Holding) -> tuple[Line, ...]:
        """The lines that an unfinished hand has already."""

    def losing_score(self, hand: Holding) -> Score | None:
        """What the hand is worth if someone else wins, where that counts."""

    def chances(self, view: Table, seat: int, hand: Holding) -> Iterator[Line]:
        """Lines that need one lucky tile, whatever the hand's shape."""

    def in_riichi(self, view: Table, seat: int) -> Table | None:
        """The table if the seat declared riichi, unless something other than its distance from ready bars that."""

    def riichi_objection(self, view: Table, seat: int) -> Message | None:
        """What bars a riichi that the rules have and the seat has not declared."""

    def furiten(self, view: Table, seat: int, waits: int) -> Remark | None: ...

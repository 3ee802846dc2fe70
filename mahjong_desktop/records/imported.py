"""What the readers of other programs' logs have in common."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Literal

from msgspec import Meta, Struct

from mahjong_desktop.core.text import Message, Refusal
from mahjong_desktop.core.tiles import RED_FIVES, TILES
from mahjong_desktop.game import HandLog
from mahjong_desktop.records.native import Participant, Record
from mahjong_desktop.records.replay import at_move
from mahjong_desktop.records.soundness import ImpossibleMove
from mahjong_desktop.records.transcript import Transcript
from mahjong_desktop.rules import RiichiRules

Seat = Annotated[int, Meta(ge=0, le=3)]
Points = Annotated[int, Meta(ge=-(10**8), le=10**8)]
FourScores = tuple[Points, Points, Points, Points]

_LONGEST_NAME = 64
_LONGEST_QUOTE = 24


class Fault(Struct, frozen=True):
    """Why a hand's events stop short of what its log says."""

    reason: Message
    in_result: bool  # every move could be read, so the hand is still worth keeping


class Game(Struct, frozen=True):
    """A record as read. An imported one has no decisions yet."""

    record: Record
    faults: dict[int, Fault] = {}  # by hand, from 0


class Importer:
    """Gathers the hands of one game."""

    def __init__(self) -> None:
        self.transcripts: list[Transcript] = []
        self._faults: dict[int, Fault] = {}

    @contextmanager
    def noting_faults(self, *, in_result: bool = False) -> Iterator[None]:
        """An impossible move ends the newest hand where it stands."""
        try:
            yield
        except ImpossibleMove as move:
            table = self.transcripts[-1].table
            reason = move.message if in_result or table.offer else at_move(table, table.turn, move.message)
            self._faults.setdefault(len(self.transcripts) - 1, Fault(reason, in_result))

    def game(self, names: Sequence[str | None], rounds: Literal[1, 2], red_fives: bool) -> Game:
        """`red_fives` is what the log declares; the tiles overrule it."""
        seen = [transcript.seen for transcript in self.transcripts]
        if not seen:
            raise Refusal("records.no_hands")
        if any(red in tiles for tiles in seen for red in RED_FIVES):
            red_fives = True
        elif any(tiles.count(TILES[red.kind]) == 4 for tiles in seen for red in RED_FIVES):
            red_fives = False
        hands = tuple(HandLog(each.wall(red_fives), (), tuple(each.events)) for each in self.transcripts)
        given = [*names, *[None] * 4]
        players = tuple(Participant(_name(name) or default) for name, default in zip(given, "ABCD", strict=False))
        return Game(Record(rules=RiichiRules(rounds, red_fives), players=players, hands=hands), self._faults)


def _name(name: str | None) -> str:
    """JSON can spell half of a surrogate pair, which no file can hold."""
    return (name or "")[:_LONGEST_NAME].encode(errors="replace").decode()


def quoted(value: object) -> str:
    return repr(value)[:_LONGEST_QUOTE]

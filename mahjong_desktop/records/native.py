"""The game's own record of a match, for both rule sets."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

import msgspec
from msgspec import Struct

from mahjong_desktop.core import codec
from mahjong_desktop.core.text import Message, Refusal
from mahjong_desktop.game import HandLog, Match
from mahjong_desktop.records.soundness import check_hand
from mahjong_desktop.rules import Rules

FORMAT = "mahjong-desktop"
VERSION = 1
_LONGEST_DETAIL = 160

Level = Literal["easy", "normal", "hard"]


class Participant(Struct, frozen=True):
    name: str
    bot: Level | None = None  # None for a person


class Record(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    rules: Rules
    players: tuple[Participant, ...]  # four, by seat
    seed: int | None = None  # None for an imported game
    stopped: bool = False
    hands: tuple[HandLog, ...]  # at least one; any may be unfinished

    @classmethod
    def of_match(cls, match: Match, players: Iterable[Participant]) -> "Record":
        return cls(
            rules=match.rules, players=tuple(players), seed=match.seed, stopped=match.stopped, hands=tuple(match.logs())
        )

    @classmethod
    def from_bytes(cls, data: bytes | str) -> "Record":
        """Raises a Refusal unless every hand can be shown."""
        with well_formed("native"):
            header = codec.decode(data, _Header)
            if header.version > VERSION:
                raise Refusal("records.newer_version", version=header.version, newest=VERSION)
            record = codec.decode(data, cls)
        if header.format != FORMAT or header.version < 1:
            raise Refusal("records.unknown_format")
        if len(record.players) != 4:
            raise Refusal("records.invalid.players")
        if not record.hands:
            raise Refusal("records.no_hands")
        for number, hand in enumerate(record.hands):
            with in_hand(number):
                check_hand(record.rules, hand)
        return record

    @property
    def first_person(self) -> int:
        """The seat to watch from, unless another is asked for."""
        return next((seat for seat, player in enumerate(self.players) if not player.bot), 0)

    def to_bytes(self) -> bytes:
        return codec.encode(self)


class _Header(Struct):
    format: str
    version: int


@contextmanager
def well_formed(format_name: str) -> Iterator[None]:
    """Turns a complaint about the shape of the JSON into a refusal."""
    try:
        yield
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        detail = str(error)
        if len(detail) > _LONGEST_DETAIL:
            detail = f"{detail[: _LONGEST_DETAIL // 2]}…{detail[-_LONGEST_DETAIL // 2 :]}"
        raise Refusal("records.malformed", format=Message(f"records.format.{format_name}"), detail=detail) from None


@contextmanager
def in_hand(number: int) -> Iterator[None]:
    """Says which hand, counted from 0, a refusal is about."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal("records.in_hand", number=number + 1, reason=refusal.message) from None

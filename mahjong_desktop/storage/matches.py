"""The match store. Every method is one transaction, and raises Unavailable if the file cannot be used."""

import sqlite3
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from secrets import token_hex
from sqlite3 import Connection
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from mahjong_desktop.core import codec
from mahjong_desktop.core.text import Message, Refusal
from mahjong_desktop.records.native import Record
from mahjong_desktop.storage import results
from mahjong_desktop.storage.database import Database, is_damage
from mahjong_desktop.storage.saved import Mode, Saved, State, Summary, fingerprint

LAST_SECOND = 1e10  # a later time is damage, and not every system could turn it into a date
_UNREADABLE = (msgspec.DecodeError, zlib.error, TypeError, UnicodeError)


def _new_id() -> str:
    return token_hex(12)


@dataclass(eq=False)
class Slot:
    """Where one copy of the game keeps a match, and how much of it that copy has written."""

    id: str = field(default_factory=_new_id)
    origin: str = field(default_factory=_new_id)  # shared with any fork
    revision: int = 0
    hands: int = 0


class Entry(NamedTuple):
    id: str
    saved: float
    summary: Summary | None  # None if it is damaged


class Page(NamedTuple):
    total: int
    entries: list[Entry]


class DamagedMatch(Refusal):
    pass


class Store:
    def __init__(self, folder: Path, notify: Callable[[Message], object] = lambda message: None) -> None:
        self.database = Database(folder, notify)

    def save(self, slot: Slot, saved: Saved) -> None:
        """If another copy of the game has played on in this match, ours goes on as a match of its own."""

        def work(database: Connection) -> str:
            stored = database.execute("SELECT revision FROM matches WHERE id = ?", (slot.id,)).fetchone()
            ours = stored == (slot.revision,)
            place = slot if ours or not stored else Slot(_new_id(), slot.origin, slot.revision)
            _write(database, place, saved, max(0, slot.hands - 1) if ours else 0)
            return place.id

        before, slot.id = slot.id, self.database.run(work, writes=True)
        slot.revision, slot.hands = slot.revision + 1, len(saved.record.hands)
        if slot.id != before:
            self.database.notify(Message("saving.forked"))

    def add(self, record: Record) -> bool:
        """Keep an imported game. Gives False, and changes nothing, if the store has it already."""
        mark = fingerprint(record)

        def work(database: Connection) -> bool:
            twins = database.execute("SELECT id FROM matches WHERE fingerprint = ?", (mark,)).fetchall()
            if any(_is_whole(database, twin) for (twin,) in twins):
                return False
            _write(database, Slot(), Saved(record, Mode("imported")), 0)
            return True

        return self.database.run(work, writes=True)

    def load(self, match: str) -> tuple[Slot, Saved]:
        """Raises a Refusal if it is damaged or gone."""
        return self.database.run(lambda database: read(database, match))

    def page(self, state: State | None, start: int, size: int) -> Page:
        """The most lately saved come first."""
        which = "FROM matches WHERE state = :state" if state else "FROM matches"
        values = {"state": state, "start": start, "size": size}

        def work(database: Connection) -> Page:
            (total,) = database.execute(f"SELECT count(*) {which}", values).fetchone()
            return Page(total, _entries(database, which, values))

        return self.database.run(work)

    def unfinished(self, start: int) -> Entry | None:
        """The latest match that waits, or the one so many before it."""
        values = {"start": start, "size": 1}
        found = self.database.run(
            lambda database: _entries(database, "FROM matches WHERE state = 'unfinished'", values)
        )
        return found[0] if found else None

    def delete(self, match: str) -> None:
        def work(database: Connection) -> None:
            database.execute("DELETE FROM matches WHERE id = ?", (match,))
            database.execute("DELETE FROM hands WHERE match = ?", (match,))
            database.execute("DELETE FROM results WHERE match = ?", (match,))

        self.database.run(work, writes=True)


def _write(database: Connection, slot: Slot, saved: Saved, first_hand: int) -> None:
    record, now = saved.record, time.time()
    database.execute("DELETE FROM results WHERE match = ?", (slot.id,))
    counted = "SELECT 1 FROM matches JOIN results ON match = id WHERE origin = ?"
    if saved.mode.counts and database.execute(counted, (slot.origin,)).fetchone():
        saved = Saved(record, replace(saved.mode, practice=True))  # of a match and its forks, only one counts
    summary, header = saved.summary(), replace(record, hands=()).to_bytes()
    database.execute(
        "REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            slot.id,
            slot.origin,
            slot.revision + 1,
            now,
            saved.mode.state,
            fingerprint(record),
            codec.encode(summary),
            header,
        ),
    )
    for number, hand in enumerate(record.hands[first_hand:], first_hand):
        database.execute("REPLACE INTO hands VALUES (?, ?, ?)", (slot.id, number, zlib.compress(codec.encode(hand))))
    if saved.mode.counts:
        results.count(database, slot.id, now, record, summary.standings)


def read_summary(data: bytes) -> Summary | None:
    try:
        summary = codec.decode(data, Summary)
    except _UNREADABLE:
        return None
    seats, ranks = (sorted(getattr(each, name) for each in summary.standings) for name in ("seat", "rank"))
    return summary if (seats, ranks) == ([0, 1, 2, 3], [1, 2, 3, 4]) and 0 <= summary.setup.round_wind < 4 else None


def _entries(database: Connection, which: str, values: object) -> list[Entry]:
    query = f"""SELECT id, max(0, min(ifnull(CAST(saved AS REAL), 0), {LAST_SECOND})), summary {which}
        ORDER BY saved DESC, rowid DESC LIMIT :size OFFSET :start"""
    rows = database.execute(query, values)  # type: ignore[arg-type]
    return [Entry(match, saved, read_summary(summary)) for match, saved, summary in rows]


def read(database: Connection, match: str) -> tuple[Slot, Saved]:
    """The record is put together as a file would hold it, so whatever reads an older file reads an older match."""
    try:
        row = database.execute(
            "SELECT origin, revision, summary, header FROM matches WHERE id = ?", (match,)
        ).fetchone()
        if row is None:
            raise Refusal("saving.gone")
        logs = database.execute("SELECT log FROM hands WHERE match = ? ORDER BY number", (match,)).fetchall()
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            raise DamagedMatch("saving.damaged_match") from None
        raise
    origin, revision, summary, header = row
    try:
        document = msgspec.json.decode(header, type=dict)
        document["hands"] = [msgspec.Raw(zlib.decompress(log)) for (log,) in logs]
        record, summary = Record.from_bytes(codec.encode(document)), read_summary(summary)
        if summary and summary.hands == len(logs):
            return Slot(match, origin, revision if isinstance(revision, int) else 0, len(logs)), Saved(
                record, summary.mode
            )
    except (*_UNREADABLE, Refusal):
        pass
    raise DamagedMatch("saving.damaged_match")


def _is_whole(database: Connection, match: str) -> bool:
    try:
        read(database, match)
    except DamagedMatch:
        return False
    return True

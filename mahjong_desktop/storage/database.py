"""The SQLite file behind the match store: its versions, and what is done when it cannot be used.

Each piece of work opens the file afresh and is one transaction, so another copy of the game may write to it, upgrade
it or set it aside at any time. With the rollback journal the store is one file, which a full or read-only disk
still lets us read.
"""

import errno
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from threading import Lock
from typing import TypeVar

from mahjong_desktop.core.text import Message, Refusal
from mahjong_desktop.storage.home import set_aside

T = TypeVar("T")
NAME = "matches.sqlite3"
PATIENCE = 3.0  # seconds to wait for another program's lock
SYNCHRONOUS = "FULL"


def _create(database: Connection) -> None:
    for statement in (
        """CREATE TABLE matches (
            id TEXT PRIMARY KEY, origin TEXT NOT NULL, revision INTEGER NOT NULL, saved REAL NOT NULL,
            state TEXT NOT NULL, fingerprint BLOB NOT NULL, summary BLOB NOT NULL, header BLOB NOT NULL)""",
        "CREATE INDEX matches_by_time ON matches (saved)",
        "CREATE INDEX matches_by_state ON matches (state, saved)",
        "CREATE INDEX matches_by_origin ON matches (origin)",
        "CREATE INDEX matches_by_fingerprint ON matches (fingerprint)",
        """CREATE TABLE hands (
            match TEXT NOT NULL, number INTEGER NOT NULL, log BLOB NOT NULL, PRIMARY KEY (match, number))""",
        """CREATE TABLE results (
            match TEXT NOT NULL, seat INTEGER NOT NULL, person TEXT NOT NULL, rules TEXT NOT NULL, saved REAL NOT NULL,
            rank INTEGER NOT NULL, hands INTEGER NOT NULL, wins INTEGER NOT NULL, deal_ins INTEGER NOT NULL,
            calls INTEGER NOT NULL, riichis INTEGER NOT NULL, winnings INTEGER NOT NULL, best INTEGER NOT NULL,
            best_hand INTEGER NOT NULL, yaku TEXT NOT NULL,
            PRIMARY KEY (person, rules, saved, match, seat)) WITHOUT ROWID""",
        "CREATE INDEX results_by_match ON results (match)",
    ):
        database.execute(statement)


# Step N takes a store from version N to N + 1. A released step is never edited: add another.
MIGRATIONS: list[Callable[[Connection], None]] = [_create]
_KEYS = {"matches": "id", "hands": "match", "results": "match"}  # the column that says whose a row is

_CAUSES = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read_only",
    sqlite3.SQLITE_CANTOPEN: "read_only",
    sqlite3.SQLITE_BUSY: "busy",
}
_SYSTEM_CAUSES = {errno.ENOSPC: "full", errno.EROFS: "read_only", errno.EACCES: "read_only"}
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError)


class Unavailable(Refusal):
    """The store cannot be used just now. The message is the cause."""


class _Damaged(Exception):
    pass


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: sqlite3.Error) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _connect(path: Path) -> Connection:
    database = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def _columns(database: Connection) -> set[tuple[str, str]]:
    query = """SELECT owner.name, field.name FROM sqlite_master AS owner, pragma_table_info(owner.name) AS field
        WHERE owner.type = 'table' AND owner.name NOT LIKE 'sqlite%'"""
    return set(database.execute(query))


@cache
def _columns_after(*steps: Callable[[Connection], None]) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        for step in steps:
            step(model)
        return _columns(model)


def _version(database: Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise Unavailable("saving.cause.newer")
    found, needed = _columns(database), _columns_after(*MIGRATIONS[:version])
    if version < 0 or not found >= needed or (found and not needed):
        raise _Damaged
    return version


class Database:
    """Safe to use from several threads. `notify` is called, on any of them, with what the player should be told."""

    def __init__(self, folder: Path, notify: Callable[[Message], object]) -> None:
        self.path, self.notify = folder / NAME, notify
        self._lock = Lock()

    def run(self, work: Callable[[Connection], T], *, writes: bool = False) -> T:
        """Does all of `work` or none of it. Raises Unavailable."""
        with self._lock:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                before = self._identity()
                try:
                    return _transact(self.path, work, writes)
                except _Damaged:
                    self._replace(before)
                    return _transact(self.path, work, writes)
            except _Damaged:
                raise Unavailable("saving.cause.damaged") from None
            except (sqlite3.OperationalError, OSError) as error:
                cause = (
                    _SYSTEM_CAUSES.get(error.errno or 0) if isinstance(error, OSError) else _CAUSES.get(_code(error))
                )
                detail = error.strerror if isinstance(error, OSError) else str(error)
                raise Unavailable(f"saving.cause.{cause or 'other'}", detail=detail) from None

    def _identity(self) -> int | None:
        return self.path.stat().st_ino if self.path.exists() else None

    def _replace(self, damaged: int | None) -> None:
        """The new store is made whole first, so a rescue that is killed or fills the disk can be made again."""
        with TemporaryDirectory(prefix="rescue-", dir=self.path.parent) as folder:
            fresh = Path(folder, NAME)
            rescued = _transact(fresh, lambda database: _rescue(self.path, database), True)
            if self._identity() != damaged:  # another copy has already replaced it
                return
            aside = set_aside(self.path)
            fresh.replace(self.path)
        self.notify(Message(f"saving.{'rescued' if rescued else 'set_aside'}", path=aside, count=rescued))


def _transact(path: Path, work: Callable[[Connection], T], writes: bool) -> T:
    try:
        with closing(_connect(path)) as database:  # closing rolls back what was not committed
            database.execute(f"PRAGMA synchronous = {SYNCHRONOUS}")
            database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            if _version(database) < len(MIGRATIONS):
                database.rollback()
                database.execute("BEGIN IMMEDIATE")
                for step in MIGRATIONS[_version(database) :]:
                    step(database)
                database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            outcome = work(database)
            database.commit()
            return outcome
    except UnicodeDecodeError as error:  # SQLite's complaint quotes a garbled schema
        raise _Damaged from error
    except sqlite3.DatabaseError as error:
        # Our own writes break no constraint unless an index has lost track of its table.
        if is_damage(error) or isinstance(error, sqlite3.IntegrityError):
            raise _Damaged from error
        raise


def _rescue(damaged: Path, fresh: Connection) -> int:
    """Copy every match that can still be read whole. Gives how many."""
    rescued, matches = 0, set[str]()
    with closing(_connect(damaged)) as old:
        with suppress(*_UNREADABLE, _Damaged):
            old.execute("PRAGMA query_only = ON")
            old.execute("PRAGMA writable_schema = ON")  # so that a file cut short is read as far as it goes
            if _version(old) == len(MIGRATIONS):
                matches = _ids(old)
        for match in matches:
            fresh.execute("SAVEPOINT one_match")
            try:
                for table, key in _KEYS.items():
                    for row in old.execute(f"SELECT * FROM {table} WHERE {key} = ?", (match,)):
                        fresh.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
                rescued += 1
            except _UNREADABLE as error:
                if _code(error) in _CAUSES:  # no fault of this match's
                    raise
                fresh.execute("ROLLBACK TO one_match")
            fresh.execute("RELEASE one_match")
    return rescued


def _ids(old: Connection) -> set[str]:
    """A scan stops at a damaged page, so both the table and its index are tried."""
    found = set()
    for source in ("matches NOT INDEXED", "matches ORDER BY id", "matches ORDER BY id DESC"):
        with suppress(sqlite3.DatabaseError):
            for (match,) in old.execute(f"SELECT id FROM {source}"):
                found.add(match)
    return found

"""Records that are dropped, pasted or named on the command line: shown at once, and added to the history."""

from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mahjong_desktop.core.text import Message, Refusal
from mahjong_desktop.records.native import Record
from mahjong_desktop.storage.database import Unavailable
from mahjong_desktop.ui import routes

if TYPE_CHECKING:
    from mahjong_desktop.ui.app import App

READING = Message("saving.import.reading")


def _in_file(path: Path) -> Iterator[Record]:
    from mahjong_desktop.records.disk import about, file_text
    from mahjong_desktop.records.files import records_in

    with about(path.name):
        yield from records_in(file_text(path))


def _in_text(text: str) -> Iterator[Record]:
    from mahjong_desktop.records.files import records_in

    try:
        yield from records_in(text)
    except Refusal as refusal:
        raise Refusal("saving.import.pasted", reason=refusal.message) from None


class Imports:
    """Files that arrive together are one batch: only its first game is shown, and one notice sums it up."""

    def __init__(self, app: "App", executor: Executor | None = None) -> None:
        self._app, self._library = app, app.library
        self._executor = executor or ThreadPoolExecutor(1, "imports")
        self._sources = 0
        self._shown = self._closing = False
        self._games = Counter[bool]()  # by whether they were new

    def open_file(self, path: Path) -> None:
        self.open_records(_in_file(path))

    def open_text(self, text: str) -> None:
        self.open_records(_in_text(text))

    def open_records(self, records: Iterable[Record]) -> None:
        """They are read on another thread."""
        self._sources += 1
        self._app.notices.post(READING, lasting=True)
        self._library.ask(partial(self._read, records), executor=self._executor)

    def close(self) -> None:
        self._closing = True
        self._executor.shutdown(cancel_futures=True)

    def _read(self, records: Iterable[Record]) -> None:
        reply = self._library.reply
        count = 0
        try:
            for count, record in enumerate(records, 1):
                if self._closing:
                    break
                if count == 1:
                    reply(partial(self._show, record))
                reply(partial(self._added, self._library.store.add(record)))
        except Unavailable as problem:
            raise Refusal("saving.import.not_kept", cause=problem.message) from None
        except Refusal as refusal:
            if count:
                raise Refusal("saving.import.later_game", count=count, reason=refusal.message) from None
            raise
        finally:
            reply(self._source_done)

    def _show(self, record: Record) -> None:
        if not self._shown:
            self._shown = True
            routes.show_replay(self._app, record, record.first_person)

    def _added(self, new: bool) -> None:
        self._games[new] += 1

    def _source_done(self) -> None:
        self._sources -= 1
        self._library.changed()
        if self._sources:
            return
        notices, added, known = self._app.notices, self._games[True], self._games[False]
        self._shown, self._games = False, Counter()
        notices.withdraw(READING)
        if added and known:
            notices.post(Message("saving.import.mixed", added=added, known=known))
        elif added or known:
            notices.post(Message("saving.import.added" if added else "saving.import.known", count=added or known))

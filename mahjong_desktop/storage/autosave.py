"""Writing matches as they are played, off the thread that draws."""

import time
from collections.abc import Callable
from threading import Lock

from mahjong_desktop.core.text import Message
from mahjong_desktop.storage.database import Unavailable
from mahjong_desktop.storage.matches import Slot, Store
from mahjong_desktop.storage.saved import Saved

LONGEST_WAIT = 1.0  # seconds that play waits for a slow disk before going on without it


class Autosave:
    """`put` is for the drawing thread; whoever calls it has `flush` run on another."""

    def __init__(self, store: Store, report: Callable[[Message | None], object]) -> None:
        """`report` is told the cause when saving stops working, and None when it works again."""
        self._store, self._report = store, report
        self._lock = Lock()
        self._unwritten: dict[Slot, Saved] = {}
        self._since = 0.0
        self._cause: Message | None = None

    def put(self, slot: Slot, saved: Saved) -> None:
        with self._lock:
            if not self._unwritten:
                self._since = time.monotonic()
            self._unwritten[slot] = saved

    @property
    def writing(self) -> bool:
        """Whether the last move is about to be safe. While it is, no automatic move should follow it."""
        return bool(self._unwritten) and not self._cause and time.monotonic() - self._since < LONGEST_WAIT

    def unwritten(self) -> dict[Slot, Saved]:
        with self._lock:
            return dict(self._unwritten)

    def forget(self, slot: Slot, saved: Saved) -> None:
        with self._lock:
            if self._unwritten.get(slot) is saved:
                del self._unwritten[slot]

    def flush(self) -> None:
        """What cannot be written is kept for the next call."""
        cause = None
        for slot, saved in self.unwritten().items():
            try:
                self._store.save(slot, saved)
            except Unavailable as problem:
                cause = problem.message
                break
            finally:
                if not cause:  # even after an unexpected error, which would only come again
                    self.forget(slot, saved)
        if cause != self._cause:
            self._cause = cause
            self._report(cause)

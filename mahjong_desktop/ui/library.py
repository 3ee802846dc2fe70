"""The window's side of the match store. The store is only ever used off the thread that draws."""

import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from functools import partial
from itertools import count
from queue import SimpleQueue
from typing import TYPE_CHECKING, TypeVar

from mahjong_desktop.core.events import Setup
from mahjong_desktop.core.text import Message, Refusal, tr
from mahjong_desktop.game import IllegalAction, Match
from mahjong_desktop.rules import Rules
from mahjong_desktop.storage.autosave import Autosave
from mahjong_desktop.storage.database import Unavailable
from mahjong_desktop.storage.home import data_folder
from mahjong_desktop.storage.matches import DamagedMatch, Slot, Store
from mahjong_desktop.storage.saved import Mode, Saved
from mahjong_desktop.ui import routes

if TYPE_CHECKING:
    from mahjong_desktop.play.session import Session
    from mahjong_desktop.ui.app import App

T = TypeVar("T")
RETRY_SECONDS = 5.0
_FIRST_LOOK = 0.2  # seconds that start-up may wait, so that Continue is on the very first picture
Resumed = tuple[Slot, Saved, Match]
Waiting = tuple[Slot, Rules, Setup]


def _raise(error: Exception) -> None:
    raise error


class Library:
    def __init__(self, app: "App", executor: Executor | None = None) -> None:
        self._app = app
        self._executor = executor or ThreadPoolExecutor(1, "store")
        self._replies: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self.store = Store(data_folder(), lambda message: self.reply(partial(app.notices.post, message, lasting=True)))
        self._autosave = Autosave(self.store, lambda cause: self.reply(partial(self._saving_changed, cause)))
        self.revision = 0  # changes whenever the stored matches do
        self.damaged: set[str] = set()  # found so on being opened
        self._unplayable: set[str] = set()  # whole, but these rules do not allow their moves
        self._waiting: Waiting | None = None  # the match that Continue opens
        self._not_saving: Message | None = None
        self._retry_at = 0.0
        self._flushing: Future[None] | None = None
        wait([self._find_waiting()], _FIRST_LOOK)

    # Work on other threads

    def reply(self, then: Callable[[], object]) -> None:
        """Have it called in the next frame. For any thread."""
        self._replies.put(then)

    def ask(
        self,
        job: Callable[[], T],
        then: Callable[[T], object] = lambda outcome: None,
        refused: Callable[[Message], object] | None = None,
        executor: Executor | None = None,
    ) -> Future[None]:
        """Do the job after all that were asked before it. A refusal becomes a notice, unless `refused` takes it."""

        def attempt() -> None:
            try:
                self.reply(partial(then, job()))
            except Refusal as refusal:
                self.reply(partial(refused or self._app.notices.post, _worded(refusal)))
            except Exception as error:
                self.reply(partial(_raise, error))

        return (executor or self._executor).submit(attempt)

    def update(self) -> bool:
        """Called every frame. Gives whether the picture may have changed."""
        if self._not_saving and time.monotonic() >= self._retry_at:
            self._flush()
        changed = not self._replies.empty()
        while not self._replies.empty():
            self._replies.get()()
        return changed

    def close(self) -> None:
        """Waits for the last move to be written."""
        self._executor.shutdown()
        self._autosave.flush()

    # Saving

    def keep(self, session: "Session", slot: Slot | None = None) -> None:
        """Save a match after every decision from now on. One without a `slot` is new, and is saved at once."""
        session.on_change = partial(self._save, slot or Slot())
        session.being_saved = lambda: self._autosave.writing
        if slot is None:
            session.on_change(session)
        else:
            self._waiting = slot, session.rules, session.hand.table.setup

    def _save(self, slot: Slot, session: "Session") -> None:
        over = session.match.over
        mode = Mode("finished" if over else "unfinished", session.hidden, session.timed, session.practice)
        self._autosave.put(slot, Saved(session.record(), mode))
        self.revision += 1
        self._waiting = None if over else (slot, session.rules, session.hand.table.setup)
        self._flush()
        if over:
            self._find_waiting()

    def _flush(self) -> None:
        """A flush that has yet to begin will write this move too, so a stalled disk piles nothing up."""
        self._retry_at = time.monotonic() + RETRY_SECONDS
        if self._flushing is None or self._flushing.running() or self._flushing.done():
            self._flushing = self._executor.submit(self._write)

    def _write(self) -> None:
        try:
            self._autosave.flush()
        except Exception as error:
            self.reply(partial(_raise, error))

    def _saving_changed(self, cause: Message | None) -> None:
        notices = self._app.notices
        if self._not_saving:
            notices.withdraw(self._not_saving)
        self._not_saving = cause and Message("saving.not_saved", cause=cause)
        self.revision += 1
        notices.post(self._not_saving or Message("saving.saved_again"), lasting=bool(cause))

    # Stored matches

    def load(self, match: str) -> tuple[Slot, Saved]:
        """For a job. A match that could not be written is still in memory."""
        for slot, saved in self._autosave.unwritten().items():
            if slot.id == match:
                return slot, saved
        try:
            return self.store.load(match)
        except DamagedMatch:
            self.damaged.add(match)
            raise

    def delete(self, match: str) -> None:
        def job() -> None:
            self.store.delete(match)
            for slot, saved in self._autosave.unwritten().items():
                if slot.id == match:
                    self._autosave.forget(slot, saved)

        self.ask(job, lambda _: self.changed())
        self._waiting = None
        self._find_waiting()

    def changed(self) -> None:
        self.revision += 1

    # Resuming

    def _latest_unfinished(self) -> Waiting | None:
        unwritten = self._autosave.unwritten()
        for slot, saved in reversed(unwritten.items()):
            if saved.mode.state == "unfinished" and slot.id not in self._unplayable:
                return slot, saved.record.rules, saved.record.hands[-1].setup
        passed_over = self.damaged | self._unplayable | {slot.id for slot in unwritten}
        for entry in map(self.store.unfinished, count()):
            if entry is None:
                break
            if entry.summary and entry.id not in passed_over:
                return Slot(entry.id), entry.summary.rules, entry.summary.setup
        return None

    def _find_waiting(self) -> Future[None]:
        def found(waiting: Waiting | None) -> None:
            self._waiting = self._waiting or waiting  # a match may have been begun meanwhile

        return self.ask(self._latest_unfinished, found)

    def continue_label(self) -> str | None:
        """The title screen's Continue button, if a match is unfinished."""
        if self._waiting is None:
            return None
        from mahjong_desktop.ui.table.fixtures import hand_title

        _, rules, setup = self._waiting
        return tr("saving.continue", rules=tr(f"rules.name.{rules.name}"), hand=hand_title(rules, setup))

    def continue_match(self) -> None:
        if self._waiting:
            self.resume(self._waiting[0])

    def resume(self, slot: Slot) -> None:
        asked_from = self._app.scene

        def seat(resumed: Resumed) -> None:
            if self._app.scene is asked_from:  # or a double-click would seat two tables
                self._seat(resumed)

        def refused(reason: Message) -> None:
            self._waiting = None
            self._app.notices.post(reason)
            self.changed()
            self._find_waiting()

        self.ask(lambda: self._reopened(slot.id), seat, refused)

    def resume_latest(self) -> None:
        """For --resume, before the first frame. Raises a Refusal if there is nothing to resume."""
        reason = None
        try:
            while waiting := self._latest_unfinished():
                try:
                    self.reply(partial(self._seat, self._reopened(waiting[0].id)))
                    return
                except DamagedMatch as damage:
                    reason = damage
                    self._app.notices.post(damage.message)
        except Unavailable as problem:
            raise Refusal("saving.unavailable", cause=problem.message) from None
        self.update()
        told = [*self._app.notices.shown]  # such as that the store was set aside, which no window will now show
        raise reason or Refusal("saving.nothing_to_resume", why=" ".join(map(str, told)))

    def _reopened(self, match: str) -> Resumed:
        slot, saved = self.load(match)
        try:
            return slot, saved, saved.match()
        except IllegalAction as illegal:
            self._unplayable.add(match)
            raise DamagedMatch("saving.cannot_resume", reason=illegal.message) from None

    def _seat(self, resumed: Resumed) -> None:
        slot, saved, match = resumed
        mode, players = saved.mode, saved.record.players
        options = {"hidden": mode.hidden, "timed": mode.timed, "practice": mode.practice}
        self.keep(routes.seat_match(self._app, match, players, **options), slot)


def _worded(refusal: Refusal) -> Message:
    return Message("saving.unavailable", cause=refusal.message) if isinstance(refusal, Unavailable) else refusal.message

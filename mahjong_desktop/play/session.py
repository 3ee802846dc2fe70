"""A match as people sit through it, with every person's hand open to them all.

The engine answers at once, so the session lets its events out one at a time, as the display is ready for
them. Nobody is asked, and no bot's answer is taken, until the display has caught up.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from typing import NamedTuple

from mahjong_desktop.ai import bots
from mahjong_desktop.core.actions import PASS, WIN, Action, Discard, Menu
from mahjong_desktop.core.events import SEATS, Event
from mahjong_desktop.core.table import Table
from mahjong_desktop.game import Hand, Match, table_after
from mahjong_desktop.play.clock import Clock, default_action
from mahjong_desktop.records.native import Participant, Record
from mahjong_desktop.rules import Rules

Chooser = Callable[[str, Rules, Table, int, Menu], Action]


class Prompt(NamedTuple):
    seat: int
    menu: Menu
    opens_turn: bool = False  # the private step with hidden hands: claim the last discard, or draw


@dataclass
class Automation:
    """What the table does for one person. The last two are switched off for each new hand."""

    auto_win: bool = False
    no_calls: bool = False
    auto_discard: bool = False


class Session:
    hidden = False

    def __init__(
        self,
        match: Match,
        players: Sequence[Participant],
        executor: Executor,
        *,
        timed: bool = False,
        practice: bool = False,
        choose: Chooser = bots.choose,
    ) -> None:
        self.match, self.players, self.timed = match, tuple(players), timed
        self.practice = practice  # rewound, or begun from a replay: kept out of the statistics
        self.people = [seat for seat in SEATS if not players[seat].bot]
        self.automation = [Automation() for _ in SEATS]
        self.beat = 0.0  # seconds that a bot or an automatic move seems to take
        self.on_change: Callable[[Session], object] = lambda session: None  # the record has changed
        self.being_saved: Callable[[], bool] = lambda: False  # automatic moves wait, so a crash loses one at most
        self.revision = 0  # changes whenever what is shown or asked does
        self.answered: dict[int, Action] = {}  # each person's last choice
        self._executor, self._choose = executor, choose
        self._jobs: dict[int, Future[Action]] = {}
        self._begin_hand()

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def hand(self) -> Hand:
        return self.match.hand

    def record(self) -> Record:
        return Record.of_match(self.match, self.players)

    # What the screen shows

    @property
    def caught_up(self) -> bool:
        return self._shown_events == len(self.hand.events)

    @property
    def bottom_seat(self) -> int:
        """Nearest the viewer for the whole match: the table never turns."""
        return self.people[0] if self.people else 0

    @property
    def focus(self) -> int | None:
        """Whose hand is held up large, and followed by the side panel."""
        if self.prompt:
            return self.prompt.seat
        return self._last_person

    def table_view(self) -> Table:
        """What everyone at the screen may see."""
        return self.shown.view(*(self.people or SEATS))

    @property
    def prompt(self) -> Prompt | None:
        """The question that waits for a person."""
        asked = self._asked()
        return asked if asked and not self._automatic(asked) else None

    @property
    def waiting_for(self) -> int | None:
        """Which of several people has to act, which on a claim is not the one whose turn it is."""
        return self.prompt.seat if self.prompt and len(self.people) > 1 else None

    # What people do

    def answer(self, action: Action) -> None:
        """Raises IllegalAction, and changes nothing, unless the action is on the prompt's menu."""
        asked = self._asked()
        seat = asked.seat if asked else self.bottom_seat
        self._submit(seat, action)
        self.answered[seat], self._last_person, self._manual = action, seat, False

    def hurry(self) -> None:
        self._waited = float("inf")

    def next_hand(self) -> None:
        self.match.next_hand()
        self._begin_hand()
        self.on_change(self)

    def stop(self) -> None:
        self.match.stop()
        self.on_change(self)

    @property
    def can_rewind(self) -> bool:
        return not self.match.stopped and any(decision.seat in self.people for decision in self.hand.decisions)

    def rewind(self) -> None:
        """Take back a person's last real choice, and all that has followed it."""
        while self.can_rewind:
            decisions = self.hand.decisions
            last = max(place for place, decision in enumerate(decisions) if decision.seat in self.people)
            self.match.rewind(last)
            self.practice = True
            if len(self.hand.prompts[decisions[last].seat]) > 1:
                break
        self._begin_hand(from_deal=False)
        self._manual = True
        self.on_change(self)

    # Time

    def step(self, seconds: float) -> Event | None:
        """Let time pass, while the display is at rest. Gives the next event to show, if there is one yet."""
        if self.caught_up:
            self._waited += seconds
            if asked := self._asked():
                self._wait_for_person(asked, seconds)
            else:
                self._take_bots_answers()
        return None if self.caught_up else self._show_next()

    def _begin_hand(self, from_deal: bool = True) -> None:
        self._shown_events = 1 if from_deal and not self.hand.decisions else self._events_to_resume_with()
        self.shown = table_after(self.hand.events[: self._shown_events])
        self._waited = 0.0
        self._manual = False  # after a rewind, so that the same automatic move is not made again
        self._last_person = self.bottom_seat
        self.answered.clear()
        self.revision += 1
        if from_deal:
            self.clock = Clock() if self.timed else None
            for automation in self.automation:
                automation.no_calls = automation.auto_discard = False
        elif self.clock:
            self.clock.next_decision()
        for job in self._jobs.values():
            job.cancel()
        self._jobs = {}
        self._start_bots()

    def _events_to_resume_with(self) -> int:
        return len(self.hand.events)

    def _show_next(self) -> Event:
        event = self.hand.events[self._shown_events]
        self.shown.apply(event)
        self._shown_events += 1
        self._waited = 0.0
        self.revision += 1
        if self.shown.turn in self.people:
            self._last_person = self.shown.turn
        return event

    def _asked(self) -> Prompt | None:
        if self.caught_up:
            for seat, menu in self.hand.prompts.items():
                if seat in self.people:
                    return Prompt(seat, menu)
        return None

    def _automatic(self, asked: Prompt) -> Action | None:
        wishes, menu = self.automation[asked.seat], asked.menu
        if self._manual:
            return None
        if WIN in menu:
            return WIN if wishes.auto_win else None
        if PASS in menu:
            return PASS if wishes.no_calls else None
        # Any other choice, riichi above all, is left to the person.
        player = self.shown.players[asked.seat]
        plain = all(isinstance(action, Discard) and not action.riichi for action in menu)
        return menu[-1] if plain and player.drawn and (wishes.auto_discard or player.riichi) else None

    def _wait_for_person(self, asked: Prompt, seconds: float) -> None:
        if automatic := self._automatic(asked):
            if (self._waited >= self.beat or automatic == PASS) and not self.being_saved():
                self.answer(automatic)
        elif self.clock and self.clock.spend(asked.seat, seconds):
            self.answer(default_action(asked.menu))

    def _start_bots(self) -> None:
        for seat, menu in self.hand.prompts.items():
            if (level := self.players[seat].bot) and seat not in self._jobs:
                view = self.hand.table.view(seat)
                self._jobs[seat] = self._executor.submit(self._choose, level, self.rules, view, seat, menu)

    def _bots_ready(self) -> bool:
        return not self.being_saved() and all(job.done() for job in self._jobs.values())

    def _take_bots_answers(self) -> None:
        if self._bots_ready() and (self.shown.offer or self._waited >= self.beat):
            for seat, job in list(self._jobs.items()):
                self._submit(seat, job.result())

    def _submit(self, seat: int, action: Action) -> None:
        self.hand.submit(seat, action)
        self._jobs.pop(seat, None)
        self._next_question()
        self._start_bots()
        self.on_change(self)

    def _next_question(self) -> None:
        self._waited = 0.0
        self.revision += 1
        if self.clock:
            self.clock.next_decision()

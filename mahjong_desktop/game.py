"""Running hands and matches: prompts out, validated actions in."""

import random
from collections.abc import Iterable, Sequence

from msgspec import Struct

from mahjong_desktop.core.actions import Action
from mahjong_desktop.core.events import Event, HandEnded, HandStarted, Setup
from mahjong_desktop.core.ruleset import Progress, RuleSet, Standing
from mahjong_desktop.core.steps import Answers, Dealer, Prompts
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import Tiles
from mahjong_desktop.rules import Rules


class IllegalAction(Refusal):
    pass


class Decision(Struct, frozen=True, array_like=True, gc=False):
    seat: int
    action: Action


class HandLog(Struct, frozen=True):
    """One hand, finished or not. The events show it; the wall and the decisions play it again."""

    wall: Tiles
    decisions: tuple[Decision, ...]
    events: tuple[Event, ...]

    @property
    def setup(self) -> Setup:
        started = self.events[0]
        assert isinstance(started, HandStarted)
        return started.setup

    @property
    def result(self) -> HandEnded | None:
        last = self.events[-1]
        return last if isinstance(last, HandEnded) else None


def table_after(events: Sequence[Event]) -> Table:
    """The table that a hand's events, or the first so many of them, lead to."""
    assert isinstance(events[0], HandStarted)
    table = Table.start(events[0])
    for event in events[1:]:
        table.apply(event)
    return table


class Hand:
    """One hand in play. `prompts` has the menu of each seat that has yet to answer, and is empty at the end."""

    def __init__(self, rules: RuleSet, setup: Setup, wall: Tiles, decisions: Iterable[Decision] = ()) -> None:
        self.rules = rules
        self._dealer = Dealer(setup, wall)
        self.wall, self.table, self.events = self._dealer.wall, self._dealer.table, self._dealer.events
        self.decisions: list[Decision] = []
        self._flow = rules.play_hand(self._dealer)
        self._answers: Answers = {}
        self.prompts: Prompts = dict(next(self._flow))
        for decision in decisions:
            self.submit(decision.seat, decision.action)

    def submit(self, seat: int, action: Action) -> None:
        """Raises IllegalAction, and changes nothing, unless the action is on the seat's menu."""
        if action not in self.prompts.get(seat, ()):
            if seat in self._answers:
                raise IllegalAction("rules.illegal.answered")
            reason = self.rules.why_not(self.table, seat, action)
            raise IllegalAction(reason.key, **reason.values)
        self.decisions.append(Decision(seat, action))
        self._answers[seat] = action
        del self.prompts[seat]
        if not self.prompts:
            answers, self._answers = self._answers, {}
            try:
                self.prompts = dict(self._flow.send(answers))
            except StopIteration:
                self.prompts = {}

    def log(self) -> HandLog:
        return HandLog(self.wall.tiles, tuple(self.decisions), tuple(self.events))


def shuffled_wall(rules: RuleSet, seed: int, hand_number: int) -> Tiles:
    """Each hand has a seed of its own, so a wall does not depend on how earlier hands were played."""
    tiles = rules.tiles()
    random.Random(f"{seed}/{hand_number}").shuffle(tiles)
    return tuple(tiles)


class Match:
    """A series of hands. Given `logs`, it goes on from the last of them, and plays only that one again."""

    def __init__(self, rules: Rules, seed: int, logs: Sequence[HandLog] = (), stopped: bool = False) -> None:
        self.rules, self.seed, self.stopped = rules, seed, stopped
        self.earlier = list(logs[:-1])
        if logs:
            self.hand = Hand(rules, logs[-1].setup, logs[-1].wall, logs[-1].decisions)
        else:
            self.hand = Hand(rules, rules.first_setup(), shuffled_wall(rules, seed, 0))

    @property
    def progress(self) -> Progress | None:
        """None while the hand is in play."""
        if self.hand.table.result is None:
            return None
        return Progress(None, "stopped") if self.stopped else self.rules.progress(self.hand.table)

    @property
    def over(self) -> bool:
        progress = self.progress
        return progress is not None and progress.next is None

    def next_hand(self) -> None:
        progress = self.progress
        if progress is None or progress.next is None:
            raise IllegalAction("rules.illegal.match_over" if progress else "rules.illegal.hand_in_play")
        self.earlier.append(self.hand.log())
        self.hand = Hand(self.rules, progress.next, shuffled_wall(self.rules, self.seed, len(self.earlier)))

    def stop(self) -> None:
        """End the match between hands, with the totals as they stand."""
        if not self.rules.may_stop_early:
            raise IllegalAction("rules.illegal.no_stopping")
        if self.progress is None:
            raise IllegalAction("rules.illegal.hand_in_play")
        self.stopped = True

    def rewind(self, decisions: int) -> None:
        """Go back to where the current hand stood after its first so many decisions."""
        hand = self.hand
        self.hand = Hand(self.rules, hand.table.setup, hand.wall.tiles, hand.decisions[:decisions])
        self.stopped = False

    def standings(self) -> list[Standing]:
        return self.rules.standings(self.hand.table.scores, self.hand.table.sticks)

    def logs(self) -> list[HandLog]:
        return [*self.earlier, self.hand.log()]

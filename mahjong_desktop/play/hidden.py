"""Several people at one screen, with their hands hidden from one another.

Nothing public may depend on a hidden tile. So every discard and kong opens the same pause whether or not
anyone can claim, every person's turn opens with the same private step, and claims are held back until the
pause is over, when the engine ranks them.
"""

from dataclasses import dataclass, field

from mahjong_desktop.core.actions import PASS, WIN, Action
from mahjong_desktop.core.events import Discarded, Drew, Event, HandEnded, Melded
from mahjong_desktop.core.table import Table
from mahjong_desktop.game import IllegalAction
from mahjong_desktop.play.session import Prompt, Session

SHORTEST_BOT_TURN = 0.7  # seconds; longer than any bot thinks, so that its thinking time says nothing


@dataclass
class ClaimWindow:
    seconds_left: float
    answers: dict[int, Action] = field(default_factory=dict)
    looking: int | None = None  # the person for whom play has stopped
    queue: list[int] = field(default_factory=list)  # others who have pressed Call meanwhile
    turn_opened: bool = False  # the next person has had, or is having, their private step


def _opens_claims(event: Event) -> bool:
    return isinstance(event, Discarded) or (isinstance(event, Melded) and not event.meld.is_claim)


class HiddenSession(Session):
    hidden = True
    pause = 2.0  # seconds

    def _begin_hand(self, from_deal: bool = True) -> None:
        super()._begin_hand(from_deal)
        self.revealed: int | None = None
        self.window = ClaimWindow(self.pause) if self.shown.offer and not self.shown.result else None

    def _events_to_resume_with(self) -> int:
        """Back at the last pause, unless a claim ended it: pausing only when somebody can claim would tell."""
        events = self.hand.events
        pause = max((place + 1 for place, event in enumerate(events) if _opens_claims(event)), default=1)
        claimed = any(isinstance(event, Melded) for event in events[pause:])
        return len(events) if claimed or self.hand.table.result else pause

    @property
    def focus(self) -> int | None:
        return self.revealed

    def table_view(self) -> Table:
        return self.shown.view()

    @property
    def can_rewind(self) -> bool:
        return False

    @property
    def handing_to(self) -> int | None:
        """The person who has to be given the screen before play can go on."""
        seat = self.waiting_for
        return None if seat == self.revealed else seat

    def opens_turn(self, seat: int) -> bool:
        """Whether the seat's look in this pause is the first step of its turn, and not one that it called for."""
        return bool(self.window and self.window.turn_opened and seat == (self.shown.turn + 1) % 4)

    def reveal(self) -> None:
        if self.handing_to is not None:
            self.revealed = self.handing_to
            self.revision += 1

    def hide(self) -> None:
        self.revealed = None
        self.revision += 1

    def may_call(self, seat: int) -> bool:
        """It depends on nothing hidden."""
        window = self.window
        return bool(
            window
            and seat in self.people
            and seat not in (self.shown.turn, window.looking, *window.answers, *window.queue)
        )

    def call(self, seat: int) -> None:
        """Stop play for a private look at the seat's claims, or at none."""
        if self.window and self.may_call(seat):
            self.window.queue.append(seat)
            self._next_look(self.window)

    def hurry(self) -> None:
        pass

    def answer(self, action: Action) -> None:
        asked, window = self._asked(), self.window
        if asked is None:
            raise IllegalAction("rules.illegal.not_your_turn")
        if window is None:
            super().answer(action)
            self.hide()
            return
        if action not in asked.menu:
            reason = self.rules.why_not(self.shown, asked.seat, action)
            raise IllegalAction(reason.key, **reason.values)
        window.answers[asked.seat] = self.answered[asked.seat] = action
        window.looking = None
        if window.queue or not asked.opens_turn:
            self.hide()
        self._next_question()
        self._next_look(window)

    def step(self, seconds: float) -> Event | None:
        window = self.window
        if window is None:
            self.beat = max(self.beat, SHORTEST_BOT_TURN)
            return None if self.handing_to is not None else super().step(seconds)
        if window.looking is not None:
            self._waited += seconds
            if asked := self._asked():
                self._wait_for_person(asked, seconds)
            return None
        window.seconds_left -= seconds
        if window.seconds_left > 0 or self.being_saved() or (self._claims_are_open() and not self._bots_ready()):
            return None
        claims = self._claims(window)
        if not window.turn_opened and (seat := self._next_person(claims)) is not None:
            window.looking, window.turn_opened = seat, True
            self._next_question()
            return None
        self.window = None
        for seat, action in claims.items():
            self._submit(seat, action)
        return self._show_next()

    def _show_next(self) -> Event:
        event = super()._show_next()
        if _opens_claims(event):
            self.window, self.revealed = ClaimWindow(self.pause), None
        elif isinstance(event, HandEnded) or (isinstance(event, Drew | Melded) and event.seat != self.revealed):
            self.revealed = None
        return event

    def _next_look(self, window: ClaimWindow) -> None:
        if window.looking is None and window.queue:
            window.looking = window.queue.pop(0)
            self._next_question()

    def _claims_are_open(self) -> bool:
        """With nobody to ask, the engine has already gone on past the pause that is being shown."""
        table = self.hand.table
        return bool(self.hand.prompts and table.offer)

    @property
    def waiting_for(self) -> int | None:
        if self.window:
            return self.window.looking
        asked = super()._asked()
        return asked.seat if asked else None

    def _asked(self) -> Prompt | None:
        seat, window = self.waiting_for, self.window
        if seat is None or seat != self.revealed:
            return None
        if window is None:
            return super()._asked()
        menu = self.hand.prompts.get(seat, (PASS,)) if self._claims_are_open() else (PASS,)
        if self.automation[seat].no_calls:
            menu = tuple(action for action in menu if action in (WIN, PASS))
        return Prompt(seat, menu, self.opens_turn(seat))

    def _automatic(self, asked: Prompt) -> Action | None:
        automatic = super()._automatic(asked)
        return None if automatic == PASS else automatic  # everyone gets the same private step

    def _claims(self, window: ClaimWindow) -> dict[int, Action]:
        claims: dict[int, Action] = {}
        for seat, menu in self.hand.prompts.items() if self._claims_are_open() else ():
            if seat in self._jobs:
                claims[seat] = self._jobs[seat].result()
            elif WIN in menu and self.automation[seat].auto_win:
                claims[seat] = WIN
            else:
                claims[seat] = window.answers.get(seat, PASS)
        return claims

    def _next_person(self, claims: dict[int, Action]) -> int | None:
        """The person whose turn this discard leads to, unless a claim or the end of the wall comes first."""
        offer, seat = self.shown.offer, (self.shown.turn + 1) % 4
        if offer is None or offer.kong or seat not in self.people or claims.get(seat, PASS) != PASS:
            return None
        outranked = any(action != PASS for action in claims.values())
        # An abortive draw is no reason: the engine has reached it by now only if nobody could claim.
        no_turn = outranked or not self.shown.live
        # Someone who declares their own wins gets their look regardless, so that they never have to hurry.
        return None if no_turn and self.automation[seat].auto_win else seat

"""What a hand is worth and waits for, now or after a move. It reads one seat's tiles and what is public."""

from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mahjong_desktop.core.actions import WIN, Action, Declare, Discard, Menu
from mahjong_desktop.core.events import SEATS, Discarded, Melded, StickPaid, seats_from
from mahjong_desktop.core.holdings import holding, winning_holding
from mahjong_desktop.core.packed import WEIGHT
from mahjong_desktop.core.score import Holding, Line, Score, Transfer
from mahjong_desktop.core.shanten import shanten, useful_kinds
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import TILES, Tile, kinds_in
from mahjong_desktop.learn.moment import Moment
from mahjong_desktop.learn.overlay.goals import Goal, identity, nearest_goals
from mahjong_desktop.learn.overlay.grouping import Groups, grouped
from mahjong_desktop.learn.overlay.guide import Guide, Remark
from mahjong_desktop.learn.overlay.riichi import RiichiGuide
from mahjong_desktop.learn.overlay.yahoo import YahooGuide
from mahjong_desktop.rules import Rules, YahooRules


class Way(NamedTuple):
    riichi: bool
    self_drawn: bool


class Outcome(Struct, frozen=True):
    score: Score
    transfers: tuple[Transfer, ...]
    loser: int | None  # for a discard yet to come, any of the three


class Wait(Struct, frozen=True):
    tile: Tile
    left: int
    outcomes: dict[Way, Outcome | None]  # None where there is no yaku


class Preview:
    """Each part is worked out when it is first asked for."""

    def __init__(self, rules: Rules, view: Table, seat: int, declared: Table | None = None) -> None:
        """`declared` is the same position had the discard that led here been made with riichi."""
        self.rules, self.view, self.seat, self.player = rules, view, seat, view.players[seat]
        self.guide: Guide = YahooGuide(rules) if isinstance(rules, YahooRules) else RiichiGuide()
        self._declared = declared
        self._after: dict[Action, Preview] = {}
        self.tiles = tuple(tile for tile in self.player.hand or () if not tile.bonus)
        spare = len(self.tiles) - 3 * self.player.sets_needed
        self.dealt, self.waiting = spare > 0, spare == 1
        self.distance = shanten(self.player.packed, self.player.sets_needed, rules.irregular_hands)

    @cached_property
    def menu(self) -> Menu:
        """The rules' own, which does not come and go with the animations as the prompt's does."""
        settled = self.dealt and len(self.tiles) == self.player.size and self.waiting == bool(self.view.offer)
        return self.rules.menu(self.view, self.seat) if settled else ()

    def after(self, action: Discard | Declare) -> "Preview":
        if action not in self._after:
            declared = None
            if isinstance(action, Discard) and not action.riichi and replace(action, riichi=True) in self.menu:
                declared = self._table_after(replace(action, riichi=True))
            self._after[action] = Preview(self.rules, self._table_after(action), self.seat, declared)
        return self._after[action]

    def _table_after(self, action: Discard | Declare) -> Table:
        table = self.view.view(self.seat)
        if isinstance(action, Declare):
            table.apply(Melded(self.seat, action.meld))
        else:
            table.apply(Discarded(self.seat, action.tile, action.drawn, action.riichi))
            if action.riichi:
                table.apply(StickPaid(self.seat))
        return table

    # The hand as it stands

    @cached_property
    def hand(self) -> Holding:
        return holding(self.view, self.seat, self.tiles, None, False)

    @cached_property
    def left(self) -> list[int]:
        """The copies of each kind that the seat cannot see."""
        return [max(0, count) for count in self.view.unseen(self.seat)]

    @cached_property
    def groups(self) -> Groups:
        return grouped(self.tiles, self.player.sets_needed, self.rules.irregular_hands)

    @cached_property
    def useful(self) -> int:
        """The mask of the kinds that would bring a waiting hand nearer, or complete it."""
        player = self.player
        return useful_kinds(player.packed, player.sets_needed, self.rules.irregular_hands)[1] if self.waiting else 0

    @property
    def useful_left(self) -> int:
        return sum(self.left[kind] for kind in kinds_in(self.useful))

    @cached_property
    def earned(self) -> tuple[Line, ...]:
        return self.guide.earned(self.hand)

    @cached_property
    def losing_score(self) -> Score | None:
        return self.guide.losing_score(self.hand)

    @cached_property
    def riichi_line(self) -> Line | None:
        """What riichi would add, while the hand may still declare it."""
        if self.guide.in_riichi(self.view, self.seat) is None:
            return None
        return self.guide.earned(replace(self.hand, riichi=True))[0]

    @cached_property
    def goals(self) -> list[Goal]:
        """Nearest first, without what is earned already."""
        if self.player.riichi:
            return []
        near = nearest_goals(self.rules, self.guide, self.hand, self.left, max(0, self.distance))
        earned = {identity(line) for line in self.earned}
        return [goal for goal in near if identity(goal.line) not in earned]

    @cached_property
    def chances(self) -> list[Goal]:
        return [Goal(line, line.tiles) for line in self.guide.chances(self.view, self.seat, self.hand)]

    def in_time(self, goal: Goal) -> bool:
        """Whether the seat's remaining draws, and one claimed tile, could bring what the goal takes."""
        # A yaku counts only in a finished hand, but a double also in one that loses.
        tiles = self.distance + 1 + goal.detour if self.guide.needs_yaku else len(goal.needs)
        return tiles <= self._draws_leaving(0) + 1

    @property
    def riichi_in_time(self) -> bool:
        """Whether the hand could be ready while the wall still has a draw for everyone."""
        return self.distance <= self._draws_leaving(len(SEATS))

    def _draws_leaving(self, tiles: int) -> int:
        """How often the seat will draw, if nobody calls, with at least so many tiles left in the wall."""
        before = (self.seat - self.view.turn - 1) % 4
        return max(0, (self.view.live - tiles - before + 3) // 4)

    # Being ready

    @cached_property
    def waits(self) -> list[Wait]:
        if self.distance or not self.waiting:
            return []
        tables = [self.view]
        if declared := self._declared or self.guide.in_riichi(self.view, self.seat):
            tables.append(declared)
        return [
            Wait(
                TILES[kind],
                self.left[kind],
                {
                    Way(table.players[self.seat].riichi, self_drawn): self._outcome(table, TILES[kind], self_drawn)
                    for table in tables
                    for self_drawn in (False, True)
                },
            )
            for kind in kinds_in(self.useful)
        ]

    def _outcome(self, table: Table, tile: Tile, self_drawn: bool) -> Outcome | None:
        try:
            score = self.rules.score(holding(table, self.seat, self.tiles, tile, self_drawn))
        except Refusal:
            return None
        # Liability splits a payment unless the liable player is the discarder, so take a discarder who is not.
        losers = [None] if self_drawn else seats_from(self.seat)[1:3]
        return max((self._paid(table, score, loser) for loser in losers), key=lambda paid: len(paid.transfers))

    def _paid(self, table: Table, score: Score, loser: int | None) -> Outcome:
        return Outcome(score, tuple(self.rules.win_transfers(table, self.seat, score, loser)), loser)

    @cached_property
    def furiten(self) -> Remark | None:
        return None if self.distance else self.guide.furiten(self.view, self.seat, self.useful)

    @property
    def lacks_yaku(self) -> bool:
        """Whether a ready hand, as it is, could win on none of its waits by discard."""
        way = Way(self.player.riichi, False)
        return bool(self.waits) and not any(wait.outcomes[way] for wait in self.waits)

    @cached_property
    def win(self) -> Outcome | None:
        """What a win on offer right now pays."""
        if WIN not in self.menu:
            return None
        score = self.rules.score(winning_holding(self.view, self.seat))
        return self._paid(self.view, score, self.view.turn if self.view.offer else None)

    @cached_property
    def ready_discards(self) -> list[Discard]:
        """One for each tile that would leave the hand ready: first the one with most tiles to win on."""
        player, found = self.player, {}
        for action in self.menu if self.distance <= 0 else ():
            if isinstance(action, Discard) and not action.riichi:
                rest = player.packed - WEIGHT[action.tile]
                if not shanten(rest, player.sets_needed, self.rules.irregular_hands):
                    found[action.tile] = action

        def merit(discard: Discard) -> tuple[bool, int, bool]:
            after = self.after(discard)
            return after.furiten is None, after.useful_left, not discard.tile.red

        return sorted(found.values(), key=merit, reverse=True)


_latest: Preview | None = None


def preview(moment: Moment) -> Preview:
    """The panel and the table ask in every frame, so the last position's answers are kept."""
    global _latest
    if _latest is None or _latest.view is not moment.view or _latest.seat != moment.seat:
        _latest = Preview(moment.rules, moment.view, moment.seat)
    return _latest


class Supposition(NamedTuple):
    """The hand that is being talked about, and the moves that lead to it."""

    hand: Preview
    call: Declare | None = None
    discard: Discard | None = None


def supposed(moment: Moment, preferred: Discard | None = None) -> Supposition:
    """After the move being considered. A hand that one discard would make ready is shown after that discard."""
    hand, considering = preview(moment), moment.considering
    if isinstance(considering, Discard):
        return Supposition(hand.after(considering), None, considering)
    call = considering if isinstance(considering, Declare) else None
    hand = hand.after(call) if call else hand
    if (hand.distance < 0 and not call) or not hand.ready_discards:
        return Supposition(hand, call)
    discard = preferred if preferred in hand.ready_discards else hand.ready_discards[0]
    return Supposition(hand.after(discard), call, discard)

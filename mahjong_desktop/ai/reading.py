"""Reading the table: which tiles will come, who is ready, and on what."""

from functools import cached_property

from msgspec import Struct

from mahjong_desktop.ai.clues import Opponent, release_clues, safe_kinds, wall_clues
from mahjong_desktop.ai.models import models
from mahjong_desktop.ai.skill import Skill
from mahjong_desktop.ai.stakes import Stakes
from mahjong_desktop.core.events import seats_from
from mahjong_desktop.core.tiles import KINDS, count_kinds

_DISCARDS_AHEAD = 14  # about when a tile that a hand wants now would come out
_UNLIKELY = 0.01  # below this chance of being ready, an average wait is assumed
_LIKELY = 0.4
_AVERAGE_DANGER = 0.05


class Threat(Struct):
    """One opponent."""

    seat: int
    calls: int
    declared: bool
    ready: float
    size: float  # of the hand, on the rule set's own scale
    danger: list[float]  # by kind, the chance that it wins if the hand is ready


class Reading:
    def __init__(self, stakes: Stakes, skill: Skill) -> None:
        self._stakes, self._skill, self._models = stakes, skill, models(stakes.rules.name)
        view, seat = stakes.view, stakes.seat
        self.unseen = view.unseen(seat)
        self.threats = [self._threat(other) for other in seats_from(seat)[1:]]
        self.left = self.unseen  # the copies that it believes it could still get
        if not skill.counts_tiles:
            self.left = [4 - held for held in count_kinds(view.players[seat].tiles)]
        weights = [1.0] * KINDS
        if skill.reads_table:
            weights = [*map(self._models["wall"].ratio, wall_clues(view, seat, self.unseen, stakes.dora))]
        total = sum(weight * left for weight, left in zip(weights, self.left, strict=True))
        self.each_copy = [weight / total for weight in weights]  # by kind, one copy's chance of being the next draw
        self.any_copy = 1 / sum(self.left)

    def _threat(self, seat: int) -> Threat:
        stakes, player = self._stakes, self._stakes.view.players[seat]
        calls = sum(meld.is_open for meld in player.melds)
        if not (self._skill.reads_table or (player.riichi and self._skill.fears_riichi)):
            usual = min(0.4, len(player.river) ** 2 / 500)
            return Threat(
                seat, 0, False, usual, stakes.usual_size, [_AVERAGE_DANGER * self._skill.fears_riichi] * KINDS
            )
        opponent = Opponent(stakes.view, seat, self.unseen, stakes.dora)
        ready = 1.0 if player.riichi else self._models["ready"].chance(opponent.ready_clues())
        safe = safe_kinds(player) if stakes.furiten else 0
        kinds = [kind for kind in range(KINDS) if not safe >> kind & 1]
        danger = [0.0] * KINDS
        if ready < _UNLIKELY:
            for kind in kinds:
                danger[kind] = _AVERAGE_DANGER
        else:
            for kind, clues in zip(kinds, opponent.wait_clues(kinds), strict=True):
                danger[kind] = self._models["wait"].chance(clues)
        size = stakes.shown_size(seat) + self._models["size"].total(opponent.size_clues())
        return Threat(seat, calls, player.riichi, ready, size, danger)

    @property
    def threatened(self) -> bool:
        return any(threat.ready > _LIKELY for threat in self.threats)

    def deal_in(self, kind: int) -> float:
        """The chance that somebody wins on this discard."""
        passes = 1.0
        for threat in self.threats:
            passes *= 1 - threat.ready * threat.danger[kind]
        return 1 - passes

    @cached_property
    def released(self) -> list[float]:
        """By kind, how many times likelier the three others are to discard it than this seat is to draw it."""
        return self._released(riichi=False)

    @cached_property
    def released_to_riichi(self) -> list[float]:
        return self._released(riichi=True)

    def _released(self, riichi: bool) -> list[float]:
        stakes = self._stakes
        if not self._skill.reads_table:
            return [1.3 if riichi else 2.3] * KINDS
        locked = sum(threat.declared for threat in self.threats)
        clues = release_clues(stakes.view, stakes.seat, self.unseen, stakes.dora, riichi, _DISCARDS_AHEAD)
        free, ratio = (3 - locked) * self.any_copy * (1 if riichi else stakes.obtainable), self._models["release"].ratio
        return [locked + free * ratio(each) / drawn for each, drawn in zip(clues, self.each_copy, strict=True)]

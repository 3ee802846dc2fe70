"""What hands and endings are worth under riichi rules."""

from functools import lru_cache
from itertools import product

from mahjong_desktop.ai.clues import valued_kinds
from mahjong_desktop.ai.prospects import Gain
from mahjong_desktop.ai.riichi_hands import HAN_PER_INDICATOR, RiichiValuer
from mahjong_desktop.ai.skill import Skill
from mahjong_desktop.ai.stakes import NO_CHANGE, Stakes, Valuer
from mahjong_desktop.core.melds import Meld
from mahjong_desktop.core.score import Score, changes_of
from mahjong_desktop.core.table import STICK, Table
from mahjong_desktop.core.tiles import Tiles
from mahjong_desktop.rules import RiichiRules
from mahjong_desktop.rules.riichi.match import TARGET
from mahjong_desktop.rules.riichi.scoring import DORA_AFTER
from mahjong_desktop.rules.riichi.settlement import noten_transfers

_DEALERSHIP = 500  # what a turn as dealer is worth
_SPREAD_OF_SIZES = ((-1.3, 0.3), (0.0, 0.42), (1.4, 0.28))


class RiichiStakes(Stakes):
    furiten = needs_yaku = True
    finishing = (0.125, 0.10)
    obtainable = 0.78
    usual_size = 2.6
    deepest, nodes = 2, 900

    def __init__(self, rules: RiichiRules, view: Table, seat: int, skill: Skill) -> None:
        self.hands_after = rules.rounds * 4 - 1 - view.setup.round_wind * 4 - view.setup.opener
        self.red_fives = rules.red_fives
        self.dora_list = [DORA_AFTER[tile.kind] for tile in view.indicators]
        self._wins: dict[tuple[int, int | None, int, int], Gain] = {}
        super().__init__(rules, view, seat, skill, 6000)

    def outlook(self, scores: list[float], repeats: bool) -> tuple[list[float], float]:
        dealer, after, top = self.view.setup.opener, self.hands_after, max(scores)
        if min(scores) < 0 or (after <= 0 and top >= TARGET and (not repeats or scores[dealer] == top)):
            return scores, 0
        if after == -4 and not repeats:
            return scores, 0
        hands = max(1, max(0, after) + repeats)
        for turn in range(hands):
            scores[(dealer + turn + (not repeats)) % 4] += _DEALERSHIP
        return scores, 3500 * hands**0.58

    def win(self, winner: int, loser: int | None, han: float, fu: int) -> Gain:
        """A fraction of a han is that chance of one more."""
        whole = int(han)
        if whole != han:
            return (low := self.win(winner, loser, whole, fu)) + (han - whole) * (
                self.win(winner, loser, whole + 1, fu) - low
            )
        key = winner, loser, min(whole, 13), fu if whole < 5 else 30
        if (worth := self._wins.get(key)) is None:
            transfers = self.rules.win_transfers(self.view, winner, Score(0, han=whole, fu=fu), loser)
            worth = self._wins[key] = self.worth_of_win(winner, transfers)
        return worth

    def shown_size(self, seat: int) -> float:
        melds, valued = self.view.players[seat].melds, valued_kinds(self.view, seat)
        dora = sum(tile.red + self.dora_list.count(tile.kind) for meld in melds for tile in meld.tiles)
        return dora + sum(valued >> meld.kind & 1 for meld in melds)

    def won_by(self, winner: int, loser: int | None, size: float) -> float:
        fu = 40 if self.view.players[winner].riichi and loser is not None else 30
        if not self.skill.reads_table:
            return self.win(winner, loser, max(1, round(size - 0.3)), fu).real
        return sum([chance * self.win(winner, loser, max(1, size + off), fu).real for off, chance in _SPREAD_OF_SIZES])

    def drawn(self, ready: list[float]) -> tuple[float, float]:
        worths = [0.0, 0.0]
        for flags in product((False, True), repeat=3):
            chance = 1.0
            for flag, each in zip(flags, ready, strict=True):
                chance *= each if flag else 1 - each
            seats = [seat for seat, flag in zip(self.others, flags, strict=True) if flag]
            for mine in (0, 1) if chance else ():
                tenpai = tuple(sorted(seats + [self.seat] * mine))
                worths[mine] += chance * self.worth(_noten_changes(tenpai), self.view.setup.opener in tenpai)
        return worths[0], worths[1]

    def pace(self, turn: int, calls: int) -> tuple[float, float]:
        if calls:
            return min(0.16, 0.02 + 0.008 * turn + 0.02 * calls), 0.0
        return 0.0035 * min(turn, 11), min(0.045, 0.007 * (turn - 1)) if turn < 13 else 0.03

    def stick(self) -> float:
        if self.view.players[self.seat].riichi:
            return 0.0
        paid = [[STICK * ((each == other) - (each == self.seat)) for each in range(4)] for other in self.others]
        cost = 0.0
        for changes, other in zip(paid, self.others, strict=True):
            # The stick is lost when somebody else wins, so it is priced after an ordinary win of theirs.
            won = changes_of(self.rules.win_transfers(self.view, other, _ORDINARY, None))
            repeats = other == self.view.setup.opener
            cost += self.worth(won, repeats) - self.worth([a + b for a, b in zip(won, changes, strict=True)], repeats)
        return max(0.3 * STICK, (cost + self.worth(NO_CHANGE, False) * 3 - sum(self.worth(c, False) for c in paid)) / 6)

    def raised_by_kong(self) -> float:
        return HAN_PER_INDICATOR

    def valuer(self, tiles: Tiles, melds: tuple[Meld, ...], unseen: list[int]) -> Valuer:
        return RiichiValuer(self, self.win, tiles, melds, unseen, self.dora_list, self.red_fives)


_ORDINARY = Score(0, han=3, fu=30)


@lru_cache(maxsize=16)
def _noten_changes(ready: tuple[int, ...]) -> tuple[int, ...]:
    return changes_of(noten_transfers(list(ready)))

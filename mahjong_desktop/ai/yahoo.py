"""What hands and endings are worth under Yahoo's rules, where the discarder pays no extra and losing hands score."""

import math
from collections.abc import Iterator
from functools import lru_cache

from mahjong_desktop.ai import aims
from mahjong_desktop.ai.prospects import Gain
from mahjong_desktop.ai.skill import Skill
from mahjong_desktop.ai.stakes import NO_CHANGE, Payoffs, Route, Stakes, Valuer
from mahjong_desktop.core.events import SEATS
from mahjong_desktop.core.melds import CHOW, Meld
from mahjong_desktop.core.packed import pack
from mahjong_desktop.core.score import Holding
from mahjong_desktop.core.shanten import useful_kinds
from mahjong_desktop.core.table import Table
from mahjong_desktop.core.tiles import FIRST_WIND, HONOURS, ORPHANS, Tiles, kinds_in
from mahjong_desktop.rules import YahooRules
from mahjong_desktop.rules.yahoo.scoring import honour_values, score
from mahjong_desktop.rules.yahoo.settlement import settle

_GOING_OUT = 22  # with the self-draw or narrow wait that a win usually has
_HIDDEN_POINTS = 3  # what a losing hand usually conceals
_PONG_REACH = (0, 0.35, 0.6)  # of a pair, by the copies left
_EXPOSED = 1.4  # the points lost by a pong of simples that is still to be made, as most are claimed
_DEARER_BREADTH = 0.8  # at which the estimates of one suit and of four pongs agree with a search of them
_NO_WIN = (None, None)


@lru_cache(maxsize=1 << 15)
def _tally(packed: int, context: Holding, complete: bool) -> tuple[int, int]:
    """The points and doubles of these concealed tiles with the melds, winds and bonus tiles of `context`."""
    tiles = aims.unpack(packed)
    hand = Holding(
        tiles[complete:],
        context.melds,
        tiles[0] if complete else None,
        False,
        context.seat_wind,
        context.round_wind,
        bonus=context.bonus,
    )
    scored = score(hand, 1 << 20)
    wait = sum([line.amount for line in scored.lines if line.rule.endswith("_wait")])
    return (scored.total, 0) if scored.limit else (scored.points - wait + 2 * complete, scored.doubles)


class YahooStakes(Stakes):
    furiten = needs_yaku = False
    finishing = (0.155, 0.155)
    obtainable = 1.0
    usual_size = 5.8
    deepest, nodes = 3, 2100  # a hand here is quicker to value than one with yaku, open and closed

    def __init__(self, rules: YahooRules, view: Table, seat: int, skill: Skill) -> None:
        self.limit = rules.limit
        self.hands_after = max(0, rules.rounds * 4 - 1 - view.setup.round_wind * 4 - view.setup.opener)
        self._repeating = bool(rules.rounds)
        super().__init__(rules, view, seat, skill, 4 * min(rules.limit, 60))
        self._shown = [_tally(0, self.context(each, view.players[each].melds), False) for each in SEATS]
        self._held = [min(self.limit, points + _HIDDEN_POINTS << doubles) for points, doubles in self._shown]
        self._wins: dict[tuple[int, int, int], Gain] = {}

    def context(self, seat: int, melds: tuple[Meld, ...]) -> Holding:
        setup = self.view.setup
        return Holding((), melds, None, False, setup.winds[seat], setup.round_wind, bonus=self.view.players[seat].bonus)

    def outlook(self, scores: list[float], repeats: bool) -> tuple[list[float], float]:
        hands = self.hands_after + (repeats and self._repeating)
        return scores, 1.1 * self.unit * hands**0.48 if hands else 0.05 * self.unit

    def win(self, winner: int, total: float, held: int | None = None) -> Gain:
        """`held` is this seat's score as a loser, if not the usual one."""
        totals = self._held.copy()
        totals[winner] = round(min(total, self.limit))
        if held is not None:
            totals[self.seat] = min(held, self.limit)
        key = winner, totals[winner], totals[self.seat]
        if key not in self._wins:
            self._wins[key] = self.worth_of_win(winner, settle(tuple(totals), winner, self.view.east))
        return self._wins[key]

    def consolation(self, held: int) -> float:
        usual = 2**self.usual_size
        return sum(self.win(other, usual, held) - self.win(other, usual) for other in self.others).real / 3

    def shown_size(self, seat: int) -> float:
        points, doubles = self._shown[seat]
        return math.log2(points + _GOING_OUT) + doubles

    def won_by(self, winner: int, loser: int | None, size: float) -> float:
        return (0.65 * self.win(winner, 2 ** (size - 0.4)) + 0.35 * self.win(winner, 2 ** (size + 0.75))).real

    def drawn(self, ready: list[float]) -> tuple[float, float]:
        return (worth := self.worth(NO_CHANGE, True)), worth

    def pace(self, turn: int, calls: int) -> tuple[float, float]:
        return max(0.0, min(0.22, 0.024 * (turn - 3) + 0.015 * calls)), 0.0

    def valuer(self, tiles: Tiles, melds: tuple[Meld, ...], unseen: list[int]) -> Valuer:
        return YahooValuer(self, tiles, melds, unseen)


class YahooValuer(Valuer):
    def __init__(self, stakes: YahooStakes, tiles: Tiles, melds: tuple[Meld, ...], unseen: list[int]) -> None:
        self._stakes, self._melds, self._unseen = stakes, melds, unseen
        self._context, self._values = stakes.context(stakes.seat, melds), stakes.skill.values_hand
        self._by_hand: dict[int, tuple[int, Payoffs]] = {}
        self.prized = stakes.valued
        self._tripled = aims.kinds_held(pack(tiles))[2]

    def _gain(self, points: float, doubles: float) -> Gain:
        return self._stakes.win(self._stakes.seat, points * 2**doubles if self._values else 40)

    def payoffs(self, complete: int, winning: int) -> Payoffs:
        found = self._by_hand.get(complete)
        if found is None:
            claimed = aims.kinds_held(complete)[2] & ~self._tripled
            found = self._by_hand[complete] = claimed, self._payoffs(complete, claimed)
        claimed, usual = found
        # A pong that the winning tile finishes scores as concealed.
        return self._payoffs(complete, claimed ^ 1 << winning) if claimed >> winning & 1 else usual

    def _payoffs(self, complete: int, claimed: int) -> Payoffs:
        points, doubles = _tally(complete, self._context, True)
        gain = self._gain(points - _EXPOSED * (claimed.bit_count() + (claimed & ORPHANS).bit_count()), doubles)
        return _NO_WIN, _NO_WIN, (gain, gain)

    def _doubles(self, kind: int) -> int:
        return len(honour_values(kind, self._context.seat_wind, self._context.round_wind))

    def _alike(self, packed: int) -> tuple[int, int]:
        """The points and doubles of the hand as it stands: only its pairs and pongs matter."""
        _, paired, tripled = aims.kinds_held(packed)
        return _tally(aims.only(packed, tripled | paired & self._stakes.valued), self._context, False)

    def routes(self, packed: int, junk: int, distance: int) -> Iterator[Route]:
        sets, melded = 4 - len(self._melds), aims.melded_kinds(self._melds)
        _, paired, tripled = aims.kinds_held(packed)
        points, certain = self._alike(packed)
        pairs = kinds_in(paired & ~tripled & self._stakes.valued)
        doubles = certain + sum([self._doubles(kind) * _PONG_REACH[self._unseen[kind]] for kind in pairs])
        points += _GOING_OUT + min(distance, (paired & ~tripled).bit_count())
        runs_only = not tripled and not pairs and all(meld.type is CHOW for meld in self._melds)
        chows = (0.8 if paired.bit_count() < 2 else 0.55) * runs_only
        yield Route("any", *useful_kinds(packed, sets), packed, self._gain(points, doubles + chows), breadth=1.25)
        if not self._values:
            return
        for suit, aim in aims.one_suit(packed, melded, sets, distance + 2):
            yield self._dearer(f"suit {suit}", aim, points + 2, doubles + 1.15 + 0.12 * aim[0])
        if not melded & HONOURS:
            for suit, aim in aims.one_suit(packed, melded, sets, distance + 3, honours=False):
                yield self._dearer(f"pure {suit}", aim, points + 2, self._alike(aim[2])[1] + 3.15)
        if all(meld.type is not CHOW for meld in self._melds):
            aim = aims.all_pongs(packed, sets)
            if aim[0] <= distance + 2:
                yield self._dearer("pongs", aim, points + 2 * aim[0] + 3, doubles + 1 + 0.12 * aim[0], chows=False)

    def _dearer(self, name: str, aim: aims.Aim, points: float, doubles: float, chows: bool = True) -> Route:
        """The farther off it is, the more valued pongs it picks up on the way: its `doubles` count those."""
        return Route(name, *aim, self._gain(points, doubles), chows=chows, breadth=_DEARER_BREADTH, detour=1.0)

    def promise(self, kind: int) -> float:
        left = self._unseen[kind]
        return 0.012 * self._doubles(kind) * left * (left - 1) * self._values if kind >= FIRST_WIND else 0.0

    def consolation(self, packed: int) -> float:
        if not self._values:
            return 0.0
        points, doubles = self._alike(packed)
        return self._stakes.consolation(points + _HIDDEN_POINTS << doubles)

"""The plans open to one holding: the hand as it is, or as a claim or a kong would leave it."""

import random
from functools import cached_property
from operator import attrgetter

from msgspec import Struct

from mahjong_desktop.ai.aims import kinds_held
from mahjong_desktop.ai.clues import CENTRALITY, HONOUR
from mahjong_desktop.ai.prospects import Prospect, Race
from mahjong_desktop.ai.reading import Reading
from mahjong_desktop.ai.routes import estimate
from mahjong_desktop.ai.search import Search
from mahjong_desktop.ai.stakes import Route, Stakes
from mahjong_desktop.core.melds import Meld
from mahjong_desktop.core.packed import WEIGHT, copies, pack
from mahjong_desktop.core.shanten import irregular_shanten, shanten
from mahjong_desktop.core.tiles import Tiles, kinds_in

_SCORE = attrgetter("score")
SECOND_ROUTE = 0.3  # the share of their worth that the next best routes add
_GROWTH_PER_TILE = 0.007  # for each unseen tile that would give a loose one a two-sided wait
_UNSEARCHED = 0.85  # an estimate is trusted less than a search
_STEP_BACK = 0.78  # its search has already counted what its loose tiles may become
_WORTH_SEARCHING = 0.3  # of the best estimate, for a hand that gives up a step
# Estimates are harsh on a step back, so that none is taken by mistake. They are then raised, in the same order,
# towards the share of the best option that a search would find, by shanten.
_LEFT_AFTER_A_STEP_BACK = (0.33, 0.42, 0.58, 0.64)
_HALF_RESTORED, _MOST_RESTORED = 0.04, 1.5


class Option(Struct):
    """A hand waiting to draw."""

    packed: int
    distance: int
    junk: list[int]  # the kinds that it will shed on the shortest way
    aims: list[Route]
    routes: list[Prospect]  # best first
    growth: float
    searched: bool = False
    trust: float = 1.0  # the part of `growth` that is only doubt about the routes

    def doubt(self, trust: float) -> None:
        self.growth *= trust
        self.trust *= trust

    def take_after(self, searched: "Option", share: float) -> None:
        """Borrow another's search, so that two hands that are alike come out alike."""
        self.routes = searched.routes
        self.doubt(share * searched.growth / self.growth)

    @property
    def merit(self) -> float:
        """Enough to choose which options deserve a closer look."""
        best, *others = self.routes
        return self.growth * (best.score + SECOND_ROUTE * sum([max(0.0, other.score) for other in others[:2]]))


class Holding:
    def __init__(
        self, stakes: Stakes, reading: Reading, race: Race, tiles: Tiles, melds: tuple[Meld, ...], draws: int
    ) -> None:
        self._stakes, self._reading, self.race = stakes, reading, race
        self.tiles, self.packed, self.sets = tiles, pack(tiles), 4 - len(melds)
        # Seven pairs that are still far off are one route among others, and do not set the hand's distance.
        near = self.sets == 4 and min(irregular_shanten(self.packed)) <= 1
        self.irregular = stakes.rules.irregular_hands and near
        self.valuer = stakes.valuer(tiles, melds, reading.left)
        self._time = min(1.0, draws / 12)
        self._promise = {kind: self._promise_of(kind) for kind in kinds_in(kinds_held(self.packed)[0])}
        self._dullest_first = sorted(self._promise, key=self._promise.__getitem__)
        self._nearest = max(0, shanten(self.packed, self.sets, self.irregular))
        routes = self.valuer.routes(self.packed, 0, self._nearest)
        self._shortest = {route.aim: max(0, route.distance) for route in routes}

    @cached_property
    def search(self) -> Search:
        stakes = self._stakes
        river = stakes.view.players[stakes.seat].discarded if stakes.furiten else None
        return Search(self.packed, self.sets, self.irregular, self.valuer, self._reading, self.race, river)

    def _promise_of(self, kind: int) -> float:
        left, rank = self._reading.left, kind % 9
        tiles = 0.3 * left[kind]
        if CENTRALITY[kind] != HONOUR:
            for step in (-2, -1, 1, 2):
                if 0 <= rank + step <= 8:
                    two_sided = abs(step) == 1 and 0 < rank < 8 and 0 < rank + step < 8
                    tiles += left[kind + step] * (1 if two_sided else 0.2)
            if 0 < rank < 8 and (copies(self.packed, kind - 1) or copies(self.packed, kind + 1)):
                tiles *= 1.5
        return _GROWTH_PER_TILE * tiles + self.valuer.promise(kind)

    def option(self, packed: int) -> Option:
        distance = shanten(packed, self.sets, self.irregular)
        junk: list[int] = []
        rest = packed
        for kind in self._dullest_first * 2:
            if len(junk) == distance:
                break
            if copies(rest, kind) and shanten(rest - WEIGHT[kind], self.sets, self.irregular) == distance:
                junk.append(kind)
                rest -= WEIGHT[kind]
        aims = [*self.valuer.routes(packed, packed - rest, self._nearest)]
        growth = 1 + self._time * sum([self._promise[kind] for kind in junk[: self._nearest]])
        if blur := self._stakes.skill.blur:
            growth *= 1 + blur * random.Random(packed).uniform(-1, 1)
        return Option(packed, distance, junk, aims, self._estimates(packed, aims) or [Prospect(distance)], growth)

    def _estimates(self, packed: int, aims: list[Route], harsh: bool = True) -> list[Prospect]:
        found, ordinary = [], shanten(packed, self.sets)
        for route in aims:
            lost_step = harsh and route.distance > self._shortest.get(route.aim, route.distance)
            found.append(estimate(route, self._reading, self.race, max(0, route.distance - ordinary), lost_step))
        return sorted(found, key=_SCORE, reverse=True)

    def deepen(self, options: list[Option], depth: int, budget: int) -> None:
        """Search the most promising of the options that are within `depth`, until `budget` hands have been seen."""
        nearest = min(option.distance for option in options)
        if nearest <= depth:
            self._search_best(options, nearest, depth, budget)
        best, most = max(option.merit for option in options), _LEFT_AFTER_A_STEP_BACK[min(nearest, 3)]
        for option in options:
            if option.distance > nearest and not option.searched and 0 < option.merit < (most - _HALF_RESTORED) * best:
                fair = option.merit * most / (option.merit / best + _HALF_RESTORED)
                option.routes = self._estimates(option.packed, option.aims, harsh=False)
                option.doubt(min(fair / option.merit, _MOST_RESTORED) if option.merit > 0 else 1.0)

    def _search_best(self, options: list[Option], nearest: int, depth: int, budget: int) -> None:
        best = max(option.merit for option in options)
        trust, leading = _UNSEARCHED, 0.0
        model, model_guess = None, 0.0  # the last of the nearest that the budget allowed
        estimated = []
        for option in sorted(options, key=lambda option: (option.distance, -option.merit)):
            guess, steps_back = option.merit, option.distance > nearest
            in_reach = self.search.distance(option.packed) == option.distance <= depth
            if not in_reach or (steps_back and guess < _WORTH_SEARCHING * best):
                estimated.append(option)
            elif self.search.nodes < budget:
                self._search(option)
                if steps_back:
                    option.doubt(_STEP_BACK)
                elif nearest and guess > 0:
                    model, model_guess = option, guess
                if option.merit > leading and guess > 0:
                    leading = option.merit
                    trust = _UNSEARCHED * max(0.6, min(1.0, leading / guess))
            elif model and not steps_back and guess > 0:
                option.take_after(model, guess / model_guess)
            else:
                estimated.append(option)
        for option in estimated:
            option.doubt(trust)

    def _search(self, option: Option) -> None:
        """The search knows every shortest way, so only the longer routes still add anything."""
        if option.distance:
            found = self.search.unready(option.packed)
        else:
            found = self.search.ready(option.packed, False, improving=self._stakes.skill.reads_table)
        longer = [route for route in option.routes if route.distance > option.distance]
        if not option.distance and found.win:
            longer = []  # its improvements have been searched
        option.routes = sorted([found, *longer], key=_SCORE, reverse=True)
        option.searched = True

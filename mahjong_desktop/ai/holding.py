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
from mahjong_desktop.ai.stakes import Stakes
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


class Option(Struct):
    """A hand waiting to draw."""

    packed: int
    distance: int
    junk: list[int]  # the kinds that it will shed on the shortest way
    routes: list[Prospect]  # best first
    growth: float
    searched: bool = False
    trust: float = 1.0  # the part of `growth` that is only doubt about the routes

    def doubt(self, trust: float) -> None:
        self.growth *= trust
        self.trust *= trust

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
        routes, ordinary = [], shanten(packed, self.sets)
        for route in self.valuer.routes(packed, packed - rest, self._nearest):
            lost_step = route.distance > self._shortest.get(route.aim, route.distance)
            routes.append(estimate(route, self._reading, self.race, max(0, route.distance - ordinary), lost_step))
        routes.sort(key=_SCORE, reverse=True)
        growth = 1 + self._time * sum([self._promise[kind] for kind in junk[: self._nearest]])
        if blur := self._stakes.skill.blur:
            growth *= 1 + blur * random.Random(packed).uniform(-1, 1)
        return Option(packed, distance, junk, routes or [Prospect(distance)], growth)

    def deepen(self, options: list[Option], depth: int, budget: int) -> None:
        """Search the most promising of the options that are within `depth`, until `budget` hands have been seen."""
        nearest = min(option.distance for option in options)
        if nearest > depth:
            return
        best = max(option.merit for option in options)
        trust, leading = _UNSEARCHED, 0.0
        for option in sorted(options, key=lambda option: (option.distance, -option.merit)):
            guess = option.merit
            if option.distance > nearest and guess < _WORTH_SEARCHING * best:
                continue
            if self.search.distance(option.packed) == option.distance <= depth and self.search.nodes < budget:
                self._search(option)
                if option.distance > nearest:
                    option.doubt(_STEP_BACK)
                if option.merit > leading and guess > 0:
                    leading = option.merit
                    trust = _UNSEARCHED * max(0.6, min(1.0, leading / guess))
        for option in options:
            if not option.searched:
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

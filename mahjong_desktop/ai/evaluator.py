"""Weighs every choice on a menu on one scale. The bots and the coach both ask here."""

from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter, itemgetter

from msgspec.structs import replace

from mahjong_desktop.ai.advice import Advice, Menace, Term
from mahjong_desktop.ai.aims import kinds_held
from mahjong_desktop.ai.clues import CENTRALITY
from mahjong_desktop.ai.forecast import Forecast, Plan
from mahjong_desktop.ai.holding import SECOND_ROUTE, Holding, Option
from mahjong_desktop.ai.prospects import Race
from mahjong_desktop.ai.reading import Reading
from mahjong_desktop.ai.riichi import RiichiStakes
from mahjong_desktop.ai.skill import Skill
from mahjong_desktop.ai.stakes import NO_CHANGE, Stakes
from mahjong_desktop.ai.yahoo import YahooStakes
from mahjong_desktop.core.actions import Abort, Action, Declare, Discard, Menu, Pass, Win
from mahjong_desktop.core.events import Melded
from mahjong_desktop.core.holdings import winning_holding
from mahjong_desktop.core.melds import Meld
from mahjong_desktop.core.packed import WEIGHT, copies
from mahjong_desktop.core.shanten import shanten, useful_kinds
from mahjong_desktop.core.table import Player, Table
from mahjong_desktop.core.tiles import KINDS, TILES, kinds_in
from mahjong_desktop.rules import RiichiRules, Rules

_USUAL_RISK = (0.65, 0.85, 1.05, 1.35, 0.3)  # by centrality, against a tile taken at random
_FIRST_FOLD, _NEXT_FOLD = 0.6, 0.65  # the chance that a fold needs its safest tile, and each next one
_WITHOUT_THE_RED = 0.72  # the value left to a hand that throws its red five and keeps a plain one
_WORTH_FORECASTING = 0.25  # of the best route's score
_HOPELESS = 0.01
_COMMITMENT = 0.03  # of a hand's prospects: tiles on the table cannot be rearranged, or thrown for safety
_VALUE = attrgetter("value")


def stakes_for(rules: Rules, view: Table, seat: int, skill: Skill) -> Stakes:
    if isinstance(rules, RiichiRules):
        return RiichiStakes(rules, view, seat, skill)
    return YahooStakes(rules, view, seat, skill)


def weigh(skill: Skill, rules: Rules, view: Table, seat: int, menu: Menu, itemise: bool = False) -> list[Advice]:
    """Best first. With `itemise`, each also has its useful tiles and the terms of its value."""
    evaluator = _Evaluator(skill, rules, view, seat, itemise)
    found = [*evaluator.weigh(menu)]
    found.sort(key=_VALUE, reverse=True)
    found.sort(key=lambda advice: not isinstance(advice.action, Win))
    for advice in found:
        advice.value = min(advice.value, found[0].value)  # a win in hand is always taken
        advice.unit, advice.nearest = evaluator.stakes.unit, evaluator.distance
    return found


def _best_push(plans: list[Plan], forecast: Forecast, race: Race) -> tuple[Plan, complex, float]:
    """The best plan, what playing on is worth with the others to fall back on, and its boost counting those."""
    (pushed, plan), *others = sorted(
        [(forecast.pushing(plan, race), plan) for plan in plans], key=lambda pair: -pair[0].real
    )
    edge = forecast.edge(plan)
    if edge <= 0 or pushed.imag <= 0:
        return plan, pushed, plan.boost
    more = sum([worth.imag * forecast.edge(other) for worth, other in others])
    more = SECOND_ROUTE * max(0.0, min(more, 2 * pushed.imag * edge))
    return plan, pushed + complex(more, more / edge), plan.boost * (1 + more / edge / pushed.imag)


class _Evaluator:
    def __init__(self, skill: Skill, rules: Rules, view: Table, seat: int, itemise: bool) -> None:
        self.skill, self.rules, self.view, self.seat, self.itemise = skill, rules, view, seat, itemise
        self.player = view.players[seat]
        self.stakes = stakes_for(rules, view, seat, skill)
        self.reading = Reading(self.stakes, skill)
        self.distance = max(0, shanten(self.player.packed, self.player.sets_needed, rules.irregular_hands))
        depth = min(skill.depth, self.stakes.deepest)
        self.depth = depth if self.distance <= depth else 0
        self._forecasts: dict[tuple[int, float], Forecast] = {}

    def forecast(self, before: int = 3, raised: float = 0.0) -> Forecast:
        if (key := (before, raised)) not in self._forecasts:
            self._forecasts[key] = Forecast(self.stakes, self.reading, *key)
        return self._forecasts[key]

    def holding(self, player: Player, forecast: Forecast) -> Holding:
        race = self.forecast().race(self.distance)
        return Holding(self.stakes, self.reading, race, player.tiles, player.melds, forecast.draws)

    @cached_property
    def costs(self) -> list[float]:
        """By kind, what discarding it is expected to lose, against folding in safety."""
        forecast, dora, costs = self.forecast(), self.stakes.dora, [0.0] * KINDS
        for threat in self.reading.threats:
            loss = max(0.0, forecast.baseline - forecast.loss(threat)) * threat.ready
            costs = [cost + loss * danger for cost, danger in zip(costs, threat.danger, strict=True)]
        return [cost * (1.3 if dora >> kind & 1 else 1) for kind, cost in enumerate(costs)]

    @cached_property
    def risks(self) -> list[float]:
        """By kind, its risk some turns from now, against that of a tile taken at random."""
        reading = self.reading
        usual = sum(cost * left for cost, left in zip(self.costs, reading.unseen, strict=True)) / sum(reading.unseen)
        known = sum(threat.ready for threat in reading.threats if threat.declared or self.skill.reads_table)
        known = known / (known + 0.35) if usual else 0.0
        unknown = [_USUAL_RISK[centrality] if self.skill.reads_table else 1.0 for centrality in CENTRALITY]
        return [risk + known * (cost / (usual or 1) - risk) for cost, risk in zip(self.costs, unknown, strict=True)]

    def weigh(self, menu: Menu) -> Iterator[Advice]:
        if discards := [action for action in menu if isinstance(action, Discard)]:
            yield from self._discards(self.player, discards, self.stakes.nodes)
        for action in menu:
            match action:
                case Win():
                    yield self._win(action)
                case Abort():
                    yield Advice(action=action, value=self.stakes.worth(NO_CHANGE, True), shanten=self.distance)
                case Pass():
                    yield self._waiting(action, self.player, self.forecast((self.seat - self.view.turn - 1) % 4))
                case Declare(meld):
                    advice = self._declare(action, meld)
                    valuable = meld.is_kong or self.stakes.valued >> meld.kind & 1
                    if self.skill.reshapes or valuable or advice.shanten < self.distance:
                        yield advice

    def _win(self, action: Action) -> Advice:
        view = self.view
        score = self.rules.score(winning_holding(view, self.seat))
        transfers = self.rules.win_transfers(view, self.seat, score, view.turn if view.offer else None)
        gain = self.stakes.worth_of_win(self.seat, transfers)
        return Advice(action=action, value=gain.real, shanten=-1, win=1.0, points=gain.imag)

    def _declare(self, action: Action, meld: Meld) -> Advice:
        after = self.view.view(self.seat)
        after.apply(Melded(self.seat, meld))
        player = after.players[self.seat]
        if meld.is_kong:
            forecast = self.forecast(0, raised := self.stakes.raised_by_kong())
            advice = self._waiting(action, player, forecast)
            advice.helps_others = raised > 0
            advice.value += self.skill.kong_appeal * self.stakes.unit
            if meld.added:
                self._risk(advice, meld.kind, forecast)
            return advice
        discards = [each for each in self.rules.menu(after, self.seat) if isinstance(each, Discard)]
        advice = max(self._discards(player, discards, self.stakes.nodes // 3, shortlist=3), key=_VALUE)
        assert isinstance(advice.action, Discard)
        prospects = advice.win * max(0.0, advice.edge)
        committed = _COMMITMENT * (prospects + 0.1 * self.stakes.unit)
        committed -= self.skill.claim_appeal * self.stakes.needs_yaku * prospects
        advice.terms[Term.LATER] = advice.terms.get(Term.LATER, 0.0) - committed
        return replace(advice, action=action, then=advice.action.tile, value=advice.value - committed)

    def _waiting(self, action: Action, player: Player, forecast: Forecast) -> Advice:
        holding = self.holding(player, forecast)
        option = holding.option(holding.packed)
        holding.deepen([option], self.depth, self.stakes.nodes)
        return self._advice(action, holding, option, forecast, player.riichi)

    def _discards(self, player: Player, discards: list[Discard], budget: int, shortlist: int = 99) -> Iterator[Advice]:
        forecast = self.forecast()
        holding = self.holding(player, forecast)
        kinds = [*dict.fromkeys(discard.tile.kind for discard in discards)]
        if (shortlist := min(shortlist, self.skill.shortlist)) < len(kinds):
            kinds = self._nearest(holding, kinds) + self._safest(kinds, shortlist)
        options = {kind: holding.option(holding.packed - WEIGHT[kind]) for kind in dict.fromkeys(kinds)}
        holding.deepen([*options.values()], self.depth, budget)
        best = sorted(options, key=lambda kind: -options[kind].merit)[:shortlist] + self._safest(kinds, shortlist)
        # Of two copies the drawn one comes first: it tells the others less.
        for discard in sorted(discards, key=lambda discard: not discard.drawn):
            kind = discard.tile.kind
            if kind in best:
                twin = discard.tile.red and copies(holding.packed, kind) > 1
                declared, share = discard.riichi or player.riichi, _WITHOUT_THE_RED if twin else 1.0
                advice = self._advice(discard, holding, options[kind], forecast, declared, share)
                self._risk(advice, kind, forecast, discard.tile.red)
                yield advice

    def _nearest(self, holding: Holding, kinds: list[int]) -> list[int]:
        """The discards that lose no step; in an open hand all of them, as a longer way may be the one that scores."""
        if holding.sets < 4 and self.skill.values_hand:
            return kinds
        distances = [shanten(holding.packed - WEIGHT[kind], holding.sets, holding.irregular) for kind in kinds]
        nearest = min(distances) + (holding.sets < 4)
        return [kind for kind, distance in zip(kinds, distances, strict=True) if distance <= nearest]

    def _safest(self, kinds: list[int], count: int) -> list[int]:
        if self.skill.reads_table or any(threat.declared for threat in self.reading.threats):
            return sorted(kinds, key=self.costs.__getitem__)[:count]
        return []

    def _fold_cost(self, packed: int, draws: int) -> float:
        held = [(self.costs[kind], copies(packed, kind)) for kind in kinds_in(kinds_held(packed)[0])]
        total, needed = 0.0, _FIRST_FOLD
        for cost, count in sorted(held, key=lambda pair: pair[0] / pair[1]):
            if draws <= 0:
                break
            total += needed * cost
            needed, draws = needed * _NEXT_FOLD**count, draws - count
        return total

    def _advice(
        self,
        action: Action,
        holding: Holding,
        option: Option,
        forecast: Forecast,
        declared: bool,
        share: float = 1.0,
    ) -> Advice:
        """The worth of being left with `option`, at `share` of its value."""
        plan, pushed, boost = _best_push(
            self._plans(holding, option, forecast, declared, share), forecast, holding.race
        )
        folded, edge = forecast.folding(plan), forecast.edge(plan)
        folds = not declared and pushed.real <= folded
        win = 0.0 if folds else min(0.99, pushed.imag)
        consolation = holding.valuer.consolation(option.packed)
        held = consolation * (1 - win) * forecast.won_by_another
        value = (folded if folds else pushed.real) + held
        advice = Advice(
            action=action, value=value, shanten=option.distance, win=win, edge=edge, consolation=consolation
        )
        if self.itemise:
            self._describe(advice, holding, option, plan)
            boost /= 1.0 if declared else option.trust
            advice.bare_win = win / boost
            ready = 0.0 if folds else forecast.pushing(plan, holding.race, count_ready=True).imag
            ready *= forecast.ready_bonus()
            advice.terms = {Term.READY: ready, Term.HELD: held, Term.LATER: value - held - ready - win * edge}
        return advice

    def _plans(self, holding: Holding, option: Option, forecast: Forecast, declared: bool, share: float) -> list[Plan]:
        routes = [route for route in option.routes[:3] if route.score >= _WORTH_FORECASTING * option.routes[0].score]
        routes, boost = routes or option.routes[:1], option.growth
        if declared:
            routes, boost = [holding.search.ready(option.packed, True, False)], 1.0
        if share < 1:
            routes = [replace(each, gain=each.gain * (share if each.gain.real > 0 else 1 / share)) for each in routes]
        spare_risk = sum([self.risks[kind] for kind in option.junk]) / len(option.junk) if option.junk else 1.0
        fold_cost = self._fold_cost(option.packed, forecast.draws)
        return [Plan(route, boost, spare_risk, fold_cost, declared) for route in routes]

    def _describe(self, advice: Advice, holding: Holding, option: Option, plan: Plan) -> None:
        """Add what the coach shows of the hand, and a bot has no need of."""
        prospect = plan.prospect
        advice.shanten, useful = useful_kinds(option.packed, holding.sets, self.rules.irregular_hands)
        advice.useful = tuple((TILES[kind], self.reading.unseen[kind]) for kind in kinds_in(useful))
        advice.points = prospect.mean_gain.imag
        advice.furiten = not option.distance and holding.search.is_furiten(option.packed)
        advice.folds = not plan.locked and advice.win < _HOPELESS and self.reading.threatened
        if self.stakes.needs_yaku and advice.useful_copies and not advice.furiten:
            advice.no_yaku = not (holding.valuer.closed or prospect.win if option.distance else prospect.claimed)

    def _risk(self, advice: Advice, kind: int, forecast: Forecast, red: bool = False) -> None:
        """Charge the advice for letting go of this kind now."""
        dora, before, threats = red or bool(self.stakes.dora >> kind & 1), advice.value, self.reading.threats
        at_stake = before - advice.consolation
        costs = [each.ready * each.danger[kind] * (at_stake - forecast.loss(each, dora)) for each in threats]
        advice.value -= sum(costs)
        # A deal-in can be a gain, where it keeps somebody else from a dearer win.
        _, chief = (max if advice.value < before else min)(zip(costs, threats, strict=True), key=itemgetter(0))
        if any(costs):
            advice.threat = Menace(chief.seat, self.view.setup.winds[chief.seat], chief.declared)
        advice.danger_from = {threat.seat: threat.ready * threat.danger[kind] for threat in threats}
        advice.danger, advice.later_risk = self.reading.deal_in(kind), self.risks[kind]
        advice.terms[Term.DANGER] = advice.value - before

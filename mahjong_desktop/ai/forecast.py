"""The rest of the hand, worked backwards a turn at a time, with the choice at each turn to push or to fold.

It follows two futures: the table as it is, and the table once somebody else has declared riichi.
"""

import math
from collections.abc import Sequence

from msgspec import Struct

from mahjong_desktop.ai.prospects import Prospect, Race
from mahjong_desktop.ai.reading import Reading, Threat
from mahjong_desktop.ai.stakes import Stakes
from mahjong_desktop.core.tiles import KINDS

_SELF_DRAWN = 0.5  # the share of the wins that we have no part in
_USUAL_DANGER = 0.058  # of a tile taken at random, against a ready hand
_CARE = 0.85  # the risk that is left to a hand free to choose its discards
_FOLDED_RISK = 0.11  # and to one that folds to a threat it cannot yet see
_DETERRED = 0.4  # the share of the others' undeclared wins that a riichi prevents
_RIICHI_SIZE = 3.9
_STICK_LOST = 0.6  # less what a riichi gains by making the others back off
_WIDENING = 0.4  # what improvements add to the draws of a hand with time to spare
_HURRY = 0.75  # a hand mostly ends late, so a step has longer than the average rate of endings suggests
_LAST_HURRY = 0.68  # a wait that is yet to come is pushed harder than the steps before it
_FUTURE_CLAIMED = 0.6  # of a later wait's wins


class Turn(Struct):
    """The other three's moves, and then a discard of ours. Each worth is already multiplied by its chance."""

    ends: float = 0.0  # somebody wins without us
    ends_worth: float = 0.0
    hits: float = 0.0  # a discard taken at random deals in
    hits_worth: float = 0.0
    alarm: float = 0.0  # somebody new declares
    offers: float = 1.0  # the share of their three discards that falls in this turn

    def plus(self, other: "Turn", share: float) -> "Turn":
        return Turn(
            self.ends + share * other.ends,
            self.ends_worth + share * other.ends_worth,
            self.hits + share * other.hits,
            self.hits_worth + share * other.hits_worth,
            self.alarm + share * other.alarm,
            self.offers,
        )


class Plan(Struct):
    """A hand waiting to draw, as the forecast needs it."""

    prospect: Prospect
    boost: float  # what the prospect leaves out: loose tiles that may grow, and second routes
    spare_risk: float  # of the tiles that it will shed on the way, against one taken at random
    fold_cost: float
    locked: bool = False  # in riichi


# Values are complex, so that one pass yields two sums: the worth, and as the imaginary part a chance.
_Curve = list[complex]


class Forecast:
    def __init__(self, stakes: Stakes, reading: Reading, before: int, raised: float) -> None:
        """For a seat with so many others to play `before` it draws, if their hands' sizes are `raised` by so much."""
        self._stakes, self._reading, self._raised = stakes, reading, raised
        self._moving = _seats_moving(stakes, before)
        self.draws = draws = len(self._moving) - 1
        self.stick = stakes.stick()
        self._losses: dict[tuple[int, bool], float] = {}
        # Lists by the number of draws left. `_loose` is the part of `_turns` that a riichi of ours would deter.
        self._turns = [Turn(offers=len(seats) / 3) for seats in self._moving]
        self._loose = [Turn() for _ in self._moving]
        self._newcomer = Turn()
        self._noten, self._tenpai = stakes.drawn([self._follow(threat) for threat in reading.threats])
        self._alarmed = [turn.plus(self._newcomer, turn.offers) for turn in self._turns]
        self._folded_alarmed = self._fold(self._alarmed, None)
        self._folded = self._fold(self._turns, self._folded_alarmed)
        self.baseline = self._folded[draws]
        self.won_by_another = 1 - math.prod(1 - turn.ends - turn.hits * _FOLDED_RISK for turn in self._turns)

    def loss(self, threat: Threat, dora: bool = False) -> float:
        """The worth of dealing in."""
        if (threat.seat, dora) not in self._losses:
            size = threat.size + dora + self._raised * (1 + threat.declared)
            self._losses[threat.seat, dora] = self._stakes.won_by(threat.seat, self._stakes.seat, size)
        return self._losses[threat.seat, dora]

    def _elsewhere(self, winner: int, size: float) -> float:
        stakes = self._stakes
        discarded = sum(stakes.won_by(winner, loser, size) for loser in stakes.others if loser != winner) / 2
        return _SELF_DRAWN * stakes.won_by(winner, None, size + 0.5 * stakes.furiten) + (1 - _SELF_DRAWN) * discarded

    def _follow(self, threat: Threat) -> float:
        """Add one opponent to every turn. Gives their chance of being ready at the end."""
        stakes, reading = self._stakes, self._reading
        wary = any(other.declared for other in reading.threats if other is not threat)
        finishing, ready = stakes.finishing[threat.declared], threat.ready
        elsewhere, loss = self._elsewhere(threat.seat, threat.size + self._raised), self.loss(threat)
        danger = sum([reading.unseen[kind] * threat.danger[kind] for kind in range(KINDS)]) / sum(reading.unseen)
        turn, alarms = len(stakes.view.players[threat.seat].river), 0.0
        for left in range(self.draws, -1, -1):
            ends, alarm = ready * finishing * self._turns[left].offers, 0.0
            if threat.seat in self._moving[left] and not threat.declared:
                turn += 1
                growth, alarm = (rate * (1 - _DETERRED * wary) for rate in stakes.pace(turn, threat.calls))
                ready = (ready - ends) / (1 - ends)
                ready += (1 - ready) * growth
            hits = ready * danger
            alarm *= left > 1 and stakes.skill.fears_riichi
            part = Turn(ends, ends * elsewhere, hits, hits * loss, alarm)
            self._turns[left] = self._turns[left].plus(part, 1)
            if not threat.declared:
                self._loose[left] = self._loose[left].plus(part, 1)
            alarms += alarm
        if alarms:
            size, ends = _RIICHI_SIZE + 2 * self._raised, stakes.finishing[True]
            loss = stakes.won_by(threat.seat, stakes.seat, size)
            part = Turn(ends, ends * self._elsewhere(threat.seat, size), _USUAL_DANGER, _USUAL_DANGER * loss)
            quiet = sum(not other.declared and not other.calls for other in reading.threats)
            self._newcomer = self._newcomer.plus(part, 1 / quiet)
        return 1.0 if threat.declared else min(0.9, ready + 0.03 * min(self.draws, 5) + 0.05)

    def _fold(self, turns: list[Turn], alarmed: list[float] | None) -> list[float]:
        """By draws left, the worth of having given up, apart from the risk of the threats seen now."""
        curve: list[float] = []
        known = self._turns[self.draws]
        for left, turn in enumerate(turns):
            if left:
                later = curve[-1] + turn.alarm * (alarmed[left - 1] - curve[-1]) if alarmed else curve[-1]
                unknown = max(0.0, 1 - known.hits / turn.hits) if turn.hits else 0.0
                later += _FOLDED_RISK * unknown * (turn.hits_worth - turn.hits * later)
                curve.append(turn.ends_worth + (1 - turn.ends) * later)
            else:
                curve.append(turn.ends_worth + (1 - turn.ends) * self._noten)
        return curve

    def race(self, distance: int) -> Race:
        """The same future, summed up for a hand `distance` from ready."""
        soon = self._turns[-(2 * distance + 6) :]
        ends = sum(turn.ends + turn.alarm * 0.6 for turn in soon) / len(soon)
        lasts = math.prod(1 - turn.ends - turn.alarm * 0.4 for turn in self._turns)
        hurry = _HURRY * (ends + 0.9 * (distance + 1) ** 0.6 / (self.draws + 0.5))
        # Only near the end is a ready hand with no yaku worth going out of the way for.
        bonus = max(0.0, self._tenpai - self._noten) * lasts * 0.6 * min(1.0, 3 / (self.draws + 0.5)) ** 3
        last_hurry = hurry * (_LAST_HURRY if distance else 1)
        widening = 1 + _WIDENING * min(1.0, self.draws / 12)
        return Race(hurry, last_hurry, widening, -self.baseline, bonus, _STICK_LOST * self.stick)

    def edge(self, plan: Plan) -> float:
        """By how much its win beats giving up."""
        return plan.prospect.mean_gain.real - self.baseline

    def folding(self, plan: Plan) -> float:
        return self.baseline - plan.fold_cost

    def pushing(self, plan: Plan, race: Race, count_ready: bool = False) -> complex:
        """The worth of playing on, with the chance of winning or, if `count_ready`, of being ready at the end."""
        prospect = plan.prospect
        if prospect.ready < 1e-9:
            return self.folding(plan)
        declared = 1.0 if plan.locked else min(1.0, prospect.riichi / prospect.ready)
        stick = declared * self.stick
        gain = prospect.mean_gain.real
        won = complex(self.baseline + (gain - self.baseline) * plan.boost + stick, plan.boost * (not count_ready))
        alarmed_next: _Curve = [won] * (self.draws + 2)
        calm_next, worth = alarmed_next, won
        for level, (rate, claimed) in enumerate(_stages(prospect, race)):
            calm, alarmed, ending, held = self._turns, self._alarmed, complex(self._noten), 0.0
            if not level:
                ending, held = complex(self._tenpai, count_ready), declared
                if declared:
                    calm = [turn.plus(loose, -_DETERRED * held) for turn, loose in zip(calm, self._loose, strict=True)]
                    alarmed = [turn.plus(self._newcomer, turn.offers) for turn in calm]
            step = _Step(rate - claimed, claimed, ending, held, 0.0 if level else stick, not level)
            if_alarmed = None
            if self._newcomer.ends:
                if level < 2:
                    if_alarmed, alarmed_next, _ = _run(plan, step, alarmed, self._folded_alarmed, alarmed_next, None)
                else:
                    if_alarmed = [complex(worth - plan.fold_cost) for worth in (0.0, *self._folded_alarmed)]
            _, calm_next, worth = _run(plan, step, calm, self._folded, calm_next, if_alarmed)
        return worth if prospect.distance else worth - stick

    def ready_bonus(self) -> float:
        return self._tenpai - self._noten


def _seats_moving(stakes: Stakes, before: int) -> list[Sequence[int]]:
    """By draws left, the others who play before the next draw, or with none left before the wall runs out."""
    others, live = stakes.others, stakes.view.live
    first = others[3 - before :]
    if live <= before:
        return [first[:live]]
    rounds, last = divmod(live - before - 1, 4)
    return [others[:last], *[others] * rounds, first]


class _Step(Struct):
    drawn: float
    claimed: float
    ending: complex
    held: float  # how far the hand is bound to go on
    stick: float  # paid on getting here
    wins: bool


def _stages(prospect: Prospect, race: Race) -> list[tuple[float, float]]:
    """From the wait outwards, each step's rate and the part of it that is claimed."""

    def rate_for(chance: float, hurry: float) -> float:
        return min(0.9, hurry * chance / max(1 - chance, 1e-9))

    share, distance = prospect.claimed / prospect.rate if prospect.rate else 0.0, prospect.distance
    last = rate_for(prospect.win / prospect.ready, race.last_hurry)
    stages = [(last, last * (_FUTURE_CLAIMED if distance else share))]
    if distance > 1:
        rest = prospect.ready * (prospect.rate + race.hurry) / prospect.rate
        between = rate_for(rest ** (1 / (distance - 1)), race.hurry)
        stages += [(between, between * share)] * (distance - 1)
    if distance:
        first = min(0.9, prospect.rate) if distance > 1 else rate_for(prospect.ready, race.hurry)
        stages.append((first, first * share))
    return stages


def _run(
    plan: Plan, step: _Step, turns: list[Turn], folded: list[float], onward: _Curve, if_alarmed: _Curve | None
) -> tuple[_Curve, _Curve, complex]:
    """One shanten's values. A curve's entry n + 1 is for a hand about to discard that has n draws to come.

    Gives the curves of a hand that was here already and of one that has just got here, and then its worth now.
    """
    staying: _Curve = [onward[0] if step.wins else step.ending]
    arriving: _Curve = [step.ending]
    drawn, claimed, held, stick, spare_risk = step.drawn, step.claimed, step.held, step.stick, plan.spare_risk
    care = _CARE + (1 - _CARE) * held
    after = stay = step.ending
    for left, turn in enumerate(turns):
        advanced = onward[left]
        if left:
            if if_alarmed:
                stay += turn.alarm * (if_alarmed[left] - stay)
            drawing = stay + drawn * (advanced - stay)
            after = turn.ends_worth + (1 - turn.ends) * drawing
            after += claimed * turn.offers * (1 - turn.ends / 2) * (advanced - after)
            fold = folded[left] - plan.fold_cost * (0.8 if left > 3 else 0.2 * left)
        else:
            after = turn.ends_worth + (1 - turn.ends) * step.ending
            after += claimed * turn.offers * (advanced - after) * step.wins
            fold = folded[0]
        risk = turn.hits_worth - turn.hits * after
        stay, arrive = after + care * risk, after + spare_risk * risk - stick
        if stay.real < fold - stick:
            stay += (1 - held) * (fold - stick - stay)
        staying.append(stay)
        arriving.append(arrive if arrive.real > fold else fold)
    return staying, arriving, after

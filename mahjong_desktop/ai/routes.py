"""Estimating a hand too far from ready to search, by the kinds of hand that it could become."""

from mahjong_desktop.ai.prospects import Prospect, Race, claimable
from mahjong_desktop.ai.reading import Reading
from mahjong_desktop.ai.stakes import Route
from mahjong_desktop.core.tiles import kinds_in

# How many tiles an ordinary hand accepts at each shanten, and how much claims add to them.
_USUAL_TILES = (5.8, 15.5, 27, 39, 49, 56, 62, *[66] * 7)
_CLAIMS_ADD, _RON_ADDS, _RON_ADDS_IN_RIICHI = 0.75, 1.9, 1.25
# The share of an estimate that is believed.
_LOST_STEP = 0.35  # after giving up a step: the hand looks wide only because it can win that step back
_FAR = 0.8  # for each step beyond two from ready
_OPENING = 0.9  # where it counts on claims
_CARRY_OVER = 0.2  # how far a wide or narrow next step foretells the later ones


def estimate(route: Route, reading: Reading, race: Race, detours: int, lost_step: bool) -> Prospect:
    """`detours` is how much longer it is than the ordinary way; `lost_step`, that the discard lengthened it."""
    distance, calls, hurry = route.distance, route.pongs, race.hurry
    left, each_copy = reading.left, reading.each_copy
    drawn = claimed = 0.0
    for kind in kinds_in(route.useful):
        drawn += left[kind] * each_copy[kind]
    if not distance:
        claimed = drawn * (_RON_ADDS if calls else _RON_ADDS_IN_RIICHI)
    elif calls:
        pongs, chows = claimable(route.packed)
        released = reading.released
        for kind in kinds_in(route.useful & (pongs | chows * route.chows)):
            claimed += left[kind] * each_copy[kind] * released[kind] / (1 if pongs >> kind & 1 else 3)
    rate = drawn * (race.widening if distance else 1) + claimed
    win, ready = rate / (rate + race.last_hurry), 1.0
    if distance:
        usual = route.breadth * reading.any_copy * (race.widening + _CLAIMS_ADD * calls)
        usual *= min(1.3, rate / (usual * _USUAL_TILES[distance])) ** _CARRY_OVER
        ready = rate / (rate + hurry)
        for tiles in _USUAL_TILES[1:distance]:
            ready *= usual * tiles / (usual * tiles + hurry)
        last = route.breadth**0.6 * reading.any_copy * _USUAL_TILES[0]
        last *= 1 + (_RON_ADDS if calls else _RON_ADDS_IN_RIICHI)
        win = ready * last / (last + race.last_hurry)
    doubt = (
        route.reach
        * _FAR ** max(0, distance - 2)
        * route.detour**detours
        * (_LOST_STEP if lost_step else 1)
        * (_OPENING if calls else 1)
    )
    win *= doubt
    ready *= doubt if distance > 1 else 1
    return race.prospect(distance, win, win * route.gain, ready, 0.0 if calls else ready, rate, claimed)

"""A hand's prospects, summed over the ways it could be finished.

Each step towards a win races against the end of the hand: a step that comes at `rate` a turn is made in time
with chance rate / (rate + hurry). That is enough to choose among ways; `forecast` then goes turn by turn.
"""

from functools import lru_cache

from msgspec import Struct

from mahjong_desktop.core.packed import DIGIT, suit_keys

# What a win is worth, and as the imaginary part the points that it collects: one sum then averages both.
Gain = complex


class Prospect(Struct, gc=False):
    distance: int  # shanten, along the ways that count
    score: float = 0.0  # what the rest are worth together
    win: float = 0.0  # the chance of winning
    gain: Gain = 0.0  # that chance times the win
    ready: float = 0.0  # the chance of getting ready
    riichi: float = 0.0  # the chance of declaring
    rate: float = 0.0  # how often, a turn, the next step comes
    claimed: float = 0.0  # the part of `rate` that comes from discards

    @property
    def mean_gain(self) -> Gain:
        return self.gain / self.win if self.win else 0.0


class Race(Struct, frozen=True):
    """What is true of every hand that one decision could lead to."""

    hurry: float
    last_hurry: float  # for the wait itself
    widening: float  # how much faster an unready hand draws, since idle draws improve its shape
    relief: float  # what any win saves, by keeping the others from theirs
    ready_bonus: float  # what being ready is worth apart from winning
    riichi_cost: float  # the stick, if the hand does not win

    def prospect(
        self, distance: int, win: float, gain: Gain, ready: float, riichi: float, rate: float, claimed: float
    ) -> Prospect:
        score = gain.real + self.relief * win + self.ready_bonus * ready
        if riichi:
            score -= self.riichi_cost * riichi * (1 - win / ready)
        return Prospect(distance, score, win, gain, ready, riichi, rate, claimed)


@lru_cache(maxsize=1 << 14)
def _complete_sets(key: int, chows: bool) -> int:
    while key and not key % 5:
        key //= 5
    if not key:
        return 0
    most = _complete_sets(key // 5, chows)
    if key % 5 >= 3:
        most = max(most, 1 + _complete_sets(key - 3, chows))
    if chows and key // 5 % 5 and key // 25 % 5:
        most = max(most, 1 + _complete_sets(key - 31, chows))
    return most


@lru_cache(maxsize=1 << 14)
def _claimable_ranks(key: int, chows: bool) -> tuple[int, int]:
    now, pongs, runs = _complete_sets(key, chows), 0, 0
    for rank, digit in enumerate(DIGIT):
        held = key // digit % 5
        if held < 4 and _complete_sets(key + digit, chows) > now:
            if held == 2:
                pongs |= 1 << rank
            else:
                runs |= 1 << rank
    return pongs, runs


def claimable(packed: int) -> tuple[int, int]:
    """The masks of the kinds that would give the hand one more set: by a pong, and by a chow."""
    m, p, s, z = suit_keys(packed)
    (a, e), (b, f), (c, g) = _claimable_ranks(m, True), _claimable_ranks(p, True), _claimable_ranks(s, True)
    return a | b << 9 | c << 18 | _claimable_ranks(z, False)[0] << 27, e | f << 9 | g << 18

"""What a swing of points does to a seat's final place."""

import math
from collections.abc import Sequence

from mahjong_desktop.core.events import SEATS

_MOST_WEIGHT = 0.94  # the rest stays on the points themselves, so that a settled match is still played well
_DEAREST_PLACE = 4  # in typical swings


def expected_place(scores: Sequence[float], seat: int, spread: float) -> float:
    """`spread` is how far the gaps may still move: 0 once the match is over."""
    mine = scores[seat]
    if not spread:
        return 1 + sum((scores[other], seat) > (mine, other) for other in SEATS)
    scale = 0.5 / spread
    a, b, c, d = scores
    leads = math.tanh((a - mine) * scale) + math.tanh((b - mine) * scale)
    return 2.5 + (leads + math.tanh((c - mine) * scale) + math.tanh((d - mine) * scale)) / 2


def exchange_rates(places_at_stake: float, swing: float) -> tuple[float, float]:
    """The weights of a place and of a point, such that a typical `swing` of points keeps its face value."""
    place = min(_MOST_WEIGHT / max(places_at_stake, 1e-9), _DEAREST_PLACE) * swing
    return place, 1 - place * places_at_stake / swing

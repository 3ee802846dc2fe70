"""The deal-in estimates against what happened, on the games that fit_models.py holds out. Give it the same games.

python -m tests.bench.calibration riichi RECORD...
python -m tests.bench.calibration yahoo --self-play 400
"""

import itertools
import math
from statistics import fmean

from mahjong_desktop.ai.coach import dangers
from mahjong_desktop.core.events import seats_from
from mahjong_desktop.core.shanten import waits
from tests.bench.fit_models import chosen_hands, discards, wins_on

BUCKETS = (0, 0.002, 0.005, 0.01, 0.02, 0.04, 0.06, 0.09, 0.13, 1)


def outcomes(rules, hands):
    """(predicted, actual) for each tile that was discarded, and for each kind that could have been."""
    made, possible = [], []
    for hand in hands:
        for table, event, dealt_in in discards(hand):
            estimates = {tile.kind: risk for tile, risk in dangers(rules, table.view(event.seat), event.seat).items()}
            made.append((estimates[event.tile.kind], dealt_in))
            players = {other: table.players[other] for other in seats_from(event.seat)[1:]}
            waiting = {other: waits(p.packed, p.sets_needed, rules.irregular_hands) for other, p in players.items()}
            for kind, risk in estimates.items():
                loses = any(mask >> kind & 1 and wins_on(rules, table, other, kind) for other, mask in waiting.items())
                possible.append((risk, loses))
    return made, possible


def report(title, pairs):
    print(f"\n{title}\n\n| Estimate | Tiles | Predicted | Actual |\n|---|--:|--:|--:|")
    for low, high in itertools.pairwise(BUCKETS):
        if inside := [pair for pair in pairs if low <= pair[0] < high]:
            predicted, rate = map(fmean, zip(*inside, strict=True))
            error = math.sqrt(rate * (1 - rate) / len(inside))
            print(f"| {low:.1%} to {high:.1%} | {len(inside):,} | {predicted:.2%} | {rate:.2%} ± {error:.2%} |")


if __name__ == "__main__":
    made, possible = outcomes(*chosen_hands(__doc__, held_out=True))
    report("Tiles that were discarded", made)
    report("Every kind in the discarder's hand", possible)

"""The small fitted tables, which tests/bench/fit_models.py writes: for each model, a weight for each clue."""

import math
from functools import cache
from itertools import repeat

from mahjong_desktop.ai.clues import Clue
from mahjong_desktop.core.assets import asset
from mahjong_desktop.core.codec import decode

_NOTHING = repeat(0.0)


class Model:
    def __init__(self, weights: dict[str, float]) -> None:
        self._weight = {_clue(*text.split()): weight for text, weight in weights.items()}.get

    def total(self, clues: list[Clue]) -> float:
        return sum(map(self._weight, clues, _NOTHING))

    def ratio(self, clues: list[Clue]) -> float:
        return math.exp(self.total(clues))

    def chance(self, clues: list[Clue]) -> float:
        return 1 / (1 + math.exp(-self.total(clues)))


def _clue(name: str, *numbers: str) -> Clue:
    return (name, *map(int, numbers))


@cache
def models(rules_name: str) -> dict[str, Model]:
    tables = decode(asset(f"tables/{rules_name}.json").read_bytes(), dict[str, dict[str, float]])
    return {name: Model(weights) for name, weights in tables.items()}

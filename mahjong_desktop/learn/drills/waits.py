"""The drill "find the waits": a ready hand, and how each of its waits completes it."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from mahjong_desktop.core.packed import pack
from mahjong_desktop.core.score import Holding, Score
from mahjong_desktop.core.shanten import waits
from mahjong_desktop.core.shapes import Wait, placings
from mahjong_desktop.core.tiles import TILES, Tile, count_kinds, kinds_in
from mahjong_desktop.learn.drills.hands import EVERYDAY, Themes, flush, half_flush, winning_hand
from mahjong_desktop.rules import Rules

MOST_WAITS = 5
# The streak from which each level is set, its hands, and the fewest waits that a hand is then asked to have.
_LEVELS: tuple[tuple[int, Themes, tuple[int, ...]], ...] = (
    (10, {half_flush: 1, flush: 2}, (2, 3, 3, 4)),
    (3, EVERYDAY | {flush: 1}, (1, 2, 3, 3)),
    (0, EVERYDAY, (1, 1, 2)),
)


class Completion(NamedTuple):
    tile: Tile
    wait: Wait
    score: Score  # for its groups


class WaitsProblem(NamedTuple):
    hand: Holding  # with no winning tile
    completions: tuple[Completion, ...]


def waits_problem(rng: Random, rules: Rules, streak: int) -> WaitsProblem:
    """A longer streak brings more tangled hands."""
    themes, counts = next(level[1:] for level in _LEVELS if streak >= level[0])
    fewest = rng.choice(counts)
    while True:
        won = winning_hand(rng, rules, themes)
        hand = Holding(won.concealed, won.melds)
        kinds = kinds_in(waits(pack(hand.concealed), 4 - len(hand.melds), rules.irregular_hands))
        # Whether a tile with no copy left is a wait is a question of rules, not of reading the hand.
        held = count_kinds((*hand.concealed, *(tile for meld in hand.melds for tile in meld.tiles)))
        if len(hand.melds) < 3 and fewest <= len(kinds) <= MOST_WAITS and max(held[kind] for kind in kinds) < 4:
            return WaitsProblem(hand, tuple(_completion(rules, hand, TILES[kind]) for kind in kinds))


def _completion(rules: Rules, hand: Holding, tile: Tile) -> Completion:
    # The last tile of the wall wins under both rule sets, whatever the hand.
    score = rules.score(replace(hand, winning=tile, self_drawn=True, last_tile=True))
    assert score.winning_group is not None
    group = score.groups[score.winning_group]
    if len(group) == 2:
        return Completion(tile, Wait.SINGLE, score)
    low = (group[0].kind,)
    shape = (-1, (), low) if group[0].kind == group[1].kind else (-1, low, ())
    return Completion(tile, placings(shape, tile.kind)[0][0], score)

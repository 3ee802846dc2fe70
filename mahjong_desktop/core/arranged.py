"""Walls laid out to order, for lessons and tests."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import Tile, Tiles, parse_tiles
from mahjong_desktop.core.wall import DEAD_WALL, DEALT, MOST_INDICATORS, deal_places, indicator_place


def arranged_wall(
    tiles: Sequence[Tile],
    hands: Sequence[str] = (),
    draws: str = "",
    replacements: str = "",
    indicators: str = "",
    ura_indicators: str = "",
    seed: int = 0,
) -> Tiles:
    """All of `tiles` (a rule set's `tiles()`), with the ones named in notation where they are asked for.

    `hands` are up to thirteen tiles each, in turn order from the opener, whose fourteenth is the first of
    `draws`. A `?` stands for any tile. The other places are filled by `seed`, except that spare bonus tiles
    go deep in the dead wall, where they disturb nothing.
    """
    dead = len(tiles) - DEAD_WALL
    piles: list[tuple[str, Sequence[int]]] = [
        *((hand, deal_places(position)) for position, hand in enumerate(hands)),
        (draws, range(DEALT, dead)),
        (replacements, range(len(tiles) - 1, dead - 1, -1)),
        (indicators, [indicator_place(number) for number in range(MOST_INDICATORS)]),
        (ura_indicators, [indicator_place(number) - 1 for number in range(MOST_INDICATORS)]),
    ]
    placed = [pair for text, places in piles for pair in _placed(text, places)]
    wall = dict(placed)
    if len(wall) < len(placed):
        raise Refusal("errors.wall.overlap")
    asked, available = Counter(wall.values()), Counter(tiles)
    if lacking := asked - available:
        tile = next(iter(lacking))
        raise Refusal("errors.wall.copies", tile=tile, asked=asked[tile], available=available[tile])

    spare = list((available - asked).elements())
    random.Random(seed).shuffle(spare)
    spare.sort(key=lambda tile: not tile.bonus)
    free = [place for place in (*range(dead, len(tiles)), *range(dead)) if place not in wall]
    wall.update(zip(free, spare, strict=True))
    return tuple(wall[place] for place in range(len(tiles)))


def _placed(text: str, places: Sequence[int]) -> Iterable[tuple[int, Tile]]:
    wanted = list(_with_gaps(text))
    if len(wanted) > len(places):
        raise Refusal("errors.wall.room", text=text, room=len(places))
    return [(place, tile) for place, tile in zip(places, wanted, strict=False) if tile is not None]


def _with_gaps(text: str) -> Iterator[Tile | None]:
    for number, run in enumerate(text.split("?")):
        if number:
            yield None
        yield from parse_tiles(run)

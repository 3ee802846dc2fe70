"""An unfinished hand, read as the sets and part-sets that bring it nearest to complete."""

from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from mahjong_desktop.core.melds import without
from mahjong_desktop.core.packed import pack
from mahjong_desktop.core.shanten import irregular_shanten, shanten
from mahjong_desktop.core.tiles import FIRST_WIND, ORPHANS, Tiles

Groups = tuple[Tiles, ...]
_Parts = tuple[int, int, Groups]  # how many, how promising, and the parts


def is_pair(group: Tiles) -> bool:
    return len(group) == 2 and group[0].kind == group[1].kind


def as_seven_pairs(packed: int, sets: int, irregular: bool) -> bool:
    pairs, orphans = irregular_shanten(packed)
    return irregular and sets == 4 and pairs < shanten(packed, sets) and pairs <= orphans


def grouped(tiles: Tiles, sets: int, irregular: bool) -> Groups:
    """`tiles` are in order, and must still make `sets` sets and a pair. Loose tiles are left out."""
    packed = pack(tiles)
    distance = shanten(packed, sets)
    if irregular and sets == 4 and min(irregular_shanten(packed)) < distance:
        alike = [tuple(same)[:2] for _, same in groupby(tiles, attrgetter("kind"))]
        if as_seven_pairs(packed, sets, irregular):
            return tuple(filter(is_pair, alike))
        return tuple(same for same in alike if ORPHANS >> same[0].kind & 1)
    whole: list[Tiles] = []
    while sets and (found := _harmless_set(tiles, sets, distance)):
        whole.append(found)
        tiles, sets = _less(tiles, found), sets - 1
    plain, paired = _parts(tiles)
    if paired and min(paired[0], sets + 1) >= min(plain[0], sets):
        plain = paired
    return (*whole, *plain[2])


def _less(tiles: Tiles, taken: Tiles) -> Tiles:
    for tile in taken:
        tiles = without(tiles, tile)
    return tiles


def _with_steps(tiles: Tiles, steps: tuple[int, ...]) -> Tiles:
    """The first tile with others so many ranks above it, or nothing if they are not there."""
    first = tiles[0]
    if steps[-1] and (first.kind >= FIRST_WIND or first.rank + steps[-1] > 9):
        return ()
    group, rest = [first], tiles[1:]
    for step in steps:
        match = next((tile for tile in rest if tile.kind == first.kind + step), None)
        if match is None:
            return ()
        group.append(match)
        rest = without(rest, match)
    return tuple(group)


def _harmless_set(tiles: Tiles, sets: int, distance: int) -> Tiles:
    """A set that can be laid aside without putting the hand back."""
    packed = pack(tiles)
    for place in range(len(tiles) - 2):
        for steps in ((0, 0), (1, 2)):
            found = _with_steps(tiles[place:], steps)
            if found and shanten(packed - pack(found), sets - 1) <= distance:
                return found
    return ()


@lru_cache(maxsize=4096)
def _parts(tiles: Tiles) -> tuple[_Parts, _Parts | None]:
    """The most two-tile parts: with any parts at all, and with at least one pair among them."""
    if len(tiles) < 2:
        return (0, 0, ()), None
    best, paired = _parts(tiles[1:])
    for step in (0, 1, 2):
        if part := _with_steps(tiles, (step,)):
            two_sided = step == 1 and 1 < part[0].rank < 8
            rest, rest_paired = _parts(_less(tiles, part))
            promise = 3 if two_sided else 1 if step else 2
            best = max(best, (rest[0] + 1, rest[1] + promise, (part, *rest[2])))
            if tail := rest_paired if step else rest:
                joined = (tail[0] + 1, tail[1] + promise, (part, *tail[2]))
                paired = max(paired or joined, joined)
    return best, paired

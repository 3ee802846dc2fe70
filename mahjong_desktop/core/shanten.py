"""How far a hand is from complete, by table look-up.

Shanten is -1 for a complete hand and 0 for a ready one. No hand is counted as needing a fifth copy of a
tile that it conceals.

A suit's key maps to a *class*: the tiles it lacks for 0 to 4 sets, with and without a pair. Two classes
merge into a third, so a hand is four look-ups and three merges. tests/bench/make_shanten_tables.py writes
the tables: the number of classes, suit key -> class, honour key -> class, key -> kinds + 16 * pairs, the
merge matrix, and for 0 to 4 sets class -> tiles needed with a pair.
"""

import io
import zlib
from functools import lru_cache

from mahjong_desktop.core.assets import asset
from mahjong_desktop.core.packed import DIGIT, SUIT_KEY, copies, suit_keys
from mahjong_desktop.core.tiles import KINDS, ORPHANS, kinds_in, mask_of

_read = io.BytesIO(zlib.decompress(asset("tables/shanten.bin").read_bytes())).read
_CLASSES = _read(1)[0]
_SUIT, _HONOURS, _SPREAD = _read(5**9), _read(5**7), _read(5**9)
_MERGE = [_read(_CLASSES) for _ in range(_CLASSES)]
_NEEDED = [_read(_CLASSES) for _ in range(5)]
del _read

_ORPHAN_KINDS = kinds_in(ORPHANS)
_NINES = DIGIT[8]


def shanten(packed: int, sets: int, irregular: bool = False) -> int:
    """`sets` is how many the concealed tiles must still make: four less the melds.

    `irregular` admits seven pairs and thirteen orphans, for a hand without melds.
    """
    m, p, s, z = packed & SUIT_KEY, packed >> 21 & SUIT_KEY, packed >> 42 & SUIT_KEY, packed >> 63
    best = _NEEDED[sets][_MERGE[_MERGE[_SUIT[m]][_SUIT[p]]][_MERGE[_SUIT[s]][_HONOURS[z]]]] - 1
    if irregular and sets == 4:
        honours = _SPREAD[z]
        spread = _SPREAD[m] + _SPREAD[p] + _SPREAD[s] + honours
        pairs = _SEVEN_PAIRS[spread]
        if pairs < best:
            best = pairs
        if best > 6 - (honours & 15):  # with all six terminals, thirteen orphans could be nearer
            orphans = _orphans_shanten(m, p, s, honours)
            if orphans < best:
                best = orphans
    return best


_SEVEN_PAIRS = [6 - (spread >> 4) + max(0, 7 - (spread & 15)) for spread in range(256)]
_ENDS = [_SPREAD[ends] for ends in range(25)]


def _orphans_shanten(m: int, p: int, s: int, honours: int) -> int:
    spread = honours + _ENDS[m % 5 * 5 + m // _NINES] + _ENDS[p % 5 * 5 + p // _NINES]
    spread += _ENDS[s % 5 * 5 + s // _NINES]
    return 13 - (spread & 15) - (spread > 15)


def irregular_shanten(packed: int) -> tuple[int, int]:
    """Shanten as seven pairs, and as thirteen orphans."""
    m, p, s, z = suit_keys(packed)
    spread = _SPREAD[m] + _SPREAD[p] + _SPREAD[s] + _SPREAD[z]
    return _SEVEN_PAIRS[spread], _orphans_shanten(m, p, s, _SPREAD[z])


# A suit's useful ranks depend only on its key and the class of the rest, and those recur all the time.
@lru_cache(maxsize=1 << 17)
def _useful_ranks(key: int, rest: int, sets: int, honours: bool) -> int:
    classes, merge, needed = _HONOURS if honours else _SUIT, _MERGE[rest], _NEEDED[sets]
    now = needed[merge[classes[key]]]
    ranks = 0
    for rank in range(7 if honours else 9):
        digit = DIGIT[rank]
        if key // digit % 5 < 4 and needed[merge[classes[key + digit]]] < now:
            ranks |= 1 << rank
    return ranks


def useful_kinds(packed: int, sets: int, irregular: bool = False) -> tuple[int, int]:
    """For a hand that is waiting to draw: its shanten, and the mask of the kinds that would lower it."""
    m, p, s, z = packed & SUIT_KEY, packed >> 21 & SUIT_KEY, packed >> 42 & SUIT_KEY, packed >> 63
    a, b, c, d = _SUIT[m], _SUIT[p], _SUIT[s], _HONOURS[z]
    front, back = _MERGE[_MERGE[a][b]], _MERGE[c][d]
    best = _NEEDED[sets][front[back]] - 1
    useful = (
        _useful_ranks(m, _MERGE[back][b], sets, False)
        | _useful_ranks(p, _MERGE[back][a], sets, False) << 9
        | _useful_ranks(s, front[d], sets, False) << 18
        | _useful_ranks(z, front[c], sets, True) << 27
    )
    if irregular and sets == 4:
        honours = _SPREAD[z]
        pairs = _SEVEN_PAIRS[_SPREAD[m] + _SPREAD[p] + _SPREAD[s] + honours]
        if pairs <= best:
            best, useful = pairs, _useful_for_pairs(m, p, s, z) | (useful if pairs == best else 0)
        if best >= 6 - (honours & 15) and (orphans := _orphans_shanten(m, p, s, honours)) <= best:
            best, useful = orphans, _useful_for_orphans(packed) | (useful if orphans == best else 0)
    return best, useful


@lru_cache(maxsize=1 << 15)
def _ranks_held(key: int) -> tuple[int, int]:
    """The masks of a suit's ranks that are held at all, and held once."""
    counts = [key // digit % 5 for digit in DIGIT]
    return mask_of(rank for rank in range(9) if counts[rank]), mask_of(rank for rank in range(9) if counts[rank] == 1)


def _useful_for_pairs(m: int, p: int, s: int, z: int) -> int:
    a, b, c, d = _ranks_held(m), _ranks_held(p), _ranks_held(s), _ranks_held(z)
    held = a[0] | b[0] << 9 | c[0] << 18 | d[0] << 27
    singles = a[1] | b[1] << 9 | c[1] << 18 | d[1] << 27
    return singles | (~held & (1 << KINDS) - 1 if held.bit_count() < 7 else 0)


def _useful_for_orphans(packed: int) -> int:
    held = [copies(packed, kind) for kind in _ORPHAN_KINDS]
    if max(held) < 2:
        return ORPHANS
    return sum(1 << kind for kind, count in zip(_ORPHAN_KINDS, held, strict=True) if not count)


def waits(packed: int, sets: int, irregular: bool = False) -> int:
    """The mask of the kinds that would complete the hand; 0 unless it is ready."""
    return 0 if shanten(packed, sets, irregular) else useful_kinds(packed, sets, irregular)[1]

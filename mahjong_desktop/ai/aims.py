"""How far a hand is from the shapes that both rule sets reward."""

from collections.abc import Iterator
from functools import lru_cache

from mahjong_desktop.core.melds import Meld
from mahjong_desktop.core.packed import DIGIT, SUIT_BITS, SUIT_KEY, WEIGHT, copies, suit_keys
from mahjong_desktop.core.shanten import shanten, useful_kinds
from mahjong_desktop.core.tiles import HONOURS, SUITS, TILES, Tiles, kinds_in, mask_of

HONOUR_KEY = SUIT_KEY << 3 * SUIT_BITS
Aim = tuple[int, int, int]  # shanten, the mask of the useful kinds, and the packed tiles that serve it


@lru_cache(maxsize=1 << 13)
def _ranks_held(key: int) -> tuple[int, int, int]:
    held = [key // digit % 5 for digit in DIGIT]
    one, two, three = (mask_of(rank for rank, count in enumerate(held) if count >= least) for least in (1, 2, 3))
    return one, two, three


def kinds_held(packed: int) -> tuple[int, int, int]:
    """The masks of the kinds held at least once, twice and three times."""
    (a, b, c), (d, e, f), (g, h, i), (j, k, m) = map(_ranks_held, suit_keys(packed))
    return a | d << 9 | g << 18 | j << 27, b | e << 9 | h << 18 | k << 27, c | f << 9 | i << 18 | m << 27


def unpack(packed: int) -> Tiles:
    return tuple([TILES[kind] for kind in kinds_in(kinds_held(packed)[0]) for _ in range(copies(packed, kind))])


def only(packed: int, kinds: int) -> int:
    """The tiles whose kinds are in the mask."""
    return sum([copies(packed, kind) * WEIGHT[kind] for kind in kinds_in(kinds)])


def melded_kinds(melds: tuple[Meld, ...]) -> int:
    return mask_of(tile.kind for meld in melds for tile in meld.tiles)


def within(kept: int, kinds: int, sets: int, farthest: int) -> Aim | None:
    """The hand of only these `kinds` that the tiles `kept` lead to, unless it is farther than `farthest`."""
    if shanten(kept, sets) > farthest:
        return None
    distance, useful = useful_kinds(kept, sets)
    return distance, useful & kinds, kept


def one_suit(packed: int, melded: int, sets: int, farthest: int, honours: bool = True) -> Iterator[tuple[int, Aim]]:
    """With the number of each suit that is near enough."""
    for number, suit in enumerate(SUITS):
        kinds = suit | HONOURS * honours
        if not melded & ~kinds:
            kept = packed & (SUIT_KEY << number * SUIT_BITS | HONOUR_KEY * honours)
            if aim := within(kept, kinds, sets, farthest):
                yield number, aim


def all_pongs(packed: int, sets: int) -> Aim:
    held, paired, tripled = kinds_held(packed)
    pongs = min(sets, tripled.bit_count())
    pairs, wanted = paired.bit_count() - pongs, sets + 1 - pongs
    useful = (paired & ~tripled if pongs < sets else 0) | (held & ~paired if pairs < wanted else 0)
    return max(0, 2 * (sets - pongs) - min(pairs, wanted)), useful, packed


def with_pong_of(packed: int, kind: int, sets: int) -> Aim:
    """The hand that makes a pong of a kind that it holds once or twice."""
    held = copies(packed, kind)
    distance, useful = useful_kinds(packed - held * WEIGHT[kind], sets - 1)
    return distance + 3 - held, useful | 1 << kind, packed

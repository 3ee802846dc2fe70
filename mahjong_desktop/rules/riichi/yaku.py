"""The yaku, as tables of tests on a reading."""

from collections.abc import Callable

from msgspec import Struct

from mahjong_desktop.core.packed import pack
from mahjong_desktop.core.shapes import SINGLE, TWO_SIDED
from mahjong_desktop.core.tiles import (
    DRAGONS,
    EAST,
    FIRST_DRAGON,
    FIRST_WIND,
    HONOURS,
    ORPHANS,
    TERMINALS,
    WINDS,
    Tiles,
    in_order,
    kinds_in,
    mask_of,
)
from mahjong_desktop.rules.riichi.reading import Reading

_EACH_SUIT = 1 | 1 << 9 | 1 << 18
_OUTER_CHOWS = (1 | 1 << 6) * _EACH_SUIT
_GREEN = mask_of((19, 20, 21, 23, 25, 32))
_GATES = [pack(9 * suit + rank for rank in (0, 0, *range(9), 8, 8)) for suit in range(3)]


def _straight(r: Reading) -> int:
    """The mask of its three chows, or 0."""
    return (r.chows & r.chows >> 3 & r.chows >> 6 & _EACH_SUIT) * 0b1001001


def _in_every_suit(mask: int) -> int:
    return (mask & mask >> 9 & mask >> 18 & 0x1FF) * _EACH_SUIT


def _outside(r: Reading) -> bool:
    """There is a chow, and every group has a terminal or an honour."""
    return bool(r.chows) and not r.chows & ~_OUTER_CHOWS and not (r.pongs | r.pair) & ~ORPHANS


def _little(r: Reading, family: int) -> bool:
    """The pair is of this family, and the rest of the family are triplets."""
    return bool(r.pair & family) and not family & ~(r.pongs | r.pair)


def _nine_gates(r: Reading) -> bool:
    if r.kinds.bit_count() != 9 or r.hand.melds or r.kinds & HONOURS or r.suits != 1:
        return False
    ranks = [tile.rank for tile in r.tiles]
    return ranks.count(1) >= 3 and ranks.count(9) >= 3


def _nine_sided(r: Reading) -> bool:
    return _nine_gates(r) and pack(r.hand.concealed) in _GATES


def _thirteen_sided(r: Reading) -> bool:
    return r.thirteen_orphans and len(set(r.hand.concealed)) == 13


def is_pinfu(r: Reading) -> bool:
    return r.wait is TWO_SIDED and r.closed and not r.pongs and not r.pair & r.valued


def _of_kinds(r: Reading, kinds: int) -> Tiles:
    return in_order([tile for tile in r.tiles if kinds >> tile.kind & 1])


def _sets(r: Reading, chows: int = 0, pongs: int = 0, repeat: int = 1) -> Tiles:
    """The hand's own tiles for these sets."""
    wanted = [kind for low in kinds_in(chows) * repeat for kind in (low, low + 1, low + 2)]
    wanted += [kind for kind in kinds_in(pongs) for _ in range(3 + (r.kongs >> kind & 1))]
    pool = list(r.tiles)
    kinds = [tile.kind for tile in pool]
    chosen = []
    for kind in wanted:
        place = kinds.index(kind)
        del kinds[place]
        chosen.append(pool.pop(place))
    return tuple(chosen)


def _twin_chows(r: Reading) -> Tiles:
    assert r.shape is not None
    lows = r.shape[1]
    twins = mask_of(low for low in lows if lows.count(low) > 1)
    return _sets(r, twins, repeat=2 * r.twin_chows // twins.bit_count())


def _whole_hand(r: Reading) -> Tiles:
    return in_order(r.tiles)


def _winning_tile(r: Reading) -> Tiles:
    assert r.hand.winning is not None
    return (r.hand.winning,)


def _no_tiles(r: Reading) -> Tiles:
    return ()


class Yaku(Struct, frozen=True):
    name: str
    closed: int  # its han, or its multiple of a yakuman
    open: int  # 0 if the hand must be closed
    test: Callable[[Reading], object]
    tiles: Callable[[Reading], Tiles] = _whole_hand


def _honour_set(name: str, kind: Callable[[Reading], int]) -> Yaku:
    return Yaku(name, 1, 1, lambda r: r.pongs >> kind(r) & 1, lambda r: _of_kinds(r, 1 << kind(r)))


# Most yaku need not be tried on most hands, so they are grouped by a trait that a hand must have first.
_IN_RIICHI = (
    Yaku("riichi", 1, 0, lambda r: not r.hand.double_riichi, _no_tiles),
    Yaku("double_riichi", 2, 0, lambda r: r.hand.double_riichi, _no_tiles),
    Yaku("ippatsu", 1, 0, lambda r: r.hand.ippatsu, _no_tiles),
)
_SELF_DRAWN = (Yaku("menzen_tsumo", 1, 0, lambda r: r.closed, _winning_tile),)
_BY_CHANCE = (
    Yaku("haitei", 1, 1, lambda r: r.hand.last_tile and r.hand.self_drawn and not r.hand.replacement, _winning_tile),
    Yaku("houtei", 1, 1, lambda r: r.hand.last_tile and not r.hand.self_drawn, _winning_tile),
    Yaku("rinshan", 1, 1, lambda r: r.hand.replacement, _winning_tile),
    Yaku("chankan", 1, 1, lambda r: r.hand.robbed_kong, _winning_tile),
)
_ANY_HAND = (Yaku("tanyao", 1, 1, lambda r: not r.kinds & ORPHANS),)
_WITHOUT_CHOWS = (
    Yaku("chiitoitsu", 2, 0, lambda r: r.seven_pairs),
    Yaku("honroutou", 2, 2, lambda r: not r.kinds & ~ORPHANS),
)
_IN_ONE_SUIT = (
    Yaku("honitsu", 3, 2, lambda r: r.kinds & HONOURS),
    Yaku("chinitsu", 6, 5, lambda r: not r.kinds & HONOURS),
)
_WITHOUT_PONGS = (Yaku("pinfu", 1, 0, is_pinfu),)
_WITH_TWIN_CHOWS = (
    Yaku("iipeikou", 1, 0, lambda r: r.twin_chows == 1, _twin_chows),
    Yaku("ryanpeikou", 3, 0, lambda r: r.twin_chows == 2, _twin_chows),
)
_WITH_THREE_CHOWS = (
    Yaku("ittsu", 2, 1, _straight, lambda r: _sets(r, _straight(r))),
    Yaku("sanshoku", 2, 1, lambda r: _in_every_suit(r.chows), lambda r: _sets(r, _in_every_suit(r.chows))),
)
_WITH_ORPHAN_PAIR = (
    Yaku("chanta", 2, 1, lambda r: r.kinds & HONOURS and _outside(r)),
    Yaku("junchan", 3, 2, lambda r: not r.kinds & HONOURS and _outside(r)),
)
_WITH_HONOUR_PONGS = (
    _honour_set("seat_wind", lambda r: FIRST_WIND + r.hand.seat_wind),
    _honour_set("round_wind", lambda r: FIRST_WIND + r.hand.round_wind),
    _honour_set("haku", lambda r: FIRST_DRAGON),
    _honour_set("hatsu", lambda r: FIRST_DRAGON + 1),
    _honour_set("chun", lambda r: FIRST_DRAGON + 2),
    Yaku("shousangen", 2, 2, lambda r: _little(r, DRAGONS), lambda r: _of_kinds(r, DRAGONS)),
)
_WITH_THREE_PONGS = (
    Yaku("toitoi", 2, 2, lambda r: not r.chows, lambda r: _sets(r, pongs=r.pongs)),
    Yaku("sanankou", 2, 2, lambda r: r.concealed_pongs.bit_count() == 3, lambda r: _sets(r, pongs=r.concealed_pongs)),
    Yaku("sanshoku_doukou", 2, 2, lambda r: _in_every_suit(r.pongs), lambda r: _sets(r, pongs=_in_every_suit(r.pongs))),
    Yaku("sankantsu", 2, 2, lambda r: r.kongs.bit_count() == 3, lambda r: _of_kinds(r, r.kongs)),
)

YAKU = (
    *_IN_RIICHI, *_SELF_DRAWN, *_BY_CHANCE, *_ANY_HAND, *_WITHOUT_CHOWS, *_IN_ONE_SUIT, *_WITHOUT_PONGS,
    *_WITH_TWIN_CHOWS, *_WITH_THREE_CHOWS, *_WITH_ORPHAN_PAIR, *_WITH_HONOUR_PONGS, *_WITH_THREE_PONGS,
)  # fmt: skip

YAKUMAN = (
    Yaku("tenhou", 1, 0, lambda r: r.hand.first_turn and r.hand.seat_wind == EAST),
    Yaku("chiihou", 1, 0, lambda r: r.hand.first_turn and r.hand.seat_wind != EAST),
    Yaku("kokushi", 1, 0, lambda r: r.thirteen_orphans and not _thirteen_sided(r)),
    Yaku("kokushi_13", 2, 0, _thirteen_sided),
    Yaku("suuankou", 1, 0, lambda r: r.concealed_pongs.bit_count() == 4 and r.wait is not SINGLE),
    Yaku("suuankou_tanki", 2, 0, lambda r: r.concealed_pongs.bit_count() == 4 and r.wait is SINGLE),
    Yaku("daisangen", 1, 1, lambda r: not DRAGONS & ~r.pongs, lambda r: _of_kinds(r, DRAGONS)),
    Yaku("shousuushii", 1, 1, lambda r: _little(r, WINDS), lambda r: _of_kinds(r, WINDS)),
    Yaku("daisuushii", 2, 2, lambda r: not WINDS & ~r.pongs, lambda r: _of_kinds(r, WINDS)),
    Yaku("tsuuiisou", 1, 1, lambda r: not r.kinds & ~HONOURS),
    Yaku("chinroutou", 1, 1, lambda r: not r.kinds & ~TERMINALS),
    Yaku("ryuuiisou", 1, 1, lambda r: not r.kinds & ~_GREEN),
    Yaku("chuuren", 1, 0, lambda r: _nine_gates(r) and not _nine_sided(r)),
    Yaku("chuuren_9", 2, 0, _nine_sided),
    Yaku("suukantsu", 1, 1, lambda r: r.kongs.bit_count() == 4, lambda r: _of_kinds(r, r.kongs)),
)


def find_yaku(r: Reading) -> list[Yaku]:
    hand, chows, pongs = r.hand, r.chows, r.pongs
    worth_trying: list[Yaku] = []
    if hand.riichi or hand.double_riichi:
        worth_trying += _IN_RIICHI
    if hand.self_drawn:
        worth_trying += _SELF_DRAWN
    if hand.last_tile or hand.replacement or hand.robbed_kong:
        worth_trying += _BY_CHANCE
    worth_trying += _ANY_HAND
    if not chows:
        worth_trying += _WITHOUT_CHOWS
    if r.suits == 1:
        worth_trying += _IN_ONE_SUIT
    if not pongs:
        worth_trying += _WITHOUT_PONGS
    if r.twin_chows:
        worth_trying += _WITH_TWIN_CHOWS
    if chows.bit_count() >= 3:
        worth_trying += _WITH_THREE_CHOWS
    if r.pair & ORPHANS:
        worth_trying += _WITH_ORPHAN_PAIR
    if pongs & HONOURS:
        worth_trying += _WITH_HONOUR_PONGS
    if pongs.bit_count() >= 3:
        worth_trying += _WITH_THREE_PONGS
    return [yaku for yaku in worth_trying if (r.closed or yaku.open) and yaku.test(r)]


def find_yakuman(r: Reading) -> list[Yaku]:
    # Every yakuman is a first turn, or has three triplets, or no more than one suit, or only orphans.
    if r.hand.first_turn or r.pongs.bit_count() >= 3 or r.thirteen_orphans or r.suits <= 1:
        return [yaku for yaku in YAKUMAN if (r.closed or yaku.open) and yaku.test(r)]
    return []

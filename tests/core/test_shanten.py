"""Shanten and its relatives against the `mahjong` package."""

import random
import zlib

import pytest
from mahjong.agari import Agari
from mahjong.shanten import Shanten

from mahjong_desktop.core.assets import asset
from mahjong_desktop.core.packed import copies, pack
from mahjong_desktop.core.shanten import irregular_shanten, shanten, useful_kinds, waits
from mahjong_desktop.core.shapes import shapes
from mahjong_desktop.core.tiles import (
    HONOURS,
    KINDS,
    ORPHANS,
    SUITS,
    TILES,
    count_kinds,
    kinds_in,
    mask_of,
    notation,
    parse_tiles,
)

# Narrow pools give the near-complete hands and the fours of a kind that a full set seldom does.
POOLS = [
    [TILES[kind] for kind in kinds_in(mask)] * 4
    for mask in ((1 << KINDS) - 1, *SUITS, SUITS[0] | HONOURS, SUITS[1] | SUITS[2], ORPHANS, 0b11111 | 0b11 << 27)
]


def hands(count, extra):
    rng = random.Random(extra)
    for _ in range(count):
        sets = rng.choice((0, 1, 2, 3, 4, 4, 4, 4))
        yield rng.sample(rng.choice(POOLS), 3 * sets + extra), sets, rng.random() < 0.6


def reference(tiles, sets, irregular):
    irregular = irregular and sets == 4
    return Shanten.calculate_shanten(count_kinds(tiles), irregular, irregular)


@pytest.mark.parametrize("extra", [1, 2])
def test_shanten(sample, extra):
    seen = set()
    for tiles, sets, irregular in hands(sample(5000, 200_000), extra):
        expected = reference(tiles, sets, irregular)
        assert shanten(pack(tiles), sets, irregular) == expected, notation(tiles)
        seen.add(expected)
    assert seen >= set(range(1 - extra, 6))


def test_useful_kinds_and_waits(sample):
    for tiles, sets, irregular in hands(sample(500, 20_000), 1):
        now = reference(tiles, sets, irregular)
        draws = [tile for tile in TILES[:KINDS] if tiles.count(tile) < 4]
        useful = mask_of(tile for tile in draws if reference([*tiles, tile], sets, irregular) < now)
        assert useful_kinds(pack(tiles), sets, irregular) == (now, useful), notation(tiles)
        assert waits(pack(tiles), sets, irregular) == (0 if now else useful)


def test_shapes_are_found_for_just_the_complete_hands_and_use_every_tile(sample):
    for tiles, sets, _ in hands(sample(3000, 100_000), 2):
        found = shapes(pack(tiles))
        assert bool(found) == (reference(tiles, sets, False) < 0)
        assert not found or Agari.is_agari(count_kinds(tiles))
        for pair, chows, pongs in found:
            assert sorted([pair, pair, *pongs * 3, *(low + step for low in chows for step in range(3))]) == sorted(
                tiles
            )


def test_each_reading_is_found_once():
    for text, count in {"111222333m789p99s": 2, "11223344556677m": 3, "111123m55z": 1, "11112222333344m": 3}.items():
        assert len(shapes(pack(parse_tiles(text)))) == count


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("1112345678999m", "123456789m"),
        ("19m19p19s1234567z", "19m19p19s1234567z"),
        ("123456789m1111p", ""),
        ("1111m2288p3399s7z", ""),
        ("123m789p406s1122z", "12z"),
    ],
)
def test_known_waits(hand, expected):
    assert waits(pack(parse_tiles(hand)), 4, True) == mask_of(parse_tiles(expected))


def test_irregular_shanten_and_packing():
    packed = pack(parse_tiles("119m1059p19s1234z1f"))
    assert irregular_shanten(packed) == (4, 2)
    assert [copies(packed, kind) for kind in (0, 1, 13, 30)] == [2, 0, 2, 1]


def test_the_committed_table_is_what_its_script_builds(request):
    if not request.config.getoption("--long"):
        pytest.skip("needs --long")
    from tests.bench.make_shanten_tables import build

    assert zlib.decompress(asset("tables/shanten.bin").read_bytes()) == build()

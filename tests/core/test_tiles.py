import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import TILES, Tile, in_order, notation, parse_tiles


@pytest.mark.parametrize("text", ["123m0p7z8f", "1m2m3m0p7z8f", " 1 23M\t0P\n7z8F ", "１２３ｍ　０Ｐ７ｚ８ｆ"])
def test_spaces_case_and_width_make_no_difference(text):
    assert [tile.name for tile in parse_tiles(text)] == ["1m", "2m", "3m", "0p", "7z", "8f"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("123x", "'123x' is not a tile"),
        ("12,3m", "'12,' is not a tile"),
        ("東", "is not a tile"),
        ("123m45", "45 has no suit"),
        ("m", "no digits"),
        ("1mm", "no digits"),
        ("8z", "1z to 7z"),
        ("0z", "1z to 7z"),
        ("9f", "1f to 8f"),
        ("0f", "1f to 8f"),
        pytest.param("1m" * 501, "too long", id="long"),
    ],
)
def test_a_mistyped_tile_is_named(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_tiles(text)


@given(st.lists(st.sampled_from(TILES)))
def test_notation_reads_back(tiles):
    assert list(parse_tiles(notation(tiles))) == tiles


@given(st.text("0123456789mpszfMx,-{} \n\x00\u2028\udc80５ｍ²٣東🀄"))
def test_any_text_is_tiles_or_a_one_line_refusal(text):
    try:
        assert all(tile in TILES for tile in parse_tiles(text))
    except Refusal as refusal:
        assert len(str(refusal).splitlines()) == 1


def test_a_red_five_is_a_five_and_sorts_beside_it():
    assert Tile("0p").kind == Tile("5p").kind
    assert Tile("0p") != Tile("5p")
    assert notation(in_order(parse_tiles("1f1z6p5p0p4p9m"))) == "9m4056p1z1f"


def test_every_face_is_true_and_survives_pickling():
    assert len(TILES) == 45
    assert all(tile and pickle.loads(pickle.dumps(tile)) is tile for tile in TILES)

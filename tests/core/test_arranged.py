import pytest

from mahjong_desktop.core.arranged import arranged_wall
from mahjong_desktop.core.text import Refusal
from mahjong_desktop.core.tiles import full_set, notation
from mahjong_desktop.core.wall import Wall, indicator_place


def test_tiles_lie_where_they_are_asked_for():
    tiles = full_set(red_fives=True)
    laid = arranged_wall(tiles, ["", "1112345678999m"], "1z?0p", "67z", "12s", "3s")
    wall = Wall(laid)
    assert sorted(laid) == sorted(tiles)
    assert notation(wall.starting_hand(1)) == "1112345678999m"
    assert notation([wall.draw() for _ in range(3)][::2]) == "1z0p"
    assert notation([wall.draw_replacement() for _ in range(2)]) == "67z"
    assert notation(laid[place] for place in (indicator_place(0), indicator_place(1), indicator_place(0) - 1)) == "123s"


def test_the_rest_follows_the_seed_and_spare_bonus_tiles_stay_out_of_play():
    tiles = full_set(bonus_tiles=True)
    assert arranged_wall(tiles) == arranged_wall(tiles) != arranged_wall(tiles, seed=1)
    assert all(tile.bonus for tile in arranged_wall(tiles)[130:138])


@pytest.mark.parametrize(
    ("piles", "cause"),
    [
        ({"hands": ["111m", "11m"]}, "5 of 1m"),
        ({"draws": "0p"}, "the set has 0"),
        ({"hands": ["123456789m12345p"]}, "room for 13"),
        ({"replacements": "12345z", "indicators": "1m"}, "two tiles in one place"),
    ],
)
def test_an_impossible_wall_is_refused(piles, cause):
    with pytest.raises(Refusal, match=cause):
        arranged_wall(full_set(), **piles)

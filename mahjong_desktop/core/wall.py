"""The wall: dealt and drawn from the front, with replacements from the back."""

from mahjong_desktop.core.tiles import Tile, Tiles

DEAD_WALL = 14
DEALT = 52
MOST_INDICATORS = 5


def deal_places(position: int) -> list[int]:
    """Where the thirteen tiles lie for the player `position` turns after the opener: three fours, then one."""
    return [*(16 * lap + 4 * position + step for lap in range(3) for step in range(4)), 48 + position]


def indicator_place(number: int) -> int:
    """Where a riichi wall keeps its `number`th dora indicator, from 0. The ura indicator lies just before."""
    return 131 - 2 * number


_DEAL_PLACES = [deal_places(position) for position in range(4)]


class Wall:
    def __init__(self, tiles: Tiles) -> None:
        self.tiles = tiles
        self._front = DEALT
        self._back = len(tiles)

    def starting_hand(self, position: int) -> Tiles:
        return tuple(map(self.tiles.__getitem__, _DEAL_PLACES[position]))

    def draw(self) -> Tile:
        self._front += 1
        return self.tiles[self._front - 1]

    def draw_replacement(self) -> Tile:
        self._back -= 1
        return self.tiles[self._back]

    def undrawn(self) -> Tiles:
        return self.tiles[self._front : self._back]

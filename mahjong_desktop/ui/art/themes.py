"""The table colours that a player can choose between."""

from dataclasses import dataclass

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class TableTheme:
    felt: Colour
    back: Colour  # of the tiles
    wood: Colour


TABLE_THEMES: dict[str, TableTheme] = {
    "green": TableTheme(felt=(24, 104, 74), back=(230, 158, 44), wood=(104, 60, 34)),
    "blue": TableTheme(felt=(32, 78, 128), back=(236, 146, 58), wood=(92, 56, 38)),
    "red": TableTheme(felt=(116, 36, 46), back=(44, 150, 120), wood=(62, 40, 32)),
    "slate": TableTheme(felt=(62, 72, 86), back=(62, 146, 208), wood=(122, 86, 54)),
}

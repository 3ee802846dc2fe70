"""Where the files that ship with the game are."""

from importlib.resources import files
from importlib.resources.abc import Traversable


def asset(path: str) -> Traversable:
    return files("mahjong_desktop.assets").joinpath(*path.split("/"))

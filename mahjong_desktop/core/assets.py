"""Where the files that ship with the game are."""

from importlib import import_module
from pathlib import Path

# importlib.resources would add a tenth to the start-up of every command.
_FOLDER = Path(import_module("mahjong_desktop.assets").__path__[0])


def asset(path: str) -> Path:
    return _FOLDER / path

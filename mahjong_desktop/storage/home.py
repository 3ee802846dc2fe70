"""The folder where the player's data lives."""

import os
from itertools import count
from pathlib import Path

from platformdirs import user_data_path, user_documents_path


def data_folder() -> Path:
    """It may not exist yet."""
    chosen = os.environ.get("MAHJONG_DESKTOP_HOME")
    return Path(chosen).absolute() if chosen else user_data_path("mahjong-desktop", appauthor=False)


def exports_folder() -> Path:
    """Somewhere easy to find, unless the player has chosen one folder for everything."""
    chosen = os.environ.get("MAHJONG_DESKTOP_HOME")
    return data_folder() / "exports" if chosen else user_documents_path() / "Mahjong Desktop"


def set_aside(path: Path) -> Path:
    """Rename a damaged file, without replacing one that was set aside before."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))

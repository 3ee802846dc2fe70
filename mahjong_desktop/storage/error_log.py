"""The log of unexpected errors."""

import platform
import time
import traceback
from importlib.metadata import version
from pathlib import Path

from mahjong_desktop.storage.home import data_folder


def log_error(error: BaseException) -> Path | None:
    """Add the error to today's log, and give its path. If that cannot be written, it goes to standard error."""
    about = f"Mahjong Desktop {version('mahjong-desktop')}, Python {platform.python_version()}, {platform.platform()}"
    path = data_folder() / "logs" / time.strftime("error-%Y-%m-%d.log")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(time.strftime("%H:%M:%S"), about, file=log)
            print(*traceback.format_exception(error), sep="", file=log)
    except OSError:
        traceback.print_exception(error)
        return None
    return path

"""Regenerate docs/pictures from the real game: `python -m tests.bench.screenshots [MODULE ...]`."""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

PICTURES = Path(__file__).parents[3] / "docs" / "pictures"


def save(driver, name):
    driver.screenshot(PICTURES / f"{name}.png")
    print(name)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for module in sys.argv[1:] or sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py")):
        with tempfile.TemporaryDirectory() as home:
            os.environ["MAHJONG_DESKTOP_HOME"] = home
            import_module(f"tests.bench.screenshots.{module}").take(save)

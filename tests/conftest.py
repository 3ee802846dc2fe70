import os
import random

import pytest

from mahjong_desktop.core.text import set_language
from mahjong_desktop.storage import database

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
database.SYNCHRONOUS = "OFF"  # waiting for the disk guards only against a power cut


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the sampled checks at their full size")


@pytest.fixture
def sample(request):
    """`sample(20, 1000)` is how many cases to run: the first number, or with --long the second."""
    return lambda usual, full: full if request.config.getoption("--long") else usual


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test touches the player's data, or inherits another test's language."""
    monkeypatch.setenv("MAHJONG_DESKTOP_HOME", str(tmp_path / "home"))
    set_language("en")
    random.seed(0)  # the walls of matches that are begun without a seed

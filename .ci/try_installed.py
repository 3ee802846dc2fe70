"""Run by an installed copy's Python, away from the checkout: is everything there, and does a hand start?"""

import os
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]


def everything_is_installed():
    package = Path(import_module("mahjong_desktop").__file__).parent
    assert CHECKOUT not in package.parents, f"{package} is the checkout's own copy"
    for source in (CHECKOUT / "mahjong_desktop").rglob("[a-z]*.py"):
        import_module(".".join(source.relative_to(CHECKOUT).with_suffix("").parts))
    assets = [path for path in (CHECKOUT / "assets").rglob("*") if path.is_file() and path.suffix != ".pyc"]
    missing = [path for path in assets if not (package / path.relative_to(CHECKOUT)).exists()]
    assert assets and not missing, missing


def a_hand_starts():
    from mahjong_desktop.ui import launch, routes

    app = launch.open_window((1280, 720), "ja")
    for rule_set in ("yahoo", "riichi"):
        routes.quick_start(app, rule_set)
        session = app.scene.session
        while not (session.prompt or session.shown.result):
            app.frame(0.1)
        assert len(app.scene.board.hand) >= 13
        app.close_all_but_first()
    app.shut_down()


def the_command_scores():
    command = Path(sys.executable).with_name("mahjong-desktop")
    words = ["score", "234m567p2399s111z", "--rules", "riichi", "--win", "4s", "--json"]
    assert '"total"' in subprocess.run([command, *words], check=True, capture_output=True, text=True).stdout


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MAHJONG_DESKTOP_HOME=home)
        everything_is_installed()
        a_hand_starts()
        the_command_scores()
    print("The installed copy plays.")

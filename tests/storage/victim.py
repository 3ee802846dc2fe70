"""The real game, resuming or starting a match and playing it as fast as it can, until it is killed.

It prints a line as each decision is made, before the game is told to save it.
"""

import os
import sys
from functools import partial

from mahjong_desktop.core import codec
from mahjong_desktop.play.clock import default_action
from mahjong_desktop.play.seats import participants
from mahjong_desktop.rules import RiichiRules, YahooRules
from mahjong_desktop.ui import launch, routes


def tell(session):
    hand = session.hand
    os.write(1, codec.encode([session.match.seed, len(session.match.earlier), hand.decisions]) + b"\n")


def tell_and_save(save, session):
    tell(session)
    save(session)


def play(seed):
    app = launch.open_window((640, 400), "en")
    app.settings.speed, app.settings.muted, app.settings.side_panel = "instant", True, False
    app.frame(0)
    if app.library.continue_label():
        app.library.resume_latest()
        app.library.update()
    else:
        rules = (RiichiRules(rounds=1), YahooRules())[seed % 2]
        routes.start_match(app, rules, participants(("human", "easy", "easy", "easy")), seed=seed)
    table = app.scene
    session = table.session
    session.on_change = partial(tell_and_save, session.on_change)
    tell(session)
    while True:
        app.frame(1 / 60)
        if session.being_saved():  # a person is slower than a disk
            continue
        if app.scene.is_dialog and not session.match.over:
            app.scene.close()
            table.next_hand()
        elif session.prompt:
            table.submit(default_action(session.prompt.menu))


if __name__ == "__main__":
    play(int(sys.argv[1]))

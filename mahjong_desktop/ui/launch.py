"""Opening the window for the `play` command."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # the system shows an input method's candidates

import pygame

from mahjong_desktop.core.text import Refusal
from mahjong_desktop.ui.app import App
from mahjong_desktop.ui.scenes.title import TitleScene


def open_window(size: tuple[int, int] | None, language: str | None) -> App:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise Refusal("play.no_display", reason=error) from None
    # With no screen to be had SDL falls back on drawing to nothing, and the game would seem to hang.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise Refusal("play.no_screen")
    app = App(size, language)
    app.open(TitleScene(app))
    return app

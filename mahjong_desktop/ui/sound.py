"""Plays the game's sounds, or nothing at all on a machine that cannot."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import pygame

from mahjong_desktop.core.assets import asset

SOUND_NAMES = (
    "deal", "draw", "discard", "meld", "bonus", "call", "riichi",
    "win", "drawn_hand", "prompt", "tick", "click", "count", "match_end",
)  # fmt: skip
STDERR = 2


class Sounds:
    """The audio device is opened by the first sound that is to be heard."""

    def __init__(self, volume: float = 0.7) -> None:
        self.volume = volume  # 0 is mute and 1 is full
        self._no_device = False
        self._loaded: dict[str, pygame.mixer.Sound] = {}

    def play(self, name: str) -> None:
        if name not in SOUND_NAMES:
            raise ValueError(f"There is no sound called {name!r}")
        if self.volume <= 0 or not self._mixer_ready():
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(BytesIO(asset(f"sounds/{name}.wav").read_bytes()))
        sound = self._loaded[name]
        sound.set_volume(min(self.volume, 1.0))
        sound.play()

    def _mixer_ready(self) -> bool:
        if self._no_device:
            return False
        try:
            if not pygame.mixer.get_init():
                self._loaded.clear()
                with _quiet_drivers():
                    pygame.mixer.init(frequency=44100, buffer=512)
                pygame.mixer.set_num_channels(16)
        except (pygame.error, NotImplementedError):  # the latter from a pygame built without a mixer
            self._no_device = True
        return not self._no_device


@contextmanager
def _quiet_drivers() -> Iterator[None]:
    """ALSA writes its complaints straight to the process's standard error, past `sys.stderr`."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    saved, nowhere = os.dup(STDERR), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, STDERR)
        yield
    finally:
        os.dup2(saved, STDERR)
        os.close(saved)
        os.close(nowhere)

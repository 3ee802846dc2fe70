import wave
from collections.abc import Iterator

import numpy as np
import pygame
import pytest

from mahjong_desktop.core.assets import asset
from mahjong_desktop.ui.sound import SOUND_NAMES, Sounds


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("name", SOUND_NAMES)
def test_a_sound_is_short_and_neither_clips_nor_clicks(name: str) -> None:
    with asset(f"sounds/{name}.wav").open("rb") as file, wave.open(file) as sound:
        samples = np.frombuffer(sound.readframes(sound.getnframes()), "<i2") / 32768
        assert len(samples) / sound.getframerate() < 2.5
    assert 0.1 < np.abs(samples).max() < 0.7
    assert samples[0] == samples[-1] == 0
    assert np.abs(samples[-50:]).max() < 0.001
    assert abs(samples.mean()) < 0.005


def test_the_device_is_opened_by_the_first_audible_sound() -> None:
    sounds = Sounds()
    sounds.volume = 0
    sounds.play("win")
    assert not pygame.mixer.get_init()
    sounds.volume = 0.5
    sounds.play("win")
    playing = pygame.mixer.Channel(0).get_sound()
    assert playing is not None
    assert playing.get_volume() == 0.5


def test_no_device_means_silence(monkeypatch: pytest.MonkeyPatch, capfd: pytest.CaptureFixture[str]) -> None:
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")
    sounds = Sounds()
    for name in SOUND_NAMES:
        sounds.play(name)
    assert not pygame.mixer.get_init()
    assert capfd.readouterr().err == ""


def test_a_misspelt_name_is_an_error_even_when_muted() -> None:
    with pytest.raises(ValueError, match="dicsard"):
        Sounds(volume=0).play("dicsard")

"""Synthesises assets/sounds, and prints each sound's length and levels.

Run it with `python tests/bench/make_sounds.py`. The noise is seeded, so each run makes the same sounds.
"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 32_000
FOLDER = Path(__file__).parents[2] / "assets" / "sounds"
# A struck tile's modes: hertz, strength, and seconds to fall to a third.
TILE_MODES = (
    (1180, 0.5, 0.007),
    (1930, 0.8, 0.008),
    (2760, 1.0, 0.007),
    (3650, 0.7, 0.0055),
    (4980, 0.45, 0.004),
    (6900, 0.22, 0.0028),
)
TABLE_MODES = ((165, 0.8, 0.022), (290, 0.7, 0.016), (470, 0.6, 0.011), (760, 0.4, 0.008))
# The pentatonic scale on D, so that sounds which overlap agree.
D4, E4, A4, B4 = 293.66, 329.63, 440.0, 493.88
D5, E5, F_SHARP5, A5, B5, D6, E6 = 587.33, 659.26, 739.99, 880.0, 987.77, 1174.66, 1318.51

random = np.random.default_rng(1)


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def ring(modes: list[tuple[float, float, float]], attack: float) -> Signal:
    """Damped sine waves, until the slowest has died away."""
    t = times(7 * max(decay for _, _, decay in modes))
    total = np.zeros_like(t)
    for hertz, strength, decay in modes:
        if hertz < RATE * 0.45:
            total += strength * np.sin(2 * np.pi * hertz * t) * np.exp(-t / decay)
    return scaled(total * (1 - np.exp(-t / attack)), 1)


def hiss(seconds: float, centre: float, octaves: float) -> Signal:
    """Noise in a band around `centre` hertz."""
    count = len(times(seconds))
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1
    band = np.exp(-((np.log2(hertz / centre) / octaves) ** 2))
    return scaled(np.fft.irfft(np.fft.rfft(random.standard_normal(count)) * band, count), 1)


def scaled(signal: Signal, peak: float) -> Signal:
    return signal * (peak / float(np.abs(signal).max()))


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Each part is its start in seconds, its gain and its signal."""
    total = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in parts))
    for start, gain, signal in parts:
        first = round(start * RATE)
        total[first : first + len(signal)] += gain * signal
    return total


def clack(pitch: float = 1, thud: float = 0) -> Signal:
    """Tile against tile, with as much of the table under it as `thud`."""
    tile = ring([(f * pitch * random.uniform(0.96, 1.04), a, d) for f, a, d in TILE_MODES], 0.0001)
    contact = hiss(0.03, 3200 * pitch, 1.3) * np.exp(-times(0.03) / 0.0035)
    return mix((0, 1, tile), (0, 0.8, contact), (0, thud, ring(list(TABLE_MODES), 0.0006)))


def slide(seconds: float) -> Signal:
    """A tile pushed over felt."""
    swell: Signal = np.sin(np.pi * times(seconds) / seconds) ** 2
    return hiss(seconds, 1500, 1.2) * swell


def pluck(hertz: float, decay: float = 0.16) -> Signal:
    """A zither string, plucked near its end: the high partials die first."""
    partials = [
        (hertz * n * (1 + 0.0002 * n * n), abs(float(np.sin(n * np.pi * 0.17))) / n**1.3, decay / n**0.7)
        for n in range(1, 13)
    ]
    return ring(partials, 0.0012)


def bell(hertz: float, decay: float = 0.2) -> Signal:
    """A small chime. The second mode beats slowly against the first."""
    shape = ((1, 1, 1), (1.004, 0.3, 0.9), (2, 0.2, 0.6), (2.76, 0.16, 0.35), (5.4, 0.05, 0.15))
    return ring([(hertz * ratio, strength, decay * share) for ratio, strength, share in shape], 0.002)


def block(hertz: float) -> Signal:
    """A wood block."""
    return ring([(hertz, 1, 0.011), (hertz * 1.58, 0.35, 0.007), (hertz * 2.6, 0.15, 0.004)], 0.0004)


def strum(notes: tuple[float, ...], gap: float, decay: float) -> Signal:
    return mix(*((index * gap, 1, pluck(note, decay)) for index, note in enumerate(notes)))


def in_room(signal: Signal, wet: float, decay: float) -> Signal:
    echoes = hiss(decay * 6, 1400, 2.2) * np.exp(-times(decay * 6) / decay)
    tail = np.convolve(signal, echoes / np.sqrt(np.sum(echoes**2))).astype(np.float64)
    return mix((0, 1, signal), (0.009, wet, tail))


def finished(signal: Signal, peak: float) -> Signal:
    """Cut where it can no longer be heard, with both ends at zero so that neither clicks."""
    signal = scaled(signal, peak)
    signal = signal[: np.flatnonzero(np.abs(signal) > peak / 250)[-1]]
    fade = len(signal) // 6
    signal[-fade:] *= np.linspace(1, 0, fade)
    signal[:4] *= np.linspace(0, 1, 4)
    return signal


def compose() -> dict[str, Signal]:
    def knock(signal: Signal, peak: float) -> Signal:
        return finished(in_room(signal, 0.09, 0.028), peak)

    def tune(signal: Signal, peak: float) -> Signal:
        return finished(in_room(signal, 0.16, 0.08), peak)

    dealing = mix(
        *(
            (
                block_start + tile * random.uniform(0.012, 0.02),
                0.9**tile,
                clack(random.uniform(0.85, 1.15), 0.25),
            )
            for block_start in (0, 0.14, 0.27, 0.42)
            for tile in range(3)
        )
    )
    melding = mix((0, 0.14, slide(0.08)), (0.06, 0.7, clack(1.05)), (0.1, 0.6, clack()), (0.15, 1, clack(0.9, 0.6)))
    fanfare = strum((D4, A4, D5, E5, F_SHARP5, A5), 0.055, 0.24)
    farewell = mix((0, 1, strum((A4, B4, D5, E5), 0.15, 0.18)), (0.66, 0.8, strum((D4, A4, F_SHARP5, A5), 0.03, 0.3)))
    return {
        "deal": knock(dealing, 0.32),
        "draw": knock(mix((0, 0.2, slide(0.05)), (0.03, 1, clack(1.15, 0.15))), 0.2),
        "discard": knock(mix((0, 1, clack(0.92, 0.7)), (0.019, 0.22, clack(1.05))), 0.6),
        "meld": knock(melding, 0.5),
        "bonus": tune(mix((0, 0.8, bell(B5, 0.08)), (0.07, 1, bell(E6, 0.11))), 0.18),
        "call": tune(mix((0, 0.6, block(620)), (0, 1, strum((A4, D5), 0.075, 0.13))), 0.36),
        "riichi": tune(mix((0, 0.8, clack(1.5)), (0.03, 1, strum((E4, B4, E5), 0.04, 0.2)), (0.2, 0.9, bell(B5))), 0.4),
        "win": tune(mix((0, 1, fanfare), (0.36, 1.1, bell(D6, 0.28)), (0.36, 0.7, bell(D5, 0.3))), 0.48),
        "drawn_hand": tune(strum((B4, A4, E4), 0.17, 0.19), 0.26),
        "prompt": tune(mix((0, 0.8, bell(A5, 0.06)), (0.085, 1, bell(D6, 0.09))), 0.18),
        "tick": knock(block(1050), 0.22),
        "click": finished(mix((0, 1, block(1500)), (0, 0.4, clack(1.2))), 0.14),
        "count": finished(bell(D6 * 1.5, 0.009), 0.11),
        "match_end": tune(mix((0, 1, farewell), (0.75, 0.7, bell(D6, 0.3))), 0.44),
    }


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, signal in compose().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())
        peak, average = 20 * np.log10([np.abs(signal).max(), np.sqrt(np.mean(signal**2))])
        print(f"{name:11}{len(signal) / RATE:5.2f} s  peak {peak:5.1f} dBFS  RMS {average:5.1f} dBFS")


if __name__ == "__main__":
    main()

"""Synthesize the quiet sound of each place on the road, as a loop with no seam, into assets/sounds."""

import wave
from collections.abc import Iterable

import numpy as np

from make.sounds import BAR, BELL, FOLDER, RATE, WOOD, Signal, band, clock, flick, noise, pitch, strike

SECONDS = 18
STRIDE = 4  # the loops have little treble, so they are stored at a quarter of the rate
LOUDNESS = 0.006  # their root mean square, far under a card's snap
PEAK = 0.07

rng = np.random.default_rng(1906)


def around(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Each part from its own start time. What runs past the end comes in at the beginning."""
    total = np.zeros_like(clock(SECONDS))
    for start, part in parts:
        total[(round(start * RATE) + np.arange(len(part))) % len(total)] += part
    return total


def swell(times: int, depth: float) -> Signal:
    return np.asarray(1 - depth * np.cos(np.pi * times * clock(SECONDS) / SECONDS) ** 2)


def wind(low: float, high: float) -> Signal:
    return noise(SECONDS, low, high) * swell(2, 0.6) * swell(3, 0.4)


def tone(seconds: float, hertz: float, to: float = 0) -> Signal:
    along = clock(seconds) / seconds
    phase = np.cumsum(hertz + ((to or hertz) - hertz) * along) / RATE
    return np.asarray(np.sin(2 * np.pi * phase) * np.sin(np.pi * along) ** 2)


def cricket(hertz: float, chirps: int, rests: int) -> Signal:
    starts = np.arange(chirps) * SECONDS / chirps + rng.uniform(0, 0.05, chirps)
    pulses = ((start + 0.034 * pulse, tone(0.028, hertz)) for start in starts for pulse in range(3))
    return around(pulses) * swell(rests, 0.85)


def embers(count: int) -> Signal:
    cracks = (
        (rng.uniform(0, SECONDS), rng.random() ** 3 * flick(rng.uniform(500, 1600), 4200, 0.003))
        for __ in range(count)
    )
    return 3 * around(cracks) + 0.3 * noise(SECONDS, 60, 260) * swell(7, 0.3)


def ticking(gap: float, hertz: float) -> Signal:
    beats = range(round(SECONDS / gap))
    return around((beat * gap, strike(WOOD, hertz * (1, 0.84)[beat % 2], 0.008)) for beat in beats)


def waltz() -> Signal:
    """A carousel, far across the field."""
    tune = 76, 79, 84, 83, 79, 77, 74, 77, 83, 81, 79, 76, 72, 76, 81, 79, 77, 74, 71, 74, 79, 72, 0, 0
    basses, beat = (48, 43, 43, 48, 45, 50, 43, 48), SECONDS / len(tune)
    notes = [(index * beat, strike(BAR, pitch(note), 0.3)) for index, note in enumerate(tune) if note]
    notes += [(3 * bar * beat, 0.7 * strike(BAR, pitch(note + 12), 0.4)) for bar, note in enumerate(basses)]
    return band(around(notes), 200, 1200) * swell(2, 0.5)


def places() -> dict[str, Signal]:
    bubbles = (
        (rng.uniform(0, SECONDS), rng.random() * tone(0.04, hertz, 1.5 * hertz))
        for hertz in rng.uniform(300, 700, 150)
    )
    hoots = (4, tone(0.35, 370, 350)), (4.7, 0.7 * tone(0.2, 360)), (5.0, tone(0.7, 370, 330))
    return {
        "porch": cricket(3700, 26, 2) + 0.6 * cricket(3300, 33, 3) + 0.07 * wind(150, 700),
        "kitchen": 0.4 * around(bubbles) + 0.05 * noise(SECONDS, 300, 1800) + 0.8 * ticking(0.5, 1500),
        "store": 2.2 * ticking(1, 620) + 0.3 * embers(40),
        "fair": waltz() + 0.1 * noise(SECONDS, 250, 900) * swell(11, 0.3),
        "lodge": embers(170) + 0.35 * wind(250, 520),
        "castle": 0.3 * wind(120, 420)
        + 0.5 * around(hoots)
        + around([(11, 0.7 * strike(BELL, pitch(55), 0.8))]),
    }


def main() -> None:
    for place, signal in places().items():
        loop = band(signal, 50, 4200)[::STRIDE]
        loop *= min(LOUDNESS / loop.std(), PEAK / np.abs(loop).max())
        with wave.open(str(FOLDER / f"place-{place}.wav"), "wb") as file:
            file.setparams((1, 2, RATE // STRIDE, 0, "NONE", ""))
            file.writeframes(np.round(loop * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()

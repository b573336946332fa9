"""Synthesise the game's sounds into assets/sounds: `python build/make/sounds.py`.

Paper is filtered noise, the table is a few damped modes, and the motifs are played on wooden bars and bells.
The noise is seeded, so a run repeats.
"""

import wave
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
RATE = 44100

Signal = NDArray[np.float64]
Modes = tuple[tuple[float, float, float], ...]  # each mode's pitch, level and ring, against the first's

BAR: Modes = ((1, 1, 1), (3.98, 0.22, 0.28), (9.2, 0.04, 0.1))
BELL: Modes = ((1, 1, 1), (2.002, 0.4, 0.7), (3.01, 0.16, 0.45), (4.17, 0.08, 0.25), (5.43, 0.04, 0.15))
WOOD: Modes = ((1, 1, 1), (1.59, 0.6, 0.7), (2.31, 0.45, 0.5), (3.7, 0.25, 0.3))
MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19)

rng = np.random.default_rng(1906)


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(note: int) -> float:
    """Hertz for a MIDI note; 60 is middle C."""
    return 440 * 2 ** ((note - 69) / 12)


def band(signal: Signal, low: float, high: float) -> Signal:
    hertz = np.fft.rfftfreq(len(signal), 1 / RATE) + 1e-6
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def noise(seconds: float, low: float, high: float) -> Signal:
    signal = band(rng.standard_normal(len(clock(seconds))), low, high)
    return signal / float(signal.std())


def layered(seconds: float, *parts: tuple[float, Signal]) -> Signal:
    """Each part from its own start time."""
    total = np.zeros_like(clock(seconds))
    for start, part in parts:
        room = total[round(start * RATE) :][: len(part)]
        room += part[: len(room)]
    return total


def strike(modes: Modes, hertz: float, ring: float) -> Signal:
    time = clock(ring * 8)
    tone = np.zeros_like(time)
    for ratio, level, share in modes:
        tone += level * np.sin(2 * np.pi * hertz * ratio * time) * np.exp(-time / (ring * share))
    return tone * np.minimum(time / 0.0015, 1)


def flick(low: float, high: float, ring: float) -> Signal:
    """The edge of a card letting go."""
    time = clock(ring * 8)
    return noise(ring * 8, low, high) * np.exp(-time / ring) * np.minimum(time / 0.0004, 1)


def rub(seconds: float, low: float, high: float, loudest: float) -> Signal:
    """Card moving over cloth. It is loudest at that share of its length, and grows duller as it slows."""
    along = clock(seconds) / seconds
    swell = np.sin(np.pi * along ** (np.log(0.5) / np.log(loudest))) ** 2
    grain = 1 + 0.25 * noise(seconds, 30, 160)
    hiss = noise(seconds, low, high) * (1 - along) + noise(seconds, low / 2, high / 2) * along
    return np.asarray(hiss * swell * grain)


def snap(hertz: float, gap: float) -> Signal:
    """One corner touches, then the card slaps down on a table under cloth."""
    return layered(
        0.1,
        (0, 0.2 * flick(2000, 7000, 0.002)),
        (gap, 0.6 * flick(hertz * 6, 5500, 0.005)),
        (gap, 0.3 * flick(250, 1100, 0.012)),
        (gap, 0.5 * strike(WOOD, hertz, 0.014)),
    )


def sweep(high: float) -> Signal:
    """Cards drawn together, each nudging the next."""
    nudges = [(start, 0.7 * flick(900, high, 0.004)) for start in rng.uniform(0.1, 0.22, 3)]
    return layered(0.3, (0, rub(0.28, 600, high, 0.4)), *nudges, (0.23, strike(WOOD, 170, 0.01)))


def shuffle() -> Signal:
    """A riffle that gathers pace, and the deck squared on the table."""
    starts = 0.46 * np.linspace(0, 1, 34) ** 0.8 + rng.uniform(0, 0.006, 34)
    cards = [
        (start, rng.uniform(0.4, 1) * (0.4 + start) * flick(800 + 1500 * start, 6000, 0.003))
        for start in starts
    ]
    return layered(0.8, *cards, (0.46, 0.2 * rub(0.2, 900, 4500, 0.4)), (0.68, 0.9 * snap(150, 0.01)))


def motif(seconds: float, modes: Modes, ring: float, *notes: tuple[float, int, float]) -> Signal:
    """Notes (start, MIDI note, level) in a small room."""
    dry = layered(seconds, *((at, level * strike(modes, pitch(note), ring)) for at, note, level in notes))
    room = flick(200, 3000, 0.07)
    size = len(dry) + len(room)
    echo = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(room, size), size)[: len(dry)]
    return dry + 0.2 * echo * float(dry.std() / echo.std())


def sounds() -> Iterator[tuple[str, float, bool, list[Signal]]]:
    """Each sound's name, peak level, whether it needs the top octave, and takes."""
    slides = (0.14, 4200, 0.3), (0.16, 3600, 0.35), (0.13, 4800, 0.25), (0.15, 3900, 0.4)
    yield "slide", 0.09, True, [rub(seconds, 900, high, loudest) for seconds, high, loudest in slides]
    yield (
        "snap",
        0.3,
        True,
        [snap(*take) for take in ((165, 0.008), (190, 0.005), (150, 0.011), (178, 0.007))],
    )
    yield "sweep", 0.14, True, [sweep(high) for high in (3200, 3800, 2800)]
    turn = (0, 0.5 * flick(1800, 6500, 0.003)), (0, 0.2 * rub(0.1, 500, 3000, 0.5)), (0.075, snap(210, 0.004))
    yield "flip", 0.18, True, [layered(0.15, *turn)]
    yield "shuffle", 0.22, True, [shuffle()]
    yield "tick", 0.13, False, [strike(BAR, pitch(72 + step), 0.028)[: RATE // 10] for step in MAJOR_SCALE]
    yield (
        "click",
        0.12,
        True,
        [layered(0.04, (0, strike(WOOD, 820, 0.005)), (0, flick(900, 4000, 0.001) / 4))],
    )
    knocks = (0, strike(WOOD, 230, 0.02)), (0.1, 0.8 * strike(WOOD, 195, 0.024))
    yield "refuse", 0.2, False, [layered(0.24, *knocks)]
    call = (0, 50, 0.7), (0, 62, 0.8), (0.13, 69, 0.8), (0.26, 74, 1), (0.26, 57, 0.4)
    yield "rook", 0.26, False, [motif(1.15, BELL, 0.28, *call)]
    rise = (0, 67, 0.7), (0.1, 72, 0.8), (0.2, 76, 1), (0.2, 60, 0.5)
    yield "made", 0.24, False, [motif(0.8, BAR, 0.17, *rise)]
    fall = (0, 63, 0.8), (0.17, 60, 0.8), (0.36, 55, 1), (0.36, 48, 0.5)
    yield "set", 0.24, False, [motif(0.95, BAR, 0.17, *fall)]
    run = [(0.11 * beat, note, 0.7) for beat, note in enumerate((60, 64, 67, 72))]
    chord = [(0.68 + 0.015 * beat, note, 0.6) for beat, note in enumerate((48, 64, 67, 72, 76))]
    yield "win", 0.3, False, [motif(1.75, BELL, 0.3, *run, (0.55, 67, 0.6), *chord)]
    turns = [(0.07 * beat, 0.5 * snap(200 + 14 * beat, 0.004)) for beat in range(5)]
    question = motif(0.7, BELL, 0.16, (0, 74, 0.3), (0.12, 79, 0.36))
    yield "reveal", 0.2, True, [layered(1.0, *turns, (0.3, question))]
    close = (0, 67, 0.7), (0.22, 64, 0.7), (0.44, 62, 0.7), (0.7, 60, 0.9), (0.7, 48, 0.5)
    yield "lose", 0.2, False, [motif(1.45, BAR, 0.2, *close)]


def write(path: Path, signal: Signal, peak: float, bright: bool) -> None:
    rate = RATE if bright else RATE // 2
    signal = band(signal, 50, rate * 0.36)[:: RATE // rate]
    along = np.linspace(0, 1, len(signal))
    signal *= np.minimum((1 - along) / 0.2, 1) * np.minimum(np.arange(len(signal)) / 12, 1)  # no click
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(np.round(signal * peak * 32767 / np.abs(signal).max()).astype("<i2").tobytes())


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, peak, bright, takes in sounds():
        for number, take in enumerate(takes, 1):
            write(FOLDER / f"{name}-{number}.wav", take, peak, bright)


if __name__ == "__main__":
    main()

"""Samples: making, filtering, mixing and measuring them."""

import math
import random
from collections.abc import Callable
from itertools import accumulate, zip_longest

RATE = 22050
TOP_PITCH = 9000  # partials above this would fold back as harsh noise

Samples = list[float]
Instrument = Callable[[float, float], Samples]  # from a pitch in hertz and a length in seconds

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def hertz(note: str) -> float:
    """Return the pitch of a note such as `A4`, `F#5` or `Bb3`."""
    semitones = _SEMITONES[note[0]] + {"": 0, "#": 1, "b": -1}[note[1:-1]]
    return 440 * math.pow(2, int(note[-1]) - 4 + semitones / 12)


def count(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(count(seconds))]


def mix(*parts: Samples) -> Samples:
    return list(map(sum, zip_longest(*parts, fillvalue=0.0)))


def at(start: float, samples: Samples, gain: float = 1.0) -> Samples:
    return [0.0] * count(start) + [sample * gain for sample in samples]


def notes(instrument: Instrument, score: str, step: float, ring: float, last: float = 0.0) -> Samples:
    """Play `score`, a word every `step` seconds: a note, a chord joined by `+`, or `.` for a rest.

    Each note lasts for `ring` seconds, and the final word for `last` if that is given.
    """
    words = score.split()
    parts = []
    for index, word in enumerate(words):
        chord = [] if word == "." else word.split("+")
        length = last if last and index == len(words) - 1 else ring
        parts += [at(index * step, instrument(hertz(note), length), len(chord) ** -0.5) for note in chord]
    return mix(*parts)


def shaped(samples: Samples, attack: float, release: float) -> Samples:
    """Fade the samples in and out, so that neither end clicks."""
    result = list(samples)
    for seconds, edge, inward in ((attack, 0, 1), (release, len(samples) - 1, -1)):
        length = min(count(seconds), len(samples))
        for step in range(length):
            result[edge + inward * step] *= math.sin(math.pi / 2 * step / length) ** 2
    return result


def struck(pitch: float, seconds: float, attack: float, *partials: tuple[float, float, float]) -> Samples:
    """Play a struck note. Each partial has a ratio to the pitch, a gain, and a rate of dying away."""
    moments = times(seconds)
    layers = [
        [
            gain * math.exp(-dying * time / seconds) * math.sin(math.tau * ratio * pitch * time)
            for time in moments
        ]
        for ratio, gain, dying in partials
        if ratio * pitch < TOP_PITCH
    ]
    return shaped(mix(*layers), attack, seconds / 3)


def noise(seconds: float, seed: int) -> Samples:
    source = random.Random(seed)
    return [2 * source.random() - 1 for _ in range(count(seconds))]


def low_pass(samples: Samples, cutoff: float) -> Samples:
    share = 1 - math.exp(-math.tau * cutoff / RATE)
    return list(accumulate(samples, lambda level, sample: level + share * (sample - level), initial=0.0))[1:]


def high_pass(samples: Samples, cutoff: float) -> Samples:
    return [sample - low for sample, low in zip(samples, low_pass(samples, cutoff), strict=True)]


def band_sweep(samples: Samples, start: float, end: float, damping: float = 0.9) -> Samples:
    """Apply a band-pass filter whose centre glides from `start` to `end` hertz."""
    low = band = 0.0
    result = []
    for index, sample in enumerate(samples):
        tuning = math.tan(math.pi * start * math.pow(end / start, index / len(samples)) / RATE)
        passed = (band + tuning * (sample - low)) / (1 + tuning * (tuning + damping))
        band, low = 2 * passed - band, low + 2 * tuning * passed
        result.append(passed)
    return result


def echoed(samples: Samples, *echoes: tuple[float, float]) -> Samples:
    """Mix the samples with duller copies of themselves, each at a delay and a gain."""
    dull = low_pass(samples, 2500)
    return mix(samples, *(at(delay, dull, gain) for delay, gain in echoes))


def loudness(samples: Samples) -> float:
    """Return the loudest tenth of a second in decibels, without the bass that small speakers lack."""
    window = count(0.1)
    energy = [0.0, *accumulate(sample * sample for sample in high_pass(samples + [0.0] * window, 200))]
    return 10 * math.log10(
        max(late - early for early, late in zip(energy, energy[window:], strict=False)) / window
    )

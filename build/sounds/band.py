"""The instruments of the music. Each is given a note's written length, and may ring on past it."""

import math

from build.sounds.synth import Samples, band_sweep, mix, noise, shaped, struck, times


def music_box(pitch: float, seconds: float) -> Samples:
    return struck(pitch, seconds + 0.7, 0.004, (1, 1, 4), (2, 0.12, 7), (4.02, 0.08, 16), (6.3, 0.02, 40))


def harp(pitch: float, seconds: float) -> Samples:
    return struck(pitch, seconds + 0.6, 0.006, (1, 1, 3.5), (2, 0.4, 5), (3, 0.16, 8), (4, 0.05, 12))


def marimba(pitch: float, seconds: float) -> Samples:
    return struck(pitch, seconds + 0.15, 0.003, (1, 1, 5), (2, 0.1, 7), (3.98, 0.22, 14))


def vibraphone(pitch: float, seconds: float) -> Samples:
    bar = struck(pitch, seconds + 0.25, 0.004, (1, 0.8, 1.8), (3.99, 0.12, 9))
    return [
        sample * (1 - 0.18 * math.sin(math.tau * 4.2 * t))
        for sample, t in zip(bar, times(seconds + 0.25), strict=True)
    ]


def electric_piano(pitch: float, seconds: float) -> Samples:
    partials = (1, 1, 1.8), (2.002, 0.5, 2.8), (3, 0.16, 5), (4, 0.06, 8), (7, 0.02, 24)
    return struck(pitch, seconds + 0.1, 0.006, *partials)


def bass(pitch: float, seconds: float) -> Samples:
    """Play a bass note. It is rich in overtones, since a small speaker gives nothing lower."""
    return struck(pitch, seconds + 0.05, 0.01, (1, 0.8, 2), (2, 0.55, 2.8), (3, 0.28, 4), (4, 0.12, 6))


def strings(pitch: float, seconds: float) -> Samples:
    """Play a note on two strings that are a little out of tune with each other."""
    players = (
        struck(pitch * off, seconds + 0.5, 0.6, (1, 0.6, 0), (2, 0.3, 0), (3, 0.12, 0))
        for off in (0.998, 1.002)
    )
    return mix(*players)


def flute(pitch: float, seconds: float) -> Samples:
    def sample(time: float) -> float:
        phase = math.tau * pitch * time + 0.5 * min(1, time) * math.sin(math.tau * 5 * time)
        return (math.sin(phase) + 0.2 * math.sin(2 * phase) + 0.07 * math.sin(3 * phase)) / (1 + 0.4 * time)

    return shaped([sample(time) for time in times(seconds + 0.06)], 0.06, 0.16)


def brush(pitch: float, seconds: float) -> Samples:
    """Play a brush stroke on a drum. A higher pitch gives a brighter stroke."""
    return shaped(band_sweep(noise(seconds / 3, seed=1), 14 * pitch, 9 * pitch), 0.008, seconds / 3.3)

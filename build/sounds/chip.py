"""The retro set: pulse, triangle and noise, with the sharp edges taken off."""

import math
from collections.abc import Callable
from itertools import accumulate

from build.sounds.synth import (
    RATE,
    TOP_PITCH,
    Samples,
    at,
    echoed,
    hertz,
    low_pass,
    mix,
    noise,
    notes,
    shaped,
    times,
)
from game.cues import TALLY, Cue

Wave = Callable[[int], float]  # the strength of each harmonic
_MELLOW = 2800  # hertz, above which harmonics fall away


def _tone(wave: Wave, start: float, end: float, seconds: float) -> Samples:
    """Build a gliding tone from harmonics, since a raw square wave would alias."""
    top = max(start, end)
    harmonics = [(n, wave(n) / (1 + (n * top / _MELLOW) ** 2)) for n in range(1, int(TOP_PITCH / top) + 1)]
    moments = times(seconds)
    pitches = [start * math.pow(end / start, time / seconds) * _vibrato(time) for time in moments]
    phases = list(accumulate(math.tau * pitch / RATE for pitch in pitches))
    steady = mix(*([gain * math.cos(n * phase) for phase in phases] for n, gain in harmonics))
    dying = [sample * (1 - 0.65 * time / seconds) for sample, time in zip(steady, moments, strict=True)]
    return shaped(dying, 0.003, seconds / 3)


def _vibrato(time: float) -> float:
    """Return the wavering of the pitch at this time. It sets in slowly, so only long notes waver."""
    return 1 + 0.006 * min(1, time / 0.3) ** 2 * math.sin(math.tau * 7 * time)


def _square_wave(harmonic: int) -> float:
    return math.sin(harmonic * math.pi / 2) / harmonic


def _pulse_wave(harmonic: int) -> float:
    return math.sin(harmonic * math.pi / 4) / harmonic


def _triangle_wave(harmonic: int) -> float:
    return harmonic % 2 / harmonic**2


def square(pitch: float, seconds: float) -> Samples:
    return _tone(_square_wave, pitch, pitch, seconds)


def pulse(pitch: float, seconds: float) -> Samples:
    return _tone(_pulse_wave, pitch, pitch, seconds)


def triangle(pitch: float, seconds: float) -> Samples:
    return _tone(_triangle_wave, pitch, pitch, seconds)


def glide(wave: Wave, start: str, end: str, seconds: float) -> Samples:
    return _tone(wave, hertz(start), hertz(end), seconds)


def hiss(seconds: float, grain: int, seed: int) -> Samples:
    """Return one-bit noise, with each value held for `grain` samples."""
    bits = [math.copysign(1, sample) for sample in noise(seconds / grain, seed) for _ in range(grain)]
    return shaped(low_pass(low_pass(bits, 3000), 3000), 0.003, seconds * 0.8)


def _fanfare(melody: str, bass: str, step: float, last: float) -> Samples:
    tune = echoed(notes(pulse, melody, step, step * 1.2, last), (step * 1.5, 0.2))
    return mix(tune, at(0, notes(triangle, bass, step * 2, step * 2, last), 0.55))


def compose() -> dict[Cue, Samples]:
    scale = zip(TALLY, ["A4", "B4", "C#5", "D5", "E5", "F#5", "G#5", "A5"], strict=True)
    return {cue: notes(pulse, note, 0, 0.08) for cue, note in scale} | {
        Cue.FLIP: mix(hiss(0.03, 2, seed=7), at(0.01, glide(_triangle_wave, "E5", "A5", 0.035), 0.5)),
        Cue.STAR: mix(
            glide(_triangle_wave, "A4", "A3", 0.05), at(0.03, notes(pulse, "E6 A6", 0.04, 0.04, 0.15))
        ),
        Cue.COINS: echoed(notes(square, "E6 A6 . C#6 A6 . E6 C#7", 0.045, 0.04, last=0.1), (0.07, 0.25)),
        Cue.MOVE: notes(triangle, "A5", 0, 0.03),
        Cue.SELECT: notes(square, "E5 A5", 0.04, 0.045, last=0.07),
        Cue.BACK: notes(square, "E5 A4", 0.04, 0.045, last=0.06),
        Cue.DENY: notes(pulse, "A3 G#3", 0.08, 0.065, last=0.09),
        Cue.DEAL: mix(*(at(card * 0.045, hiss(0.035, 5 - card, seed=card)) for card in range(4))),
        Cue.PLACE: mix(glide(_triangle_wave, "A5", "A3", 0.07), at(0, hiss(0.03, 4, seed=5), 0.35)),
        Cue.UNDO: notes(triangle, "A5 E5 C#5", 0.035, 0.04, last=0.06),
        Cue.HOLD: glide(_square_wave, "A4", "E5", 0.07),
        Cue.RELEASE: glide(_square_wave, "E5", "A4", 0.06),
        Cue.SWITCH: mix(
            glide(_triangle_wave, "A4", "A5", 0.055), at(0.05, glide(_triangle_wave, "B5", "E5", 0.06))
        ),
        Cue.SLIDE: mix(glide(_triangle_wave, "E4", "E5", 0.11), at(0, hiss(0.11, 3, seed=6), 0.18)),
        Cue.BET: notes(pulse, "A5 C#6", 0.03, 0.033, last=0.05),
        Cue.HINT: echoed(notes(triangle, "E6 B5 F#6", 0.05, 0.055, last=0.1), (0.09, 0.3)),
        Cue.START: notes(square, "A4 C#5 E5 A5", 0.06, 0.06, last=0.15),
        Cue.PAUSE: notes(triangle, "A5 . E5", 0.04, 0.06, last=0.11),
        Cue.TICK: notes(square, "B5", 0, 0.035),
        Cue.TIME_UP: notes(pulse, "F5 D5 F5 D5 A4+D4", 0.075, 0.075, last=0.22),
        Cue.LOSE: notes(triangle, "E4 C#4", 0.08, 0.08, last=0.13),
        Cue.PUSH: notes(square, "E5 E5", 0.08, 0.055, last=0.11),
        Cue.WIN: _fanfare("C#5 E5 A5 B5 C#6", "A3 E4 A4", 0.05, 0.17),
        Cue.BIG_WIN: _fanfare("E5 C#5 E5 A5 F#5 D5 G#5 B5 A5+C#6", "A3 C#4 D4 E4 A3", 0.058, 0.3),
        Cue.JACKPOT: _fanfare(
            "A4 E5 C#5 A5 D5 A5 F#5 D6 E5 B5 G#5 E6 D6 B5 C#6 D6 A5+C#6+E6",
            "A3 A3 D4 D4 E4 E4 G#3 B3 A3",
            0.06,
            0.5,
        ),
        Cue.RECORD: _fanfare("A5 . A5 B5 C#6 . C#6+E6", "A3 E4 G#4 A4", 0.06, 0.3),
        Cue.BROKE: mix(
            notes(square, "E4 D#4 D4", 0.13, 0.12), at(0.39, glide(_square_wave, "C#4", "G#3", 0.28))
        ),
    }

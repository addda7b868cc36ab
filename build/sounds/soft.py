"""The warm set: felt, wood, card flicks, marimba and bell, all in C major."""

import math

from build.sounds.synth import (
    Samples,
    at,
    band_sweep,
    echoed,
    hertz,
    low_pass,
    mix,
    noise,
    notes,
    shaped,
    struck,
)
from game.cues import TALLY, Cue


def marimba(pitch: float, seconds: float) -> Samples:
    return struck(pitch, seconds, 0.003, (1, 1, 4), (2, 0.08, 7), (3.98, 0.25, 13), (9.2, 0.04, 30))


def bell(pitch: float, seconds: float) -> Samples:
    # The second partial beats slowly against the first, as in real metal.
    partials = (1, 0.7, 3), (1.003, 0.25, 3), (2, 0.22, 5), (2.76, 0.1, 8), (5.4, 0.03, 14)
    return struck(pitch, seconds, 0.003, *partials)


def wood(pitch: float, seconds: float) -> Samples:
    return struck(pitch, seconds, 0.0015, (1, 1, 5), (1.58, 0.3, 9), (2.57, 0.2, 12))


def felt(pitch: float, seconds: float) -> Samples:
    return struck(pitch, seconds, 0.007, (1, 1, 4), (2, 0.45, 6), (3, 0.15, 9))


def flick(brightness: float, seed: int, seconds: float = 0.05) -> Samples:
    """Return the sound of a card's edge being let go."""
    hiss = low_pass(band_sweep(noise(seconds, seed), brightness, brightness / 2), 4000)
    dying = [sample * math.exp(-3 * index / len(hiss)) for index, sample in enumerate(hiss)]
    return shaped(at(0, dying, 3), 0.004, seconds / 3)


def brush(start: float, end: float, seconds: float, seed: int) -> Samples:
    """Return the sound of a card being pushed over the cloth."""
    hiss = low_pass(band_sweep(noise(seconds, seed), start, end, damping=0.6), 3000)
    return shaped(hiss, seconds * 0.45, seconds * 0.55)


def _in_a_room(samples: Samples) -> Samples:
    return echoed(samples, (0.029, 0.16), (0.053, 0.11), (0.083, 0.07))


def _riffle(cards: int, step: float) -> Samples:
    return mix(*(at(card * step, flick(2300 + 170 * card, seed=card), 0.92**card) for card in range(cards)))


def _jackpot() -> Samples:
    run = notes(marimba, "C4 G4 C5 E5 G5 . F5 A5 C6 . G5 B5 D6", 0.06, 0.28)
    chord = mix(notes(bell, "C5+G5+C6+E6", 0, 0.75), at(0, notes(marimba, "C4+G4", 0, 0.6), 0.6))
    sparkle = notes(bell, "G6 C7 E7 C7", 0.08, 0.3)
    return _in_a_room(mix(at(0, run, 0.8), at(0.82, chord), at(0.98, sparkle, 0.22)))


def _coins() -> Samples:
    """Return the sound of coins that fall at uneven times."""
    falls = (0, "E7"), (0.07, "C7"), (0.11, "G7"), (0.2, "D7"), (0.25, "E7"), (0.36, "C7"), (0.44, "G7")
    ring = (1, 1, 5), (1.47, 0.5, 7), (2.09, 0.3, 9)
    return _in_a_room(mix(*(at(t, struck(hertz(note), 0.13, 0.001, *ring), 1 - t) for t, note in falls)))


def compose() -> dict[Cue, Samples]:
    tap = felt(hertz("G3"), 0.08)
    scale = zip(TALLY, ["C5", "D5", "E5", "F5", "G5", "A5", "B5", "C6"], strict=True)
    return {cue: notes(marimba, note, 0, 0.16) for cue, note in scale} | {
        Cue.FLIP: mix(at(0, brush(1200, 2600, 0.04, seed=18), 0.6), at(0.025, flick(2800, seed=19))),
        Cue.STAR: _in_a_room(mix(tap, at(0.015, notes(bell, "G6+C7", 0, 0.26), 0.6))),
        Cue.COINS: _coins(),
        Cue.MOVE: notes(wood, "G5", 0, 0.04),
        Cue.SELECT: notes(marimba, "G5 C6", 0.04, 0.1, last=0.13),
        Cue.BACK: notes(marimba, "E5 C5", 0.04, 0.1, last=0.12),
        Cue.DENY: notes(felt, "Bb3+B3 Bb3+B3", 0.085, 0.08, last=0.1),
        Cue.DEAL: _riffle(4, 0.045),
        Cue.PLACE: mix(flick(2000, seed=11), at(0.012, tap, 0.8)),
        Cue.UNDO: mix(brush(2200, 800, 0.12, seed=12), at(0.03, notes(felt, "G4 D4", 0.045, 0.08), 0.5)),
        Cue.HOLD: mix(at(0, flick(2600, seed=13), 0.4), notes(wood, "C5 G5", 0.028, 0.06, last=0.08)),
        Cue.RELEASE: mix(at(0, flick(1800, seed=14), 0.4), notes(wood, "G5 C5", 0.028, 0.05, last=0.07)),
        Cue.SWITCH: mix(flick(2600, seed=15), at(0.055, flick(1900, seed=16)), at(0.065, tap, 0.6)),
        Cue.SLIDE: mix(brush(900, 2000, 0.13, seed=17), at(0.09, notes(wood, "C4", 0, 0.05), 0.35)),
        Cue.BET: mix(notes(wood, "E6", 0, 0.04), at(0.035, notes(wood, "G6", 0, 0.055), 0.7)),
        Cue.HINT: notes(bell, "D6 A6", 0.07, 0.2, last=0.28),
        Cue.START: mix(at(0, _riffle(3, 0.04), 0.5), at(0.08, notes(marimba, "C5 G5 C6", 0.07, 0.2, 0.24))),
        Cue.PAUSE: notes(felt, "G5 D5", 0.08, 0.13, last=0.16),
        Cue.TICK: notes(wood, "C6", 0, 0.055),
        Cue.TIME_UP: _in_a_room(notes(bell, "G5 Eb5 C5+G4", 0.11, 0.2, last=0.32)),
        Cue.LOSE: notes(felt, "E4 C4", 0.08, 0.12, last=0.17),
        Cue.PUSH: notes(marimba, "G5 G5", 0.085, 0.12, last=0.19),
        Cue.WIN: _in_a_room(notes(marimba, "C5 E5 G5 C6", 0.055, 0.2, last=0.28)),
        Cue.BIG_WIN: _in_a_room(
            mix(notes(marimba, "G4 C5 E5 G5 E5 G5", 0.06, 0.22), at(0.37, notes(bell, "C5+C6+E6", 0, 0.5)))
        ),
        Cue.JACKPOT: _jackpot(),
        Cue.RECORD: _in_a_room(notes(bell, "G5 G5 C6 . G5+C6+E6", 0.08, 0.17, last=0.42)),
        Cue.BROKE: notes(felt, "G4 F#4 F4 C4+E4", 0.14, 0.2, last=0.32),
    }

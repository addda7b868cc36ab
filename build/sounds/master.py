"""Bringing every sound to its cue's loudness, and writing it as a WAV file."""

import math
import struct
import wave
from pathlib import Path

from build.sounds import chip, soft
from build.sounds.synth import RATE, Samples, high_pass, loudness, shaped
from game.cues import Cue

SETS = {"soft": soft.compose, "chip": chip.compose}

# In decibels below full scale. What is heard most often is quietest, and wins grow with their size.
LOUDNESS = dict.fromkeys(Cue, -25) | {
    Cue.MOVE: -31,
    Cue.FLIP: -29,
    Cue.TICK: -27,
    Cue.RELEASE: -27,
    Cue.SLIDE: -27,
    Cue.DEAL: -27,
    Cue.BET: -27,
    Cue.LOSE: -27,
    Cue.STAR: -23,
    Cue.START: -23,
    Cue.BROKE: -23,
    Cue.PUSH: -24,
    Cue.TIME_UP: -21,
    Cue.WIN: -21,
    Cue.RECORD: -19,
    Cue.BIG_WIN: -19,
    Cue.JACKPOT: -17,
}


def mastered(cue: Cue, samples: Samples) -> list[int]:
    centred = shaped(high_pass(samples, 40), 0.001, 0.005)
    gain = 32767 * math.pow(10, (LOUDNESS[cue] - loudness(centred)) / 20)
    return [round(sample * gain) for sample in centred]


def write_sets(folder: Path) -> None:
    for name, compose in SETS.items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        for cue, samples in compose().items():
            _write_wav(folder / name / f"{cue}.wav", mastered(cue, samples))


def _write_wav(path: Path, samples: list[int]) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(samples)}h", *samples))

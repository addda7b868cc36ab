"""Playing the pieces into loops with no seam, and writing them as Ogg Vorbis."""

import io
import math
import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from build.sounds.pieces import PIECES, Piece
from build.sounds.synth import RATE, Instrument, count, hertz

Loop = NDArray[np.float64]

LOUDNESS = -28  # decibels below full scale, on average: under the sounds of play
_ROOM_SECONDS = 1.6
_ROOM_SHARE = 0.3
_COMPRESSION = 0.4  # from 0 to 1
_BLOCK = 4096


def written_notes(line: str) -> Iterator[tuple[int, int, list[str]]]:
    """Yield each note or chord of a line: its first eighth, its length in eighths, and its notes."""
    words = line.replace("|", " ").split()
    for start, word in enumerate(words):
        if word not in ("-", "."):
            length = next(step for step, later in enumerate([*words[start + 1 :], "."], 1) if later != "-")
            yield start, length, word.split("+")


@cache
def _tone(instrument: Instrument, note: str, seconds: float) -> Loop:
    return np.array(instrument(hertz(note), seconds))


def performed(piece: Piece) -> Loop:
    """Play a piece into a loop. Notes that ring past the end are added at the start, to hide the join."""
    eighth = 30 / piece.tempo
    bars = piece.parts[0].line.split("|")
    in_bar = len(bars[0].split())
    loop = np.zeros(count(len(bars) * in_bar * eighth))
    touch = random.Random(1)
    for instrument, gain, line in piece.parts:
        for start, length, chord in written_notes(line):
            begins, ends = (step + step % 2 * piece.swing for step in (start, start + length))
            stress = 1 if start % in_bar == 0 else 0.8 if start % 2 else 0.9
            swell = 1 - 0.12 * math.cos(math.tau * start / (8 * in_bar))  # over each eight bars
            for order, note in enumerate(chord):
                tone = _tone(instrument, note, round((ends - begins) * eighth, 3))
                # A chord is rolled a little. No note starts on the join, where a codec is least exact.
                first = count(begins * eighth + 0.1 + 0.012 * order + 0.008 * touch.random())
                force = gain * stress * swell * touch.uniform(0.92, 1) / math.sqrt(len(chord))
                loop[(first + np.arange(len(tone))) % len(loop)] += force * tone
    return _mastered(loop)


def _mastered(loop: Loop) -> Loop:
    """Add a room's echo and set the level. It filters the whole spectrum, so the echo wraps round too."""
    source = random.Random(2)
    echoes = np.zeros(len(loop))
    for index in range(count(0.02), count(_ROOM_SECONDS)):
        echoes[index] = (source.random() - 0.5) * 1000 ** (-index / count(_ROOM_SECONDS))
    pitches = np.fft.rfftfreq(len(loop), 1 / RATE)
    room = np.fft.rfft(echoes / np.linalg.norm(echoes)) / (1 + (pitches / 3000) ** 2)
    no_rumble = pitches**2 / (pitches**2 + 50**2)
    heard = np.fft.irfft(np.fft.rfft(loop) * (1 + _ROOM_SHARE * room) * no_rumble, len(loop))
    return heard * math.pow(10, LOUDNESS / 20) / float(heard.std())


def write_music(folder: Path) -> None:
    import soundfile

    folder.mkdir(exist_ok=True)
    for name, piece in PIECES.items():
        loop, encoded = performed(piece), io.BytesIO()
        with soundfile.SoundFile(encoded, "w", RATE, 1, format="OGG", compression_level=_COMPRESSION) as file:
            for start in range(0, len(loop), _BLOCK):  # the encoder puts all that it is given on the stack
                file.write(loop[start : start + _BLOCK])
        # Each encoding gets a random serial number, which alone is no reason to change the file.
        path, content = folder / f"{name}.ogg", encoded.getvalue()
        if not path.exists() or not np.array_equal(
            soundfile.read(path)[0], soundfile.read(io.BytesIO(content))[0]
        ):
            path.write_bytes(content)

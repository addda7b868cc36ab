"""Files for the tests of decks and sound sets.

Each picture in samples/ is 12x16, red above blue. Each sound there is a tone of half a second.
"""

import struct
import wave
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"
SOUND_SAMPLES = sorted(path for path in SAMPLES.iterdir() if path.suffix in (".wav", ".ogg", ".opus", ".mp3"))
PICTURE_SAMPLES = sorted(set(SAMPLES.iterdir()) - set(SOUND_SAMPLES))
PNG = (SAMPLES / "true.png").read_bytes()


def write(path, content=PNG):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def told(pack):
    return list(map(str, pack.problems))


def png_claiming(width, height):
    return PNG[:16] + struct.pack(">II", width, height) + PNG[24:]


def write_wav(path, seconds, level=8000, rate=8000):
    """A steady level, which is easy to find again in a recording."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(struct.pack("h", level) * round(seconds * rate))
    return path

"""The licences of all that a package bundles. The texts in licenses/ are their authors' own."""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from build.package.tools import expect
from build.paths import ROOT

TEXTS = Path(__file__).with_name("licenses")


class Part(NamedTuple):
    title: str
    text: str
    source: str
    libraries: str = ""  # the shared libraries that it supplies, without "lib" and versions


PARTS = (
    Part("Python", "python", "python.org", "python3"),
    Part("mpdecimal, in Python", "mpdecimal", "bytereef.org/mpdecimal"),
    Part("PyInstaller's bootloader", "pyinstaller", "pyinstaller.org"),
    Part("pygame-ce", "lgpl-2.1", "github.com/pygame-community/pygame-ce"),
    Part("sse2neon, in pygame-ce", "sse2neon", "github.com/DLTcollab/sse2neon"),
    Part("msgspec", "msgspec", "github.com/jcrist/msgspec"),
    Part("platformdirs", "platformdirs", "github.com/tox-dev/platformdirs"),
    Part("libffi", "libffi", "sourceware.org/libffi", "ffi"),
    Part("SDL", "sdl2", "libsdl.org", "SDL2"),
    Part("SDL_image", "sdl2_image", "libsdl.org", "SDL2_image"),
    Part("SDL_mixer", "sdl2_mixer", "libsdl.org", "SDL2_mixer"),
    Part("libjpeg-turbo", "jpeg", "libjpeg-turbo.org", "jpeg"),
    Part("libpng", "png", "libpng.org", "png16"),
    Part("LibTIFF", "tiff", "libtiff.gitlab.io/libtiff", "tiff"),
    Part("libwebp", "webp", "developers.google.com/speed/webp", "webp webpdemux sharpyuv"),
    Part("FLAC", "flac", "xiph.org/flac", "FLAC"),
    Part("FluidSynth", "lgpl-2.1", "fluidsynth.org", "fluidsynth"),
    Part("libsndfile", "lgpl-2.1", "github.com/libsndfile/libsndfile", "sndfile"),
    Part("mpg123", "mpg123", "mpg123.de", "mpg123"),
    Part("Ogg and Vorbis", "ogg-vorbis", "xiph.org", "ogg vorbis vorbisenc vorbisfile"),
    Part("Opus", "opus", "opus-codec.org", "opus"),
    Part("opusfile", "opusfile", "opus-codec.org", "opusfile"),
    Part("WavPack", "wavpack", "wavpack.com", "wavpack"),
    Part("libxmp", "xmp", "github.com/libxmp/libxmp", "xmp"),
)

_PREFACE = """\
Pocket Aces is under the licence in pocket-aces.txt. It comes with the parts below, each given with its
licence and the home of its source. Those under the LGPL are separate files, which you may replace.
This software is based in part on the work of the Independent JPEG Group.

"""


def write(folder: Path) -> None:
    shutil.copytree(TEXTS, folder)
    shutil.copy(ROOT / "LICENSE", folder / "pocket-aces.txt")
    rows = "".join(f"{part.title:<26}{part.text + '.txt':<18}https://{part.source}\n" for part in PARTS)
    (folder / "README.txt").write_text(_PREFACE + rows, encoding="utf-8")


def check_covered(files: Iterable[Path]) -> None:
    """Fail if a shared library is bundled whose licence is not here."""
    covered = {library for part in PARTS for library in part.libraries.split()}
    for file in files:
        if match := re.match(r"lib(\w+)", file.name):
            expect(match[1] in covered, f"{file.name} is bundled without a licence: add it to {__name__}")

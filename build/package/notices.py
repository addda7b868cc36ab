"""The licences of all that a package bundles. The texts in licenses/ are their authors' own."""

import re
import shutil
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from build.paths import ROOT

TEXTS = Path(__file__).with_name("licenses")
_LIBRARY = re.compile(r"lib.*\.so(\..*)?|.*\.(dll|dylib)", re.IGNORECASE)


class Part(NamedTuple):
    title: str
    text: str
    source: str
    libraries: str = ""  # the shared libraries that it supplies, without "lib" and versions
    built_in: bool = False  # whether it is in every build, even with no library file of its own

    def supplies(self, file: str) -> bool:
        names = "|".join(self.libraries.split())
        return bool(names and re.match(rf"(lib)?({names})[\d_]*[-.]", file, re.IGNORECASE))


PARTS = (
    Part("Python", "python", "python.org", "python", built_in=True),
    Part("zlib", "zlib", "zlib.net", "zlib z", built_in=True),
    Part("mpdecimal, in Python", "mpdecimal", "bytereef.org/mpdecimal", "mpdec", built_in=True),
    Part("PyInstaller's bootloader", "pyinstaller", "pyinstaller.org", built_in=True),
    Part("pygame-ce", "lgpl-2.1", "github.com/pygame-community/pygame-ce", built_in=True),
    Part("sse2neon, in pygame-ce", "sse2neon", "github.com/DLTcollab/sse2neon", built_in=True),
    Part("msgspec", "msgspec", "github.com/jcrist/msgspec", built_in=True),
    Part("platformdirs", "platformdirs", "github.com/tox-dev/platformdirs", built_in=True),
    Part("polib", "polib", "github.com/izimobil/polib", built_in=True),
    Part("Fusion Pixel's glyphs", "fusion-pixel", "github.com/TakWolf/fusion-pixel-font", built_in=True),
    Part("Prism, and its parts", "prism", "github.com/ethindp/prism", "prism"),
    Part("tinytag", "tinytag", "github.com/tinytag/tinytag", built_in=True),
    Part("The GNU C library", "lgpl-2.1", "gnu.org/software/libc", "c m dl pthread rt util"),
    Part("GCC's runtime", "gcc-runtime", "gcc.gnu.org", "gcc_s"),
    Part("Expat", "expat", "libexpat.github.io", "expat"),
    Part("Visual C++ runtime", "microsoft-runtime", "visualstudio.microsoft.com", "vcruntime msvcp"),
    Part("libffi", "libffi", "sourceware.org/libffi", "ffi", built_in=True),
    Part("SDL", "sdl2", "libsdl.org", "SDL2"),
    Part("SDL_image", "sdl2_image", "libsdl.org", "SDL2_image"),
    Part("NanoSVG, in SDL_image", "nanosvg", "github.com/memononen/nanosvg", built_in=True),
    Part("QOI, in SDL_image", "qoi", "qoiformat.org", built_in=True),
    Part("SDL_mixer", "sdl2_mixer", "libsdl.org", "SDL2_mixer"),
    Part("libjpeg-turbo", "jpeg", "libjpeg-turbo.org", "jpeg"),
    Part("libpng", "png", "libpng.org", "png"),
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


def libraries_in(folder: Path) -> list[str]:
    """Return the file names of the shared libraries in a build, not counting Python's extension modules."""
    return sorted(path.name for path in folder.rglob("*") if _LIBRARY.fullmatch(path.name))


def write(folder: Path, libraries: Collection[str]) -> None:
    """Write into `folder` the licence of each part that a build with these libraries holds."""
    parts = [part for part in PARTS if part.built_in or any(map(part.supplies, libraries))]
    folder.mkdir(parents=True)
    for part in parts:
        shutil.copy(TEXTS / f"{part.text}.txt", folder)
    shutil.copy(ROOT / "LICENSE", folder / "pocket-aces.txt")
    (folder / "README.txt").write_text(_PREFACE + listing(parts), encoding="utf-8")


def listing(parts: Collection[Part]) -> str:
    return "".join(f"{part.title:<26}{part.text + '.txt':<23}https://{part.source}\n" for part in parts)


def faults(libraries: Collection[str]) -> list[str]:
    strays = (name for name in libraries if not any(part.supplies(name) for part in PARTS))
    return [f"{name} is bundled without a licence: add it to {__name__}" for name in strays]

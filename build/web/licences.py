"""The licences of all that the site holds."""

from pathlib import Path

from build.package import notices, pins
from build.paths import ROOT
from build.web import sources

_HERE = Path(__file__).parent
_SHARED = """
    python zlib mpdecimal lgpl-2.1 msgspec tinytag expat libffi sdl2 sdl2_image nanosvg qoi sdl2_mixer
    fusion-pixel
"""
_NOT_BUILT_IN = ("FluidSynth", "libsndfile", "The GNU C library")  # they share a licence with pygame-ce
_PREFACE = f"""\
Pocket Aces is under the licence in pocket-aces.txt. It comes with the parts below, each given with its
licence and the home of its source. The runtime is {sources.PYODIDE}, with its standard library compiled.
pygame is {pins.PYGAME}, changed only as in pygame-patches.txt. It is a separate file in libraries.pack,
a tar.gz, and you may replace it.

"""


def files() -> dict[str, bytes]:
    """Return the site's folder of licences."""
    emscripten = next(sources.compiler().glob("lib/emscripten-*"))
    own = {
        notices.Part("Pyodide", "mpl-2.0", "github.com/pyodide/pyodide"): _HERE / "mpl-2.0.txt",
        notices.Part("Emscripten", "emscripten", "emscripten.org"): emscripten / "LICENSE",
        notices.Part("bzip2", "bzip2", "sourceware.org/bzip2"): Path("/usr/share/doc/libbz2-1.0/copyright"),
        notices.Part("musl", "musl", "musl.libc.org"): emscripten / "system/lib/libc/musl/COPYRIGHT",
        notices.Part("libc++", "libcxx", "libcxx.llvm.org"): emscripten / "system/lib/libcxx/LICENSE.TXT",
    }
    shared = (
        part for part in notices.PARTS if part.text in _SHARED.split() and part.title not in _NOT_BUILT_IN
    )
    parts = {part: notices.TEXTS / f"{part.text}.txt" for part in shared} | own
    texts = {f"{part.text}.txt": path for part, path in parts.items()}
    texts |= {"pocket-aces.txt": ROOT / "LICENSE", "pygame-patches.txt": _HERE / "patches.py"}
    readme = {"licenses/README.txt": (_PREFACE + notices.listing(parts)).encode()}
    return readme | {f"licenses/{name}": path.read_bytes() for name, path in texts.items()}

"""What goes into a frozen build. The spec imports this inside the Python that is being frozen."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path, PurePath

# As PyInstaller lists a file: its name in the bundle, its source, and its kind.
Entry = tuple[str, str, str]

OPTIMISE = 2  # as `python -OO`: no assertions and no docstrings

FOLDER = "_internal"  # beside the program, it holds the libraries and the assets

# Modules that the game never loads, left out for their size. A test plays the game with all of them blocked.
_STANDARD = """
    _bz2 bz2 _lzma lzma _pydecimal _hashlib _ssl ssl _uuid readline sqlite3 tkinter curses
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _multibytecodec
    doctest ftplib http multiprocessing pdb pydoc pyexpat unittest urllib.request xml
    email importlib.metadata tarfile
"""
# The game has a font of its own, and these would bring SDL_ttf, FreeType and HarfBuzz.
_PYGAME_FONTS = "pygame.font pygame.ftfont pygame.freetype pygame._freetype"
# Not typing_extensions: PyInstaller makes that an alias into setuptools, and fails if it is excluded.
_OPTIONAL = "numpy OpenGL pkg_resources setuptools yaml"
# Prism reaches the screen readers of Windows and macOS. On Linux it would add 4 MB, and need a newer glibc.
_HAS_PRISM = sys.platform != "linux"
_FOR_PRISM = () if _HAS_PRISM else ("prism", "asyncio")
EXCLUDED_MODULES = [*_STANDARD.split(), *_OPTIONAL.split(), *_PYGAME_FONTS.split(), *_FOR_PRISM]
HIDDEN_IMPORTS = ["_cffi_backend"] if _HAS_PRISM else []  # which only Prism's compiled module imports

# Every Linux system has these. Copies from the build machine would demand its glibc, and would be handed
# to the system's graphics drivers in place of their own.
SYSTEM_LIBRARIES = ("libstdc++.so.6", "libgcc_s.so.1", "libz.so.1")
_UNUSED = (
    *("freesansbold.ttf", "freetype.dll", "sdl2_ttf.dll", "portmidi.dll"),
    "pygame/*.dll",  # second copies, by which ctypes and pygame could each load an SDL of its own
    *("api-ms-win-*", "ucrtbase.dll"),  # part of Windows since version 10
)


def modules(package: Path) -> dict[str, Path]:
    """Return the file of every module in a package, by the module's name."""
    files = sorted(path for path in package.rglob("*.py") if path.stem != "__main__")
    names = (".".join(path.relative_to(package.parent).with_suffix("").parts) for path in files)
    return {name.removesuffix(".__init__"): path for name, path in zip(names, files, strict=True)}


def assets(folder: Path) -> list[Entry]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return [(str("game/assets" / path.relative_to(folder)), str(path), "DATA") for path in files]


def prism_libraries() -> list[Entry]:
    """List the compiled files of Prism, which PyInstaller does not find in their folder."""
    if not (_HAS_PRISM and (package := find_spec("prism")) and package.origin):
        return []
    files = (path for path in Path(package.origin).with_name("_native").iterdir() if path.suffix != ".lib")
    return [(str(Path("prism/_native", path.name)), str(path), "BINARY") for path in sorted(files)]


def slim(entries: list[Entry], scratch: Path) -> list[Entry]:
    """Leave out what is not needed, and strip debugging symbols where that is safe."""
    kept = [entry for entry in entries if not any(map(PurePath(entry[0].lower()).match, _UNUSED))]
    if sys.platform != "linux":
        return kept
    # Nothing loads a library through PyInstaller's links, and an exFAT card cannot hold them.
    kept = [entry for entry in kept if entry[2] != "SYMLINK" and entry[0] not in SYSTEM_LIBRARIES]
    if shutil.which("strip") is None:
        return kept
    return [_stripped(entry, scratch) if _may_strip(entry) else entry for entry in kept]


def _may_strip(entry: Entry) -> bool:
    name, _, kind = entry
    # pygame's files have been through patchelf, after which strip can break them.
    return kind in ("BINARY", "EXTENSION") and not name.startswith("pygame")


def _stripped(entry: Entry, scratch: Path) -> Entry:
    name, source, kind = entry
    copy = scratch / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "-o", copy, source], check=True)
    return name, str(copy), kind

"""The names of decks and sound sets, which are only ever names and never paths."""

import os
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from game.storage.packs.limits import MOST_ENTRIES

DECKS = "decks"
SOUNDS = "sounds"
MUSIC = "music"  # our folder of it, and the word in the names of a player's files
BACK = "back"  # the key of a deck's back, beside the names of its cards
_LONGEST_NAME = 255

# In order of preference. SDL draws only part of SVG, so a deck's other pictures come first.
PICTURE_SUFFIXES = (
    ".png", ".webp", ".qoi", ".bmp", ".gif", ".tga", ".tif", ".tiff", ".jpg", ".jpeg", ".jpe", ".jfif",
    ".pcx", ".ppm", ".pgm", ".pbm", ".pnm", ".xpm", ".lbm", ".iff", ".xcf", ".xv", ".ico", ".cur", ".svg",
)  # fmt: skip
SOUND_SUFFIXES = (".wav", ".wave", ".ogg", ".oga", ".opus", ".mp3")
ARCHIVE_SUFFIXES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst")
THEME_SUFFIXES = (".svgz",)
# Exported files are dated 2 February 2002, which tells those that are unchanged from the player's own.
EXPORT_DATE = 1_012_651_200


class PackError(ValueError):
    """A name given on the command line is not that of a folder. The message says why."""


def check_name(name: str) -> None:
    has_drive = name[1:2] == ":" and name[0].isascii() and name[0].isalpha()
    if not name.strip(". ") or has_drive or any(mark in name for mark in "/\\\0"):
        raise PackError(f"{name!r} is not a name: give just the name of a folder in {DECKS}/ or {SOUNDS}/")
    if len(name) > _LONGEST_NAME:
        raise PackError(f"{name[:20]!r}... is too long for a folder's name")


def pack_folder(parent: Path, name: str) -> Path | None:
    """Return the folder of this name, or None if there is none or the name is a path."""
    try:
        check_name(name)
        return parent / name if (parent / name).is_dir() else None
    except (PackError, OSError):
        return None


def find_pack(parent: Path, name: str) -> Path | None:
    """Return the folder of this name, or else an archive, theme or picture of this name."""
    if folder := pack_folder(parent, name) or pack_folder(parent, _unpacked(name)):
        return folder
    loose = (parent / each for each in _listing(parent) if name in (each, _unpacked(each), Path(each).stem))
    return next(iter(of_kind(loose, ARCHIVE_SUFFIXES + THEME_SUFFIXES + PICTURE_SUFFIXES)), None)


def _unpacked(name: str) -> str:
    """Return a name without the suffix of an archive or theme."""
    path = Path(name)
    is_packed = path.name == name and path.suffix.lower() in ARCHIVE_SUFFIXES + THEME_SUFFIXES
    return path.stem.removesuffix(".tar") if is_packed else name


def of_kind(paths: Iterable[Path], suffixes: Sequence[str]) -> list[Path]:
    return [path for path in paths if path.suffix.lower() in suffixes]


def is_clutter(name: str) -> bool:
    """Return whether this is something that an operating system or an archiver leaves behind."""
    return name.startswith(".") or name == "__MACOSX"


def pack_names(parent: Path) -> list[str]:
    """List the folders, and the archives and themes that have no folder of their name yet."""
    names = _listing(parent)
    folders = {name for name in names if pack_folder(parent, name)}
    packed = {name for name in names if _unpacked(name) not in (name, *folders)}
    return sorted(folders | packed, key=lambda name: (name.casefold(), name))


def _listing(parent: Path) -> list[str]:
    try:
        with os.scandir(parent) as entries:
            names = sorted(entry.name for entry in islice(entries, MOST_ENTRIES))
    except OSError:
        return []
    return [name for name in names if not is_clutter(name) and _is_text(name)]


def _is_text(name: str) -> bool:
    """Return whether a name is valid Unicode, which the settings need in order to store it."""
    return not any("\ud800" <= letter <= "\udfff" for letter in name)

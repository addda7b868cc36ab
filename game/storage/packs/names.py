"""The names of decks and sound sets, which are only ever names and never paths."""

import os
from itertools import islice
from pathlib import Path

from game.storage.packs.limits import MOST_ENTRIES

DECKS = "decks"
SOUNDS = "sounds"
_LONGEST_NAME = 255


class PackError(ValueError):
    """A name or a file that cannot be used. The message says why."""


def check_name(name: str) -> None:
    has_drive = name[1:2] == ":" and name[0].isascii() and name[0].isalpha()
    if not name.strip(". ") or has_drive or any(mark in name for mark in "/\\\0"):
        raise PackError(f"{name!r} is not a name: give just the name of a folder in {DECKS}/ or {SOUNDS}/")
    if len(name) > _LONGEST_NAME:
        raise PackError(f"{name[:20]!r}... is too long for a folder's name")


def pack_folder(parent: Path, name: str) -> Path | None:
    """The folder of this name, if it is a name and there is such a folder."""
    try:
        check_name(name)
        return parent / name if (parent / name).is_dir() else None
    except (PackError, OSError):
        return None


def is_clutter(name: str) -> bool:
    """Whether this is something that an operating system or an archiver leaves behind."""
    return name.startswith(".") or name == "__MACOSX"


def folder_names(parent: Path) -> list[str]:
    try:
        with os.scandir(parent) as entries:
            names = [entry.name for entry in islice(entries, MOST_ENTRIES)]
    except OSError:
        return []
    usable = [name for name in names if not is_clutter(name) and _is_text(name) and pack_folder(parent, name)]
    return sorted(usable, key=lambda name: (name.casefold(), name))


def _is_text(name: str) -> bool:
    """Bytes that are not UTF-8 arrive as surrogates, which the settings could not store."""
    return not any("\ud800" <= letter <= "\udfff" for letter in name)

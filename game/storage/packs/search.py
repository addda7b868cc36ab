"""Searching one of the player's folders for the best usable file for each card or event."""

import os
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

from game.storage.packs import vetting
from game.storage.packs.limits import MOST_DEPTH, MOST_ENTRIES
from game.storage.packs.names import PackError, is_clutter
from game.storage.packs.naming import Meaning, picture_meaning, sound_meaning
from game.storage.packs.problems import shown

# In order of preference. SDL draws only part of SVG, so a deck's other pictures come first.
PICTURE_SUFFIXES = (
    ".png", ".webp", ".qoi", ".bmp", ".gif", ".tga", ".tif", ".tiff", ".jpg", ".jpeg", ".jpe", ".jfif",
    ".pcx", ".ppm", ".pgm", ".pbm", ".pnm", ".xpm", ".lbm", ".iff", ".xcf", ".xv", ".ico", ".cur", ".svg",
)  # fmt: skip
SOUND_SUFFIXES = (".wav", ".wave", ".ogg", ".oga", ".opus", ".mp3")
_MOST_TRIES = 3  # files vetted for one card or event

Found = tuple[dict[str, Path], list[str]]  # the file for each card or event, and the problems met


def search_deck(folder: Path) -> Found:
    return _search(folder, PICTURE_SUFFIXES, picture_meaning, vetting.vet_picture)


def search_sounds(folder: Path) -> Found:
    return _search(folder, SOUND_SUFFIXES, sound_meaning, vetting.vet_sound)


def _search(
    folder: Path,
    suffixes: Sequence[str],
    meaning_of: Callable[[str, str], Meaning | None],
    vet: Callable[[Path], object],
) -> Found:
    paths, problems = _list_files(folder)
    meanings = {
        path: meaning
        for path in paths
        if path.suffix.lower() in suffixes and (meaning := meaning_of(path.stem, path.parent.name))
    }
    files = {}
    for key, candidates in _best_first(meanings, suffixes).items():
        for path in candidates[:_MOST_TRIES]:
            try:
                vet(path)
            except PackError as error:
                problems.append(f"{shown(path.name)} {error}")
            else:
                files[key] = path
                break
    return files, problems


def _best_first(meanings: dict[Path, Meaning], suffixes: Sequence[str]) -> dict[str, list[Path]]:
    """The files for each key. The fullest folder comes first, so that two decks in one are not mixed."""
    keys_in = Counter(parent for parent, _ in {(path.parent, each.key) for path, each in meanings.items()})

    def order(path: Path) -> tuple[object, ...]:
        kind = suffixes.index(path.suffix.lower())
        return -keys_in[path.parent], len(path.parts), meanings[path].spare_words, kind, str(path)

    candidates = defaultdict(list)
    for path in sorted(meanings, key=order):
        candidates[meanings[path].key].append(path)
    return candidates


def _list_files(top: Path) -> tuple[list[Path], list[str]]:
    """Everything but folders, nearest first. A folder that links lead to twice is listed once."""
    files: list[Path] = []
    problems = []
    waiting = deque([(top, 0)])
    seen: set[str] = set()
    allowance = MOST_ENTRIES
    while waiting:
        folder, depth = waiting.popleft()
        if (real := os.path.realpath(folder)) in seen:
            continue
        seen.add(real)
        try:
            with os.scandir(folder) as listing:
                entries = list(islice(listing, allowance + 1))
        except OSError:
            problems.append(f"Folder {shown(folder.name)} cannot be read")
            continue
        allowance -= len(entries)
        for entry in sorted(entries, key=lambda entry: entry.name):
            if is_clutter(entry.name):
                continue
            if not _is_folder(entry):
                files.append(folder / entry.name)
            elif depth < MOST_DEPTH:
                waiting.append((folder / entry.name, depth + 1))
        if allowance < 0:
            problems.append(f"Folder {shown(top.name)} has over {MOST_ENTRIES} files")
            break
    return files, problems


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:
        return False

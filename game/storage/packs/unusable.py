"""Saying what a pack is when none of it can be used, and what to do about it."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.storage.packs.names import (
    ARCHIVE_SUFFIXES,
    PICTURE_SUFFIXES,
    SOUND_SUFFIXES,
    THEME_SUFFIXES,
    PackError,
    of_kind,
)
from game.storage.packs.problems import RENAME_CARDS, shown
from game.storage.packs.vetting import vet_picture

Verdict = tuple[str, str]  # how a sentence that begins with the pack's name goes on, and what to do

_MOST_SHEETS = 12


def judge_deck(paths: Sequence[Path]) -> Verdict:
    pictures = of_kind(paths, PICTURE_SUFFIXES)
    if of_kind(paths, THEME_SUFFIXES):
        return "is a KDE or GNOME theme", "Save each card as a PNG, like As.png"
    if len(pictures) <= _MOST_SHEETS:  # beside an archive or a sheet there is often a preview or a back
        if verdict := _out_of_reach(paths):
            return verdict
        if any(map(_is_sheet, pictures)):
            return "is a sheet of cards", "Cut it up into As.png, Kh.png and so on"
    if pictures:
        patterns = Counter(re.sub(r"\d+", "0", path.stem) for path in pictures)
        pattern, count = patterns.most_common(1)[0]
        is_numbered = "0" in pattern and 2 * count > len(pictures)
        return "has bare numbers" if is_numbered else "has no card names", RENAME_CARDS
    if of_kind(paths, SOUND_SUFFIXES):
        return "holds sounds", "Move it to the sounds folder"
    return "has no usable files", "Add pictures such as As.png or Kh.jpg"


def judge_sounds(paths: Sequence[Path]) -> Verdict:
    if of_kind(paths, SOUND_SUFFIXES):
        return "has other names", "Rename files like deal.wav and win.wav"
    return _out_of_reach(paths) or ("has no usable files", "Add WAV, OGG or MP3, such as win.wav")


def _out_of_reach(paths: Sequence[Path]) -> Verdict | None:
    if archives := of_kind(paths, ARCHIVE_SUFFIXES):
        kind = "a zip archive" if archives[0].suffix.lower() == ".zip" else "an archive"
        return f"is {kind}", f"Unpack {shown(archives[0].name, 16)} into a folder"
    if any(map(os.path.isdir, paths)):
        return "lies too deep", "Move its files up to its top folder"
    return None


def _is_sheet(path: Path) -> bool:
    """Whether the picture is of another shape than a card, and large enough to hold many."""
    with suppress(PackError):
        _, width, height = vet_picture(path)
        return max(width, height) > 150 and not 1.15 < height / width < 1.9
    return False

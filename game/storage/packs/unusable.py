"""Saying what a pack is when little or none of it can be used, and what to do about it."""

import os
import re
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

from game.storage.packs.card_words import SUIT_WORDS
from game.storage.packs.limits import SHEET_SHAPE
from game.storage.packs.names import (
    ARCHIVE_SUFFIXES,
    MUSIC,
    PICTURE_SUFFIXES,
    SOUND_SUFFIXES,
    THEME_SUFFIXES,
    of_kind,
)
from game.storage.packs.naming import extra_of, readings_of, words_of
from game.storage.packs.problems import CUT_UP, RENAME_CARDS, RENAME_SOUNDS, SAVE_AS_PNG, BadFileError, shown
from game.storage.packs.vetting import vet_picture
from game.words import Phrase, later

ADD_PICTURES = later("Add pictures such as As.png or Kh.jpg")
_MOVE_UP = later("Move its files up to its top folder")

_SMALLEST_DECK = 24  # pictures
_MOST_MEASURED = 200  # pictures
_SMALLEST_SHEET = 150  # pixels along its longer side
_SHEET_WORDS = {"sheet", "sheets", "spritesheet", "tilesheet", "tilemap", "atlas"}


def explain_deck(deck: str, paths: Sequence[Path]) -> list[Phrase]:
    """Say what these files are, none of which is named as a card, and what to do."""
    pictures = of_kind(paths, PICTURE_SUFFIXES)
    if of_kind(paths, THEME_SUFFIXES):
        return [later("Deck {deck} is a KDE or GNOME theme", deck=deck), SAVE_AS_PNG]
    if len(pictures) < _SMALLEST_DECK:  # beside an archive there is often a preview or a back
        if archives := of_kind(paths, ARCHIVE_SUFFIXES):
            as_zip = later("Deck {deck} is a zip archive", deck=deck)
            return _unpack(archives[0], as_zip, later("Deck {deck} is an archive", deck=deck))
        if any(map(os.path.isdir, paths)):
            return [later("Deck {deck} lies too deep", deck=deck), _MOVE_UP]
    if sheets := explain_sheets(deck, pictures):
        return sheets
    if pictures:
        patterns = Counter(re.sub(r"\d+", "0", path.stem) for path in pictures)
        pattern, count = patterns.most_common(1)[0]
        if "0" in pattern and 2 * count > len(pictures):
            return [later("Deck {deck} has bare numbers", deck=deck), RENAME_CARDS]
        return [later("Deck {deck} has no card names", deck=deck), RENAME_CARDS]
    if of_kind(paths, SOUND_SUFFIXES):
        return [later("Deck {deck} holds sounds", deck=deck), later("Move it to the sounds folder")]
    return [later("Deck {deck} has no usable files", deck=deck), ADD_PICTURES]


def explain_sheets(deck: str, paths: Sequence[Path]) -> list[Phrase]:
    """Say that these files are sheets, and what to do, unless they are single cards with a preview."""
    pictures = of_kind(paths, PICTURE_SUFFIXES)[:_MOST_MEASURED]
    sheets = sum(_is_sheet(path, among_many=len(pictures) >= 2 * _SMALLEST_DECK) for path in pictures)
    if not sheets or len(pictures) - sheets >= max(_SMALLEST_DECK, sheets):
        return []
    if sheets == 1:
        # Translators: a sheet is one picture that holds many cards.
        return [later("Deck {deck} is a sheet of cards", deck=deck), CUT_UP]
    return [
        later("Deck {deck} holds sheets of cards", deck=deck),
        later("Cut them up into As.png, Kh.png and so on"),
    ]


def explain_sounds(name: str, unnamed: Sequence[Path], found: Collection[str]) -> list[Phrase]:
    """Say what a set is that has none of the main sounds. `found` has its optional sounds and its music."""
    if of_kind(unnamed, SOUND_SUFFIXES):
        return [later("Sound set {name} has other names", name=name), RENAME_SOUNDS]
    if archives := of_kind(unnamed, ARCHIVE_SUFFIXES):
        as_zip = later("Sound set {name} is a zip archive", name=name)
        return _unpack(archives[0], as_zip, later("Sound set {name} is an archive", name=name))
    if any(map(os.path.isdir, unnamed)):
        return [later("Sound set {name} lies too deep", name=name), _MOVE_UP]
    if any(not key.startswith(MUSIC) for key in found):
        return [
            later("Sound set {name} has only optional sounds", name=name),
            later("Add others, like deal.wav and win.wav"),
        ]
    if found:  # a set of music alone is complete
        return []
    if any(readings_of(words_of(path.stem)) for path in of_kind(unnamed, PICTURE_SUFFIXES)):
        return [later("Sound set {name} holds cards", name=name), later("Move it to the decks folder")]
    return [
        later("Sound set {name} has no usable files", name=name),
        later("Add WAV, OGG or MP3, such as win.wav"),
    ]


def _unpack(archive: Path, as_zip: Phrase, as_other: Phrase) -> list[Phrase]:
    what = as_zip if archive.suffix.lower() == ".zip" else as_other
    return [what, later("Unpack {file} into a folder", file=shown(archive.name, 16))]


def _is_sheet(path: Path, among_many: bool) -> bool:
    """Guess from its name and shape whether a picture holds many cards.

    One that is square or on its side counts only among few, since a whole deck may be drawn that way.
    """
    try:
        _, width, height = vet_picture(path)
    except BadFileError:
        return False
    words = words_of(path.stem)
    if max(width, height) <= _SMALLEST_SHEET:
        return False
    is_numbered = any(map(str.isdigit, words))
    if not _SHEET_WORDS.isdisjoint(words) and not (among_many and is_numbered):  # else cut from a sheet
        return True
    if max(width, height) >= SHEET_SHAPE * min(width, height):
        return True
    is_of_a_suit = any(word in SUIT_WORDS for word in words) and not is_numbered and not extra_of(words)
    return (is_of_a_suit or not among_many) and not 1.15 < height / width < 1.9

"""Searching one of the player's folders for the best usable file for each card or event."""

import os
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.cues import STAND_INS, Cue
from game.rules.cards import DECK, card_name
from game.storage.packs import vetting
from game.storage.packs.limits import MOST_DEPTH, MOST_ENTRIES
from game.storage.packs.names import (
    ARCHIVE_SUFFIXES,
    EXPORT_DATE,
    MUSIC,
    PICTURE_SUFFIXES,
    SOUND_SUFFIXES,
    THEME_SUFFIXES,
    find_pack,
    is_clutter,
    of_kind,
)
from game.storage.packs.naming import Meaning, sound_meaning
from game.storage.packs.numbering import next_question
from game.storage.packs.problems import (
    RENAME_CARDS,
    RENAME_SOUNDS,
    BadFileError,
    Fault,
    file_problem,
    lacking_cards,
    lacking_sounds,
    pack_name,
    remedy,
    shown,
)
from game.storage.packs.unusable import ADD_PICTURES, explain_deck, explain_sheets, explain_sounds
from game.storage.packs.whole_deck import DeckReading, Doubt, read_deck
from game.storage.settings import DeckAnswer
from game.words import Phrase, later

_MOST_TRIES = 3  # files vetted for one card or event
_MOST_SAMPLES = 8  # pictures of one number that are tried for a question
_ONE_SUIT = 13
_DAY = 24 * 60 * 60


class DeckFiles(NamedTuple):
    files: dict[str, Path]  # by card name (`As`, `Jk`) or `back`; only those that the deck has
    problems: list[Phrase]
    doubt: Doubt | None = None  # with only the pictures that can be shown


def search_deck(decks: Path, name: str, answer: DeckAnswer | None, faults: Mapping[Path, Fault]) -> DeckFiles:
    """Find a deck's pictures. `faults` has the files that decoding has shown to be of no use."""
    pack = find_pack(decks, name)
    if pack is None:
        return DeckFiles({}, [later("Deck {deck} not found: using ours", deck=shown(name, 20))])
    paths, folder_problems = _list_files(pack)
    blank = {path for path, fault in faults.items() if fault is Fault.BLANK}
    reading = read_deck(pack, of_kind(paths, PICTURE_SUFFIXES), answer, blank)

    def vet(path: Path) -> None:
        if path in faults:
            raise BadFileError(faults[path])
        vetting.vet_picture(path)

    files, refused = _vetted(reading.meanings, PICTURE_SUFFIXES, vet)
    lacking = [key for key in map(card_name, reversed(DECK)) if key not in files]
    doubt = reading.doubt
    answered = answer if doubt and doubt.is_answered_by(answer) else None
    doubt = _askable(doubt, faults) if doubt and (lacking or answered) else None
    unused = [path for path in paths if path not in files.values()]
    deck = pack_name(pack.name)
    if doubt and not answered:
        summary = [
            later(
                "Deck {deck} is unclear: using ours for {number} of its cards", deck=deck, number=len(lacking)
            ),
            later("Answer in Settings > Decks and sounds"),
        ]
    elif doubt and answered and answered.order not in doubt.orders:
        summary = [later("Deck {deck} is in no order that we know", deck=deck), RENAME_CARDS]
    else:
        summary = _summary(pack.name, reading, lacking, unused, bool(files))
    if lacking and not doubt:  # its numbered pictures may be what has failed
        refused |= faults
    return DeckFiles(files, summary + folder_problems + _file_problems(refused), doubt)


def _askable(doubt: Doubt, faults: Collection[Path]) -> Doubt | None:
    """Return the doubt without its faulty pictures, or None if that leaves nothing to ask about."""
    usable = {
        number: [path for path in paths[:_MOST_SAMPLES] if path not in faults]
        for number, paths in doubt.pictures.items()
    }
    pictures = {number: paths for number, paths in usable.items() if paths}
    return doubt._replace(pictures=pictures) if next_question(doubt.orders, pictures) else None


def _summary(
    name: str, reading: DeckReading, lacking: Sequence[str], unused: Sequence[Path], has_files: bool
) -> list[Phrase]:
    """Say what a deck lacks or, if it has few cards or none, what it is and what to do."""
    deck, count = pack_name(name), len(DECK) - len(lacking)
    if reading.obstacle and lacking:
        unclear = later(
            "Deck {deck} is unclear: using ours for {number} of its cards", deck=deck, number=len(lacking)
        )
        unreadable = later("Deck {deck} is no deck we can read", deck=deck)
        return [unclear if count else unreadable, reading.obstacle, RENAME_CARDS]
    unnamed = [path for path in unused if path not in reading.meanings]
    if count:
        return (explain_sheets(deck, unnamed) if count < _ONE_SUIT else []) + lacking_cards(name, lacking)
    if reading.doubt or len(unnamed) < len(unused):  # the problems of its files will say why
        return explain_sheets(deck, unused) or [later("Deck {deck} has no usable cards", deck=deck)]
    if has_files and not of_kind(unused, PICTURE_SUFFIXES + ARCHIVE_SUFFIXES + THEME_SUFFIXES):
        return [later("Deck {deck} has only a back or a joker", deck=deck), ADD_PICTURES]
    return explain_deck(deck, unused)


def search_sounds(sets: Path, name: str, games: Collection[str]) -> tuple[dict[str, Path], list[Phrase]]:
    """Return the player's file for each cue and each `music-GAME` that has one, and the set's problems."""
    pack = find_pack(sets, name)
    if pack is None:
        return {}, [later("Sound set {name} not found: using ours", name=shown(name, 20))]
    paths, folder_problems = _list_files(pack)
    named = {path: sound_meaning(path.stem, games) for path in of_kind(paths, SOUND_SUFFIXES)}
    meanings = {path: meaning for path, meaning in named.items() if meaning}
    files, refused = _vetted(
        meanings, SOUND_SUFFIXES, lambda path: vetting.vet_sound(path, meanings[path].key.startswith(MUSIC))
    )
    needed = [cue.value for cue in Cue if cue not in STAND_INS]
    lacking = [key for key in needed if key not in files]
    if lacking != needed:
        summary = lacking_sounds(name, lacking)
        summary += [RENAME_SOUNDS] if lacking and len(meanings) < len(named) else []
    elif refused and not files:
        summary = [later("Sound set {name} has no usable files", name=pack_name(pack.name))]
    else:
        summary = explain_sounds(
            pack_name(pack.name), [path for path in paths if path not in meanings], files
        )
    stand_ins = [*STAND_INS.items(), *((f"{MUSIC}-{game}", MUSIC) for game in games)]
    borrowed = {key: files[other] for key, other in stand_ins if other in files}
    return borrowed | files, summary + folder_problems + _file_problems(refused)


def _file_problems(faults: Mapping[Path, Fault]) -> list[Phrase]:
    """Word each file's problem. What to do follows the first file that it applies to."""
    lines = ((file_problem(path.name, fault), remedy(fault)) for path, fault in faults.items())
    return list(dict.fromkeys(line for pair in lines for line in pair if line))


def _vetted(
    meanings: dict[Path, Meaning], suffixes: Sequence[str], vet: Callable[[Path], object]
) -> tuple[dict[str, Path], dict[Path, Fault]]:
    """Return the best file that passes `vet` for each card or event, and the faults of any better ones."""
    files, faults = {}, {}
    for key, candidates in _best_first(meanings, suffixes).items():
        for path in candidates[:_MOST_TRIES]:
            try:
                vet(path)
            except BadFileError as error:
                faults[path] = error.fault
            else:
                files[key] = path
                break
    return files, faults


def _best_first(meanings: dict[Path, Meaning], suffixes: Sequence[str]) -> dict[str, list[Path]]:
    """Sort the files for each key. The fullest folder comes first, so that two decks are not mixed."""
    keys_in = Counter(parent for parent, _ in {(path.parent, each.key) for path, each in meanings.items()})

    def order(path: Path) -> tuple[object, ...]:
        kind = _is_as_exported(path), suffixes.index(path.suffix.lower())
        return -keys_in[path.parent], len(path.parts), meanings[path].spare_words, kind, str(path)

    candidates = defaultdict(list)
    for path in sorted(meanings, key=order):
        candidates[meanings[path].key].append(path)
    return candidates


def _is_as_exported(path: Path) -> bool:
    try:
        return abs(path.stat().st_mtime - EXPORT_DATE) < _DAY  # a FAT card may shift it by a time zone
    except OSError:
        return False


def _list_files(top: Path) -> tuple[list[Path], list[Phrase]]:
    """List a pack's files, nearest first, and the folders too deep to enter. No folder is entered twice."""
    if not _is_folder(top):
        return [top], []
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
            problems.append(later("Folder {folder} cannot be read", folder=shown(folder.name)))
            continue
        allowance -= len(entries)
        for entry in sorted(entries, key=lambda entry: entry.name):
            if is_clutter(entry.name):
                continue
            if depth < MOST_DEPTH and _is_folder(entry):
                waiting.append((folder / entry.name, depth + 1))
            else:
                files.append(folder / entry.name)
        if allowance < 0:
            problems.append(
                later("Folder {folder} has over {limit} files", folder=shown(top.name), limit=MOST_ENTRIES)
            )
            break
    return files, problems


def _is_folder(entry: os.DirEntry[str] | Path) -> bool:
    try:
        return entry.is_dir()
    except OSError:
        return False

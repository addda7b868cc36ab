"""Searching one of the player's folders for the best usable file for each card or event."""

import os
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.cues import STAND_INS, Cue
from game.rules.cards import DECK, JOKER, card_name
from game.storage.packs import vetting
from game.storage.packs.limits import MOST_DEPTH, MOST_ENTRIES
from game.storage.packs.names import (
    BACK,
    MUSIC,
    PICTURE_SUFFIXES,
    SOUND_SUFFIXES,
    PackError,
    find_pack,
    is_clutter,
    of_kind,
)
from game.storage.packs.naming import Meaning, sound_meaning
from game.storage.packs.problems import (
    DECK_KIND,
    RENAME_CARDS,
    SOUNDS_KIND,
    not_found,
    shown,
    subject_of,
    summarise,
)
from game.storage.packs.unusable import judge_deck, judge_sounds
from game.storage.packs.whole_deck import read_deck

_MOST_TRIES = 3  # files vetted for one card or event


class DeckFiles(NamedTuple):
    name: str
    files: dict[str, Path]  # by card name (`As`, `Jk`) or `back`; only those that the deck has
    reasons: list[str]  # what the pack is or why it is doubted, and what to do
    details: list[str]  # what is wrong with single files

    @property
    def problems(self) -> list[str]:
        aces_first = [card_name(card) for card in reversed(DECK)]
        return (self.reasons or summarise(DECK_KIND, self.name, aces_first, self.files)) + self.details


def search_deck(decks: Path, name: str) -> DeckFiles:
    pack = find_pack(decks, name)
    if pack is None:
        return DeckFiles(name, {}, [not_found(DECK_KIND, name)], [])
    paths, problems = _list_files(pack)
    meanings, doubts = read_deck(pack, of_kind(paths, PICTURE_SUFFIXES))
    subject = subject_of(DECK_KIND, pack.name)
    cards = {meaning.key for meaning in meanings.values()} - {BACK, card_name(JOKER)}
    reasons = []
    if doubts and len(cards) < len(DECK):
        what = f"is unclear: using ours for {len(DECK) - len(cards)}" if cards else "is no deck we can read"
        reasons = [f"{subject} {what}", doubts[0], RENAME_CARDS]
    elif not cards and not problems and (len(paths) > len(meanings) or not meanings):
        what, advice = judge_deck([path for path in paths if path not in meanings])
        reasons = [f"{subject} {what}", advice]
    files, refused = _vetted(meanings, PICTURE_SUFFIXES, vetting.vet_picture)
    return DeckFiles(name, files, reasons, problems + refused)


def search_sounds(sets: Path, name: str, games: Collection[str]) -> tuple[dict[str, Path], list[str]]:
    """The player's file for each cue and each `music-GAME` that has one or a stand-in, and the problems."""
    pack = find_pack(sets, name)
    if pack is None:
        return {}, [not_found(SOUNDS_KIND, name)]
    paths, problems = _list_files(pack)
    named = {path: sound_meaning(path.stem, games) for path in of_kind(paths, SOUND_SUFFIXES)}
    meanings = {path: meaning for path, meaning in named.items() if meaning}
    if not meanings and not problems:
        what, advice = judge_sounds(paths)
        return {}, [f"{subject_of(SOUNDS_KIND, pack.name)} {what}", advice]
    files, refused = _vetted(
        meanings, SOUND_SUFFIXES, lambda path: vetting.vet_sound(path, meanings[path].key.startswith(MUSIC))
    )
    needed = [cue.value for cue in Cue if cue not in STAND_INS]
    only_extras = files and files.keys().isdisjoint(needed)  # such as music, and it surely means to
    summary = [] if only_extras else summarise(SOUNDS_KIND, name, needed, files)
    stand_ins = [*STAND_INS.items(), *((f"{MUSIC}-{game}", MUSIC) for game in games)]
    borrowed = {key: files[other] for key, other in stand_ins if other in files}
    return borrowed | files, summary + problems + refused


def _vetted(
    meanings: dict[Path, Meaning], suffixes: Sequence[str], vet: Callable[[Path], object]
) -> tuple[dict[str, Path], list[str]]:
    files, problems = {}, []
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
    """Files, nearest first, and folders too deep to enter. No folder is entered twice through links."""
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
            problems.append(f"Folder {shown(folder.name)} cannot be read")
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
            problems.append(f"Folder {shown(top.name)} has over {MOST_ENTRIES} files")
            break
    return files, problems


def _is_folder(entry: os.DirEntry[str] | Path) -> bool:
    try:
        return entry.is_dir()
    except OSError:
        return False

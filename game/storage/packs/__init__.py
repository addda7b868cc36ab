"""The player's own decks and sound sets: finding their files, and vetting them before they are decoded.

The modules that search folders and read headers load only when one of the player's folders is used.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from game.cues import Cue
from game.resources import ASSETS
from game.storage.packs.names import (
    DECKS,
    MUSIC,
    SOUNDS,
    PackError,
    check_name,
    pack_folder,
    pack_names,
)
from game.storage.settings import DeckAnswer
from game.words import Phrase

if TYPE_CHECKING:
    from game.storage.packs.problems import Fault
    from game.storage.packs.search import DeckFiles

__all__ = [
    "BUILT_IN_SOUND_SETS",
    "PackError",
    "SoundFiles",
    "built_in_sound",
    "check_name",
    "deck_names",
    "find_deck",
    "find_sounds",
    "sound_set_names",
]

BUILT_IN_SOUND_SETS = ("soft", "chip")


class SoundFiles(msgspec.Struct, frozen=True):
    files: Mapping[str, Sequence[Path]]  # for each cue: the player's file if there is one, then ours
    problems: list[Phrase]
    music: Mapping[str, Sequence[Path]]  # for each game: the player's tune if there is one, then ours


def deck_names(data_dir: Path) -> list[str]:
    return pack_names(data_dir / DECKS)


def sound_set_names(data_dir: Path) -> list[str]:
    return pack_names(data_dir / SOUNDS)


def built_in_sound(sound_set: str, cue: str) -> Path:
    return ASSETS.joinpath("sounds", sound_set, f"{cue}.wav")


def find_sounds(data_dir: Path, name: str) -> SoundFiles:
    """Find the files of a sound set. A player's folder takes the place of a built-in set of its name."""
    built_in = name in BUILT_IN_SOUND_SETS
    fallback = name if built_in else BUILT_IN_SOUND_SETS[0]
    ours = {cue.value: [built_in_sound(fallback, cue)] for cue in Cue}
    music = {path.stem: [path] for path in (ASSETS / MUSIC).iterdir()}
    if built_in and not pack_folder(data_dir / SOUNDS, name):
        return SoundFiles(ours, [], music)

    from game.storage.packs.search import search_sounds

    own, problems = search_sounds(data_dir / SOUNDS, name, music)
    for key, paths in (ours | {f"{MUSIC}-{game}": paths for game, paths in music.items()}).items():
        if key in own:
            paths.insert(0, own[key])
    return SoundFiles(ours, problems, music)


def find_deck(
    data_dir: Path, name: str, answer: DeckAnswer | None = None, faults: "Mapping[Path, Fault] | None" = None
) -> "DeckFiles":
    """Find the pictures of one of the player's decks, leaving out the files that have known `faults`."""
    from game.storage.packs.search import search_deck

    return search_deck(data_dir / DECKS, name, answer, faults or {})

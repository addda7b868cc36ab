"""The player's own decks and sound sets: finding their files, and vetting them before they are decoded.

The modules that search folders and read headers load only when one of the player's folders is used.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from game.cues import STAND_INS, Cue
from game.resources import ASSETS
from game.storage.packs.names import (
    DECKS,
    MUSIC,
    SOUNDS,
    PackError,
    check_name,
    find_pack,
    pack_folder,
    pack_names,
)

__all__ = [
    "BUILT_IN_SOUND_SETS",
    "DeckFiles",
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


class SoundFiles(NamedTuple):
    files: Mapping[str, Sequence[Path]]  # for each cue: the player's file if there is one, then ours
    problems: list[str]
    music: Mapping[str, Sequence[Path]]  # the same for each game that has music


class DeckFiles(NamedTuple):
    name: str
    files: Mapping[str, Path]  # by card name (`As`, `Jk`) or `back`; only those that the deck has
    reasons: list[str]  # what the pack is or why it is doubted, and what to do
    details: list[str]  # what is wrong with single files

    @property
    def problems(self) -> list[str]:
        from game.storage.packs.problems import summarise_deck

        return (self.reasons or summarise_deck(self.name, self.files)) + self.details


def deck_names(data_dir: Path) -> list[str]:
    return pack_names(data_dir / DECKS)


def sound_set_names(data_dir: Path) -> list[str]:
    return pack_names(data_dir / SOUNDS)


def built_in_sound(sound_set: str, cue: str) -> Path:
    return ASSETS.joinpath("sounds", sound_set, f"{cue}.wav")


def find_sounds(data_dir: Path, name: str) -> SoundFiles:
    """The files of a sound set. A folder of the player's takes the place of a built-in set of its name."""
    built_in = name in BUILT_IN_SOUND_SETS
    fallback = name if built_in else BUILT_IN_SOUND_SETS[0]
    ours = {cue.value: [built_in_sound(fallback, cue)] for cue in Cue}
    music = {path.stem: [path] for path in (ASSETS / MUSIC).iterdir()}
    pack = (pack_folder if built_in else find_pack)(data_dir / SOUNDS, name)
    if pack is None and built_in:
        return SoundFiles(ours, [], music)

    from game.storage.packs import problems, search

    if pack is None:
        return SoundFiles(ours, [problems.not_found(problems.SOUNDS_KIND, name)], music)
    own, reasons, details = search.search_sounds(pack, music)
    for game, paths in music.items():
        if path := own.get(f"{MUSIC}-{game}", own.get(MUSIC)):
            paths.insert(0, path)
    needed = [cue for cue in ours if cue not in STAND_INS]
    lacking = [cue for cue in needed if cue not in own]
    if own and lacking == needed:  # it brings only music or other extras, and surely means to
        lacking = []
    summary = reasons or problems.summarise(problems.SOUNDS_KIND, name, lacking, len(needed))
    own = {cue: own[other] for cue, other in STAND_INS.items() if other in own} | own
    files = {cue: [own[cue], *paths] if cue in own else paths for cue, paths in ours.items()}
    return SoundFiles(files, summary + details, music)


def find_deck(data_dir: Path, name: str) -> DeckFiles:
    """The pictures of one of the player's decks. A joker and a back are welcome, but not missed."""
    from game.storage.packs import problems, search

    pack = find_pack(data_dir / DECKS, name)
    if pack is None:
        return DeckFiles(name, {}, [problems.not_found(problems.DECK_KIND, name)], [])
    return DeckFiles(name, *search.search_deck(pack))

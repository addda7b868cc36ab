"""The player's own decks and sound sets: finding their files, and vetting them before they are decoded.

The modules that search folders and read headers load only when one of the player's folders is used.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from game.cues import STAND_INS, Cue
from game.resources import ASSETS
from game.storage.packs.names import DECKS, SOUNDS, PackError, check_name, folder_names, pack_folder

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


class DeckFiles(NamedTuple):
    files: Mapping[str, Path]  # by card name (`As`, `Jk`) or `back`; only those that the deck has
    problems: list[str]
    details: list[str]  # the problems without their summary


def deck_names(data_dir: Path) -> list[str]:
    return folder_names(data_dir / DECKS)


def sound_set_names(data_dir: Path) -> list[str]:
    return folder_names(data_dir / SOUNDS)


def built_in_sound(sound_set: str, cue: str) -> Path:
    return ASSETS.joinpath("sounds", sound_set, f"{cue}.wav")


def find_sounds(data_dir: Path, name: str) -> SoundFiles:
    """The files of a sound set. A folder of the player's takes the place of a built-in set of its name."""
    built_in = name in BUILT_IN_SOUND_SETS
    fallback = name if built_in else BUILT_IN_SOUND_SETS[0]
    ours = {cue.value: [built_in_sound(fallback, cue)] for cue in Cue}
    folder = pack_folder(data_dir / SOUNDS, name)
    if folder is None and built_in:
        return SoundFiles(ours, [])

    from game.storage.packs import problems, search

    if folder is None:
        return SoundFiles(ours, [problems.not_found("Sound set", name)])
    own, details = search.search_sounds(folder)
    lacking = [cue for cue in ours if cue not in own and cue not in STAND_INS]
    own = {cue: own[other] for cue, other in STAND_INS.items() if other in own} | own
    files = {cue: [own[cue], *paths] if cue in own else paths for cue, paths in ours.items()}
    return SoundFiles(
        files, problems.summarise("Sound set", name, lacking, len(ours) - len(STAND_INS)) + details
    )


def find_deck(data_dir: Path, name: str) -> DeckFiles:
    """The pictures of one of the player's decks. A joker and a back are welcome, but not missed."""
    from game.storage.packs import problems, search

    folder = pack_folder(data_dir / DECKS, name)
    if folder is None:
        return DeckFiles({}, [problems.not_found("Deck", name)], [])
    files, details = search.search_deck(folder)
    return DeckFiles(files, problems.summarise_deck(name, files) + details, details)

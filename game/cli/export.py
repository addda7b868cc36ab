"""`pocket-aces export DIR`: the built-in deck, sounds and a pay table, as a start for the player's own."""

import argparse
import io
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.cli.answering import tell
from game.cli.exits import PROGRAM, WRONG_INPUT, complain
from game.cues import Cue
from game.rules.cards import DECK, JOKER, card_name
from game.storage.packs import BUILT_IN_SOUND_SETS, built_in_sound
from game.storage.packs.names import DECKS, EXPORT_DATE, SOUNDS
from game.storage.starter_table import starter_text
from game.storage.tables import OWN_FOLDER

# Not the built-in names, so that exporting into the data folder adds choices and replaces none.
DECK_NAME = "my-deck"
TABLE_NAME = "my-table"
SOUND_SET_NAMES = {name: f"my-{name}" for name in BUILT_IN_SOUND_SETS}


def run(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog=f"{PROGRAM} export",
        description="Write our deck, sounds and a pay table to start your own from. No file is overwritten.",
    )
    parser.add_argument(
        "folder", metavar="DIR", help="where to write; in the data folder, the game finds them"
    )
    folder = parser.parse_args(arguments).folder
    if not folder:
        parser.error("DIR is empty: name a folder")
    top = Path(os.path.expanduser(folder))  # noqa: PTH111 (Path's own raises for an unknown user)
    folders = {
        top / DECKS / DECK_NAME: _pictures(),
        **{top / SOUNDS / name: _sounds(built_in) for built_in, name in SOUND_SET_NAMES.items()},
        top / OWN_FOLDER: _tables(),
    }
    try:
        report = [_write_folder(folder, files) for folder, files in folders.items()]
    except OSError as error:
        where = error.filename or top
        return complain(f"cannot write {where}: {error.strerror}", WRONG_INPUT, parser.prog)
    return tell("\n".join(report), parser.prog)


def _pictures() -> Iterator[tuple[str, bytes]]:
    import pygame

    from game.ui.cardart import LARGE, CardArt, CardStyle

    art = CardArt(CardStyle())
    faces = {card_name(card): art.face(card, LARGE) for card in DECK}
    for name, surface in (faces | {"joker": art.face(JOKER, LARGE), "back": art.back(LARGE)}).items():
        content = io.BytesIO()
        pygame.image.save(surface, content, "picture.png")
        yield f"{name}.png", content.getvalue()


def _sounds(built_in: str) -> Iterator[tuple[str, bytes]]:
    for cue in Cue:
        path = built_in_sound(built_in, cue)
        yield path.name, path.read_bytes()


def _tables() -> Iterator[tuple[str, bytes]]:
    yield f"{TABLE_NAME}.toml", starter_text().encode()


def _write_folder(folder: Path, files: Iterator[tuple[str, bytes]]) -> str:
    """Write the files that are not there yet, and return a report."""
    folder.mkdir(parents=True, exist_ok=True)
    is_new = {name: _write_new(folder / name, content) for name, content in files}
    skipped = [name for name, new in is_new.items() if not new]
    report = f"{folder}: wrote {len(is_new) - len(skipped)} of {len(is_new)} files"
    return f"{report}\n  skipped, already there: {' '.join(skipped)}" if skipped else report


def _write_new(path: Path, content: bytes) -> bool:
    """Write a new file. Returns False, and writes nothing, if the name is taken."""
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except OSError:
        path.unlink()  # or the next export would skip the half-written file
        raise
    with suppress(OSError):
        os.utime(path, (EXPORT_DATE, EXPORT_DATE))
    return True

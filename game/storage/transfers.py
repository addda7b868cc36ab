"""Files that the player brings in or takes out by hand: the save, decks, sound sets and pay tables."""

import itertools
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from game.storage import files as disk
from game.storage import notices, tables
from game.storage.document import (
    LARGEST_FILE,
    DamagedError,
    Document,
    NewerVersionError,
    decode,
    encode,
    snapshot,
)
from game.storage.packs.limits import MOST_ENTRIES
from game.storage.packs.names import is_clutter
from game.storage.profile import Profile
from game.text import printable
from game.words import Phrase, later

MOST_PACK_MEGABYTES = 100
_LONGEST_NAME = 40


class TransferError(Exception):
    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason


def save_file(profile: Profile) -> bytes:
    """Return the profile as a save file."""
    return encode(Document(snapshot(profile)))


def read_save(path: Path, kind: type[Profile]) -> Profile:
    """Return the profile in a save file. One with any damage is refused, as it would replace a whole one."""
    name = printable(path.name)
    try:
        document, profile = decode(disk.read(path, LARGEST_FILE + 1) or b"", kind)
    except DamagedError as error:
        raise TransferError(notices.damaged(name, error.damage)) from None
    except NewerVersionError:
        raise TransferError(later("{file} is from a newer version.", file=name)) from None
    if document.flaws:
        raise TransferError(later("{file} has a bad value: {key}.", file=name, key=document.flaws[0]))
    return profile


def add_table(data_dir: Path, path: Path) -> str:
    """Copy a pay table in, under a name that no other has, and return its title. Raises TableError."""
    table = tables.read_table(path)
    mode = tables.unused_mode(data_dir, path.stem.lstrip(".") or "table")
    tables.write_whole(data_dir / tables.OWN_FOLDER / f"{mode}.toml", path.read_bytes())
    return table.title


def add_pack(parent: Path, paths: Sequence[Path], suffixes: Sequence[str]) -> str:
    """Copy files, and what any zip among them holds, into a new folder in `parent`. Return its name."""
    contents: dict[PurePosixPath, bytes] = {}
    zips = [path for path in paths if path.suffix.lower() == ".zip"]
    for path in paths:
        contents |= _unzipped(path) if path in zips else {PurePosixPath(path.name): path.read_bytes()}
    usable = {name: raw for name, raw in contents.items() if name.suffix.lower() in suffixes}
    if not usable:
        raise TransferError(later("None of these files is of the right kind."))
    wish = printable(zips[0].stem if zips else "")[:_LONGEST_NAME].strip(". ").replace("\\", "-") or "mine"
    names = itertools.chain([wish], (f"{wish}-{number}" for number in itertools.count(2)))
    folder = next(parent / name for name in names if not (parent / name).exists())
    for name, raw in usable.items():
        if not any(above in usable for above in name.parents):  # a zip can hold a file and a folder alike
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(raw)
    return folder.name


def _unzipped(path: Path) -> dict[PurePosixPath, bytes]:
    name = printable(path.name)
    try:
        with zipfile.ZipFile(path) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if len(entries) > MOST_ENTRIES:
                raise TransferError(later("{file} holds too many files.", file=name))
            if sum(entry.file_size for entry in entries) > MOST_PACK_MEGABYTES << 20:
                raise TransferError(
                    later("{file} is larger than {size} MiB.", file=name, size=MOST_PACK_MEGABYTES)
                )
            places = {
                PurePosixPath(entry.filename.replace("\\", "/").lstrip("/")): entry for entry in entries
            }
            # This also leaves out any name with "..", which would lead out of the folder.
            kept = {place: entry for place, entry in places.items() if not any(map(is_clutter, place.parts))}
            return {place: archive.read(entry) for place, entry in kept.items()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise TransferError(later("{file} cannot be unpacked.", file=name)) from None

"""Where pay tables are kept: the built-in ones in the assets, and the player's own in the data folder.

The build gathers the built-in ones into an index, so that start-up never imports the TOML parser.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.resources import ASSETS
from game.rules.paytables import PayTable, pay_table
from game.storage import files
from game.text import printable

BUILT_IN_FOLDER = ASSETS / "paytables"
INDEX = BUILT_IN_FOLDER / "index.json"
OWN_FOLDER = "tables"
MOST_OWN_TABLES = 200
_MISNAMED, _RENAME = ".toml.txt", "take .txt off the end of its name"  # which Notepad adds unseen

# Scripts count on the first group's order, and on its being in view when the list opens.
GROUPS = {
    "Classics": ("funky", "jacks", "bonus", "double-bonus", "double-double", "deuces", "joker"),
    "More Jacks or Better": ("jacks-8-5", "tens", "all-american"),
    "More Bonus": ("bonus-deluxe", "aces-faces", "aces-eights"),
    "More Double Bonus": ("triple-double", "super-double"),
    "More Deuces Wild": ("nsu-deuces", "loose-deuces", "bonus-deuces"),
    "More Joker Poker": ("joker-two-pair",),
}
BUILT_IN = tuple(mode for modes in GROUPS.values() for mode in modes)


class TableError(ValueError):
    """Says which file has the trouble, where in it, and what it is."""


class MissingTableError(TableError):
    """No file has that name."""


class Listing(msgspec.Struct, frozen=True):
    title: str
    wild: str  # a key of WILD_CARDS
    pays: dict[str, int]
    best_return: float  # per cent


class OwnTables(NamedTuple):
    tables: dict[str, PayTable]
    problems: list[str]  # a message for each file that was left out


@cache
def listings() -> dict[str, Listing]:
    return msgspec.json.decode(INDEX.read_bytes(), type=dict[str, Listing])


@cache
def built_in(mode: str) -> PayTable:
    listing = listings()[mode]
    return pay_table(mode, listing.title, listing.pays, listing.wild)


def find_table(folder: Path, mode: str) -> PayTable:
    """A built-in game, or else the player's own of that name as its file now stands."""
    if mode in BUILT_IN:
        return built_in(mode)
    paths = {path.stem: path for path in reversed(_own_files(folder))}
    path = paths.get(mode) or next((paths[name] for name in paths if name.lower() == mode.lower()), None)
    if path is None:
        for misnamed in _own_files(folder, _MISNAMED):
            if misnamed.name.lower() == mode.lower() + _MISNAMED:
                raise _trouble(misnamed, _RENAME)
        raise MissingTableError(
            printable(f"there is no game {mode!r}, and no {folder / OWN_FOLDER / mode}.toml")
        )
    return read_table(path)


def own_tables(folder: Path) -> OwnTables:
    found = OwnTables({}, [])
    try:
        paths, misnamed = _own_files(folder), _own_files(folder, _MISNAMED)
    except TableError as error:
        return OwnTables({}, [str(error)])
    for path in paths[:MOST_OWN_TABLES]:
        try:
            if path.stem in BUILT_IN or path.stem in found.tables:
                raise _trouble(path, "another game has that name: rename the file")
            found.tables[path.stem] = read_table(path)
        except TableError as error:
            found.problems.append(str(error))
    found.problems.extend(str(_trouble(path, _RENAME)) for path in misnamed[:MOST_OWN_TABLES])
    if len(paths) > MOST_OWN_TABLES:
        found.problems.append(f"{OWN_FOLDER}: only the first {MOST_OWN_TABLES} tables are read")
    return found


def unused_mode(folder: Path, wish: str) -> str:
    """`wish`, numbered if a game or a file has that name. FAT cards tell no letter case."""
    taken = {*BUILT_IN, *(path.stem.lower() for path in _own_files(folder))}
    names = (wish, *(f"{wish}-{number}" for number in range(2, len(taken) + 2)))
    return next(name for name in names if name.lower() not in taken)


def save_table(folder: Path, table: PayTable) -> Path:
    """Write the player's own table, in place of any with that name. Raises OSError."""
    from game.storage.table_format import table_text

    named = (path for path in _own_files(folder) if path.stem == table.mode)
    path = next(named, folder / OWN_FOLDER / f"{table.mode}.toml")
    write_whole(path, table_text(table).encode())
    return path


def write_whole(path: Path, raw: bytes) -> None:
    """A crash leaves the old file or the new one. A link is written through."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.new")
    files.write_new(scratch, raw)
    files.sync_file(scratch, raw, rewrite=False)
    scratch.replace(path)


def _own_files(folder: Path, ending: str = ".toml") -> list[Path]:
    try:
        paths = sorted((folder / OWN_FOLDER).iterdir(), key=lambda path: (path.name.lower(), path.name))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise TableError(f"{OWN_FOLDER}: {error.strerror}") from None
    return [path for path in paths if path.name.lower().endswith(ending) and not path.name.startswith(".")]


def read_table(path: Path) -> PayTable:
    from game.storage.table_format import MOST_BYTES, FormatError, parse_table

    if not path.stem.isprintable():
        raise _trouble(path, "the name is not plain text: rename the file")
    try:
        raw = files.read(path, MOST_BYTES + 1)
        if raw is None:
            raise _trouble(path, "it is a link to nothing")
        return parse_table(path.stem, raw)
    except OSError as error:
        raise _trouble(path, error.strerror or "it cannot be read") from None
    except FormatError as error:
        raise _trouble(path, str(error)) from None


def _trouble(path: Path, cause: str) -> TableError:
    return TableError(f"{path.parent.name}/{printable(path.name)}: {cause}")

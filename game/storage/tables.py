"""Where pay tables are kept: the built-in ones in the assets, and the player's own in the data folder.

The build gathers the built-in ones into an index, so that start-up never imports the TOML parser.
"""

from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from game.resources import ASSETS
from game.rules.paytables import PayTable, pay_table
from game.storage import files
from game.text import printable
from game.words import tr
from game.words.numbers import per_cent

if TYPE_CHECKING:
    from game.storage.coin_columns import CoinColumn

BUILT_IN_FOLDER = ASSETS / "paytables"
INDEX = BUILT_IN_FOLDER / "index.json"
OWN_FOLDER = "tables"
MOST_OWN_TABLES = 200
_MISNAMED = ".toml.txt"  # Notepad adds the .txt unseen

# The built-in games, in the order of the list. A new player starts with the first.
FAMILIES = {
    "jacks": ("funky", "jacks", "jacks-8-5", "tens", "all-american"),
    "bonus": ("bonus", "bonus-deluxe", "aces-faces", "aces-eights"),
    "double-bonus": ("double-bonus", "double-double", "triple-double", "super-double"),
    "deuces": ("deuces", "nsu-deuces", "loose-deuces", "bonus-deuces"),
    "joker": ("joker", "joker-two-pair"),
}
BUILT_IN = tuple(mode for modes in FAMILIES.values() for mode in modes)


class TableError(ValueError):
    """Says which file has the trouble, where in it, and what it is."""

    def __init__(self, file: str, cause: str) -> None:
        super().__init__(tr("{file}: {cause}", file=file, cause=cause) if file else cause)
        self.file = file


class MissingTableError(TableError):
    """No file has that name."""


class Listing(msgspec.Struct, frozen=True):
    title: str
    wild: str  # a key of WILD_CARDS
    pays: dict[str, int]
    best_return: float  # per cent


class OwnTables(NamedTuple):
    tables: dict[str, PayTable]
    problems: list[TableError]  # one for each file that was left out


@cache
def listings() -> dict[str, Listing]:
    return msgspec.json.decode(INDEX.read_bytes(), type=dict[str, Listing])


@cache
def built_in(mode: str) -> PayTable:
    listing = listings()[mode]
    return pay_table(mode, listing.title, listing.pays, listing.wild)


def find_table(folder: Path, mode: str) -> PayTable:
    """Return a built-in game, or else the player's own of that name as its file now stands."""
    if mode in BUILT_IN:
        return built_in(mode)
    if path := _usual_file(folder, mode) or _file_named(folder, mode):
        return read_table(path)
    for misnamed in _own_files(folder, _MISNAMED):
        if misnamed.name.lower() == mode.lower() + _MISNAMED:
            raise _misnamed(misnamed)
    path = folder / OWN_FOLDER / f"{mode}.toml"
    raise MissingTableError(
        "", printable(tr("there is no game {mode}, and no {path}", mode=repr(mode), path=path))
    )


def mode_named(folder: Path, typed: str) -> str:
    """Return the mode that a name on the command line means. Letter case counts only between two games."""
    try:
        path = _file_named(folder, typed)
    except TableError:
        path = None  # the built-in games need no folder, and `find_table` reports it for the others
    if path is None:
        return typed.lower()
    if path.stem in BUILT_IN or (typed.lower() in BUILT_IN and typed not in (path.stem, typed.lower())):
        raise _name_taken(path)
    return typed if typed in BUILT_IN else path.stem


def own_tables(folder: Path) -> OwnTables:
    """Read all of the player's tables, with one look at their folder."""
    found = OwnTables({}, [])
    try:
        paths = _own_files(folder, ".toml", _MISNAMED)
    except TableError as error:
        return OwnTables({}, [error])
    for path in paths[:MOST_OWN_TABLES]:
        try:
            if path.name.lower().endswith(_MISNAMED):
                raise _misnamed(path)
            if path.stem in BUILT_IN or path.stem in found.tables:
                raise _name_taken(path)
            found.tables[path.stem] = read_table(path)
        except TableError as error:
            found.problems.append(error)
    for inner in sorted({path.parent for path in islice((folder / OWN_FOLDER).glob("*/*.toml"), 20)}):
        if not inner.name.startswith((".", "__")):
            found.problems.append(_trouble(inner, tr("move its tables up, out of this folder")))
    if len(paths) > MOST_OWN_TABLES:
        cause = tr("only the first {most} tables are read", most=MOST_OWN_TABLES)
        found.problems.append(TableError(OWN_FOLDER, cause))
    return found


def likely_coin_column(table: PayTable) -> "CoinColumn | None":
    """Return the column of a real machine that these pays seem to be from, if it is for several coins."""
    from game.storage.coin_columns import coin_column

    return coin_column(table, ((built_in(mode), listings()[mode].best_return) for mode in BUILT_IN))


def unused_mode(folder: Path, wish: str) -> str:
    """Return `wish`, numbered if a game or file has that name in any letter case, as FAT cards ignore it."""
    taken = {*BUILT_IN, *(path.stem.lower() for path in _own_files(folder, ".toml"))}
    names = (wish, *(f"{wish}-{number}" for number in range(2, len(taken) + 2)))
    return next(name for name in names if name.lower() not in taken)


def save_table(folder: Path, table: PayTable) -> Path:
    """Write the player's own table, in place of any with that name. Raises OSError."""
    from game.storage.table_format import table_text

    named = (path for path in _own_files(folder, ".toml") if path.stem == table.mode)
    path = next(named, folder / OWN_FOLDER / f"{table.mode}.toml")
    write_whole(path, table_text(table, say_coins=likely_coin_column(table) is not None).encode())
    return path


def write_whole(path: Path, raw: bytes) -> None:
    """Write a file so that a crash leaves the old one or the new one. A link's target is written."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.new")
    files.write_new(scratch, raw)
    files.sync_file(scratch, raw, rewrite=False)
    scratch.replace(path)


def read_table(path: Path) -> PayTable:
    from game.storage.table_format import MOST_BYTES, FormatError, parse_table

    if not path.stem.isprintable():
        raise _trouble(path, tr("the name is not plain text: rename the file"))
    try:
        raw = files.read(path, MOST_BYTES + 1)
        if raw is None:
            raise _trouble(path, tr("it is a link to nothing"))
        table, says_coins = parse_table(path.stem, raw)
    except OSError as error:
        raise _trouble(path, error.strerror or tr("it cannot be read")) from None
    except FormatError as error:
        raise _trouble(path, str(error)) from None
    if not says_coins and (column := likely_coin_column(table)):
        cause = tr(
            # Translators: "coins = " stays in English, as in the file. The number is from 2 to 10.
            "it would return about {percent}, so these look like the pays for {coins} coins. "
            "Add the line coins = {coins} to divide them, or coins = 1 to keep them",
            percent=per_cent(column.percent),
            coins=column.coins,
        )
        raise _trouble(path, cause)
    return table


def _own_files(folder: Path, *endings: str) -> list[Path]:
    try:
        paths = sorted((folder / OWN_FOLDER).iterdir(), key=lambda path: (path.name.lower(), path.name))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise TableError(OWN_FOLDER, error.strerror or tr("it cannot be read")) from None
    return [path for path in paths if path.name.lower().endswith(endings) and not path.name.startswith(".")]


def _usual_file(folder: Path, mode: str) -> Path | None:
    """Find a file without listing the folder, which the list of games would otherwise do for each row."""
    if Path(mode).name == mode and not mode.startswith("."):
        for ending in (".toml", ".TOML"):
            with suppress(OSError):
                if (path := folder / OWN_FOLDER / (mode + ending)).is_file():
                    return path
    return None


def _file_named(folder: Path, mode: str) -> Path | None:
    """Return the file of exactly that name, or else one whose name differs only in letter case."""
    alike = [path for path in _own_files(folder, ".toml") if path.stem.lower() == mode.lower()]
    return min(alike, key=lambda path: path.stem != mode, default=None)


def _trouble(path: Path, cause: str) -> TableError:
    return TableError(f"{path.parent.name}/{printable(path.name)}", cause)


def _misnamed(path: Path) -> TableError:
    return _trouble(path, tr("take .txt off the end of its name"))


def _name_taken(path: Path) -> TableError:
    return _trouble(path, tr("another game has that name: rename the file"))

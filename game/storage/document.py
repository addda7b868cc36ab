"""The save file's format: from a profile to bytes and back. See docs/save-format.md."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple, TypeAlias, cast

import msgspec

from game.storage.fields import Checked, Count
from game.storage.profile import Profile
from game.storage.record import Json, Record

VERSION = 3  # of the file as a whole; each record has its own as well
LARGEST_FILE = 8 * 1024 * 1024  # bytes
DEEPEST_NESTING = 32
MOST_OBJECTS = 20_000
MOST_VALUES = 400_000
_INDENTED_LEVELS = 3
_UNKNOWN = "unknown_records"  # the part of a profile whose entries lie at the top of the file

Parts: TypeAlias = dict[str, bytes]  # each part of a profile as compact JSON


class Damage(Enum):
    """Why nothing in a file can be used."""

    UNREADABLE = auto()
    EMPTY = auto()
    TOO_LARGE = auto()
    TOO_MANY_VALUES = auto()
    TOO_MANY_FLAWS = auto()
    TOO_DEEP = auto()
    NOT_JSON = auto()
    NOT_A_SAVE = auto()
    NO_VERSION = auto()
    UNFORESEEN = auto()  # reading it raised an error that no check expects


class DamagedError(Exception):
    def __init__(self, damage: Damage) -> None:
        super().__init__(damage)
        self.damage = damage


class NewerVersionError(Exception):
    """The file, or a record in it, belongs to a later release."""


class Document(NamedTuple):
    """What a save file says."""

    parts: Parts
    revision: int = 0  # counts the writes
    follows: tuple[int, ...] = ()  # checksums of the files that this one was written to replace
    flaws: tuple[str, ...] = ()  # where values had to be left out in reading it


@cache
def _file_type(kind: type[Profile]) -> Any:
    """Return the type of a whole file: its header, and the parts of a profile."""
    header: list[Any] = [("version", int), ("revision", Count, 0), ("follows", tuple[int, ...], ())]
    parts = [
        (part.name, part.type, msgspec.field(default_factory=part.default_factory))
        if part.default is msgspec.NODEFAULT
        else (part.name, part.type, part.default)
        for part in msgspec.structs.fields(kind)
        if part.name != _UNKNOWN
    ]
    return msgspec.defstruct("SaveFile", header + parts, bases=(Checked,))


def snapshot(profile: Profile) -> Parts:
    return {name: _encode_part(getattr(profile, name)) for name in profile.__struct_fields__}


def _encode_part(part: object) -> bytes:
    try:
        return msgspec.json.encode(part)
    except UnicodeEncodeError:  # a deck's folder may have a name that is not Unicode
        import json

        text = json.dumps(msgspec.to_builtins(part), ensure_ascii=False, separators=(",", ":"))
        return text.encode(errors="replace")


def encode(document: Document) -> bytes:
    header = {"version": VERSION, "revision": document.revision, "follows": document.follows}
    parts = {name: msgspec.Raw(part) for name, part in document.parts.items()}
    unknown = entries_of(parts.pop(_UNKNOWN, b"{}"))
    return _indented(msgspec.json.encode(header | parts | unknown)) + b"\n"


def entries_of(value: bytes | msgspec.Raw) -> dict[str, msgspec.Raw]:
    """Split a JSON object into its values, each still JSON."""
    return msgspec.json.decode(value, type=dict[str, msgspec.Raw])


def _indented(value: bytes, level: int = 0) -> bytes:
    """Give each key of the outer objects a line. Lists and deeper objects stay on one, which saves room."""
    if level == _INDENTED_LEVELS or not value.startswith(b'{"'):
        return value
    margin = b"\n" + b"  " * level
    lines = (
        b"%s  %s: %s" % (margin, msgspec.json.encode(key), _indented(bytes(inner), level + 1))
        for key, inner in entries_of(value).items()
    )
    return b"{%s%s}" % (b",".join(lines), margin)


def decode(raw: bytes, kind: type[Profile]) -> tuple[Document, Profile]:
    """Read all that can be read of a save file, or raise DamagedError or NewerVersionError."""
    _check_size(raw)
    flaws: list[str] = []
    file, profile = _read(raw, kind, flaws)
    flaws += profile.mend()
    return Document(snapshot(profile), file.revision, file.follows, tuple(flaws)), profile


def profile_of(parts: Parts, kind: type[Profile]) -> Profile:
    return _read(encode(Document(parts)), kind, [])[1]


def _read(raw: bytes, kind: type[Profile], flaws: list[str]) -> tuple[Any, Profile]:
    """Return the whole file, and the profile in it."""
    unknown: Json = {}
    if (file := _read_exactly(raw, kind)) is None:
        data = _plain_json(raw)
        _migrate(data, kind, flaws)
        unknown = _take_unknown_records(data, kind)
        file = _salvaged(data, kind, flaws)
    parts = {name: getattr(file, name) for name in kind.__struct_fields__ if name != _UNKNOWN}
    return file, kind(**parts, unknown_records=unknown)


def _check_size(raw: bytes) -> None:
    if not raw:
        raise DamagedError(Damage.EMPTY)
    if len(raw) > LARGEST_FILE:
        raise _over_limit(raw, Damage.TOO_LARGE)
    if raw.count(b"{") > MOST_OBJECTS or raw.count(b",") > MOST_VALUES:
        raise _over_limit(raw, Damage.TOO_MANY_VALUES)


def _over_limit(raw: bytes, damage: Damage) -> Exception:
    """Return the error for a file past a limit. A later release's file may be past it without damage."""
    stated = re.match(rb'\W*"version"\s*:\s*(\d+)', raw[:100])
    return NewerVersionError() if stated and int(stated[1]) > VERSION else DamagedError(damage)


def _read_exactly(raw: bytes, kind: type[Profile]) -> Any:
    """Quickly read a file that is just as this release writes it. Returns None for any other."""
    try:
        file = msgspec.json.decode(raw, type=_file_type(kind))
    except (msgspec.DecodeError, UnicodeError):
        return None
    return file if file.version == VERSION else None


def _salvaged(data: Json, kind: type[Profile], flaws: list[str]) -> Any:
    from game.storage.salvage import TooManyFlawsError, salvage

    try:
        return salvage(data, _file_type(kind), flaws)
    except TooManyFlawsError:
        raise DamagedError(Damage.TOO_MANY_FLAWS) from None


def _plain_json(raw: bytes) -> dict[str, Any]:
    # Unlike msgspec, json reads on past NaN, a huge number or half a character, so each costs only itself.
    import json

    try:
        text = raw.decode(json.detect_encoding(raw), "surrogateescape")
        data = json.loads(text, parse_int=_number, parse_float=_number, strict=False)
    except RecursionError:
        raise _over_limit(raw, Damage.TOO_DEEP) from None
    except ValueError:
        raise DamagedError(Damage.NOT_JSON) from None
    if _is_too_deep(data):
        raise _over_limit(raw, Damage.TOO_DEEP)
    if not isinstance(data, dict):
        raise DamagedError(Damage.NOT_A_SAVE)
    return data


def _number(text: str) -> int | float:
    """Read a JSON number. Some tools write 7 as 7.0, and one that is too long for an int becomes infinite."""
    number = float(text)
    if not number.is_integer():
        return number
    return int(text) if text.isdigit() else int(number)


def _is_too_deep(data: object) -> bool:
    level = [data]
    for _ in range(DEEPEST_NESTING):
        level = [child for value in level for child in _children(value)]
    return any(isinstance(value, dict | list) for value in level)


def _children(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list) else ()


def _take_unknown_records(data: Json, kind: type[Profile]) -> Json:
    """Remove and return the records that this release lacks. A record is an object with a version."""
    known = _file_type(kind).__struct_fields__
    names = [name for name, part in data.items() if isinstance(part, dict) and "version" in part]
    return {name: data.pop(name) for name in names if name not in known}


def _is_version(stated: object, newest: int) -> bool:
    """Return whether this is a version number. Raises NewerVersionError if it is above `newest`."""
    if isinstance(stated, int | float) and stated > newest:
        raise NewerVersionError
    return type(stated) is int and stated >= 1


def _migrate(data: Json, kind: type[Profile], flaws: list[str]) -> None:
    """Bring the file and each known record in it to their present versions."""
    if not _is_version(data.get("version"), VERSION):
        raise DamagedError(Damage.NO_VERSION)
    if not isinstance(data.setdefault("settings", {}), dict):
        data["settings"] = {}
        flaws.append("settings")
    if data["version"] < 3:
        data["settings"].setdefault("music", 0)  # in formats 1 and 2 it was off unless asked for
    for record in kind().records:
        if not isinstance(data.setdefault(record.name, {}), dict):
            data[record.name] = {}
            flaws.append(record.name)
        part, present = data[record.name], cast("int", record.__struct_config__.tag)
        if data["version"] < 3:
            _move_options(data["settings"], record, part)
        version = part.pop("version", data["version"] if data["version"] < 3 else present)
        if _is_version(version, present):
            record.migrate(part, version)
        else:
            flaws.append(f"{record.name}.version")
    data["version"] = VERSION


def _move_options(settings: Json, record: Record, part: Json) -> None:
    """Move the games' options into their records. Formats 1 and 2 kept them among the settings."""
    if record.former_settings:
        part["options"] = {key: settings.pop(key) for key in record.former_settings if key in settings}

"""The save file's format: from a profile to bytes and back. See docs/save-format.md."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import msgspec

from game.storage.fields import Count
from game.storage.profile import Profile
from game.storage.record import objects_at

VERSION = 2
LARGEST_FILE = 8 * 1024 * 1024  # bytes
DEEPEST_NESTING = 32
MOST_OBJECTS = 20_000
MOST_VALUES = 400_000

Parts: TypeAlias = dict[str, bytes]  # each part of a profile as compact JSON


class DamagedError(Exception):
    """Nothing in the file can be used. The message finishes the sentence "The file ..."."""


class NewerVersionError(Exception):
    """The file belongs to a later release."""


class Document(NamedTuple):
    """What a save file says."""

    parts: Parts
    revision: int = 0  # counts the writes
    follows: tuple[int, ...] = ()  # checksums of the files that this one was written to replace
    flaws: tuple[str, ...] = ()  # where values had to be left out in reading it


@cache
def _file_type(kind: type[Profile]) -> Any:
    """A profile with the file's own keys beside its parts."""
    header: list[Any] = [("version", int), ("revision", Count, 0), ("follows", tuple[int, ...], ())]
    return msgspec.defstruct("SaveFile", header, bases=(kind,), kw_only=True)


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
    return msgspec.json.format(msgspec.json.encode(header | parts), indent=2) + b"\n"


def decode(raw: bytes, kind: type[Profile]) -> tuple[Document, Profile]:
    """Read all that can be read of a save file, or raise DamagedError or NewerVersionError."""
    _check_size(raw)
    flaws: list[str] = []
    file = _read_exactly(raw, kind) or _read_leniently(raw, kind, flaws)
    profile = _profile_in(file, kind)
    flaws += profile.mend()
    return Document(snapshot(profile), file.revision, file.follows, tuple(flaws)), profile


def profile_of(parts: Parts, kind: type[Profile]) -> Profile:
    raw = encode(Document(parts))
    return _profile_in(_read_exactly(raw, kind) or _read_leniently(raw, kind, []), kind)


def _profile_in(file: Profile, kind: type[Profile]) -> Profile:
    return kind(*(getattr(file, name) for name in kind.__struct_fields__))


def _check_size(raw: bytes) -> None:
    if not raw:
        raise DamagedError("is empty")
    if len(raw) > LARGEST_FILE:
        raise _over_limit(raw, f"is larger than {LARGEST_FILE >> 20} MiB")
    if raw.count(b"{") > MOST_OBJECTS or raw.count(b",") > MOST_VALUES:
        raise _over_limit(raw, "holds too many values")


def _over_limit(raw: bytes, fault: str) -> Exception:
    """A later release may have wider limits, so the version at the top of the file still counts."""
    stated = re.match(rb'\W*"version"\s*:\s*(\d+)', raw[:100])
    return NewerVersionError() if stated and int(stated[1]) > VERSION else DamagedError(fault)


def _read_exactly(raw: bytes, kind: type[Profile]) -> Any:
    """The quick way, for a file as this release writes it. None for any other."""
    try:
        file = msgspec.json.decode(raw, type=_file_type(kind))
    except (msgspec.DecodeError, UnicodeError):
        return None
    return file if file.version == VERSION else None


def _read_leniently(raw: bytes, kind: type[Profile], flaws: list[str]) -> Any:
    from game.storage.salvage import TooManyFlawsError, salvage

    data = _plain_json(raw)
    _migrate(data, kind)
    try:
        return salvage(data, _file_type(kind), flaws)
    except TooManyFlawsError:
        raise DamagedError("holds too many bad values") from None


def _plain_json(raw: bytes) -> dict[str, Any]:
    # Unlike msgspec, json reads on past NaN, a huge number or half a character, so each costs only itself.
    import json

    too_deep = f"is nested more than {DEEPEST_NESTING} deep"
    try:
        text = raw.decode(json.detect_encoding(raw), "surrogateescape")
        data = json.loads(text, parse_int=_number, parse_float=_number, strict=False)
    except RecursionError:
        raise _over_limit(raw, too_deep) from None
    except ValueError:
        raise DamagedError("is cut short or is not JSON") from None
    if _is_too_deep(data):
        raise _over_limit(raw, too_deep)
    if not isinstance(data, dict):
        raise DamagedError("is not a save file")
    return data


def _number(text: str) -> int | float:
    """Some tools write 7 as 7.0. A float holds every whole number that the format allows."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _is_too_deep(data: object) -> bool:
    level = [data]
    for _ in range(DEEPEST_NESTING):
        level = [child for value in level for child in _children(value)]
    return any(isinstance(value, dict | list) for value in level)


def _children(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list) else ()


def _migrate(data: dict[str, Any], kind: type[Profile]) -> None:
    version = data.get("version")
    if isinstance(version, int | float) and version > VERSION:
        raise NewerVersionError
    if type(version) is not int or version < 1:
        raise DamagedError("states no known version")
    for record in kind().records:
        for part in objects_at(data, record.name):
            record.migrate(part, version)
    data["version"] = VERSION

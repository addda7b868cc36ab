"""Keeping all that is undamaged of JSON that does not fit its type.

A record whose fields all have defaults loses only the bad field, and a list or dict only the bad entry.
A record with required fields, such as a game in progress, goes as a whole: with one move or flag left out
it would be a position that the player never reached.
"""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin

import msgspec

from game.text import printable

MOST_FLAWS = 1000

_Record = TypeVar("_Record", bound=msgspec.Struct)
_BAD: Any = object()


class TooManyFlawsError(Exception):
    pass


def salvage(data: dict[str, Any], kind: type[_Record], flaws: list[str]) -> _Record:
    """Convert `data` to a `kind`. The path of each value that is left out is added to `flaws`."""
    return msgspec.convert(_Salvage(flaws).fields(data, kind, "", divisible=True), kind)


def _fits(value: object, kind: Any) -> bool:
    try:
        msgspec.json.encode(msgspec.convert(value, kind))  # encoding finds lone surrogates
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True


def _bare(kind: Any) -> Any:
    """Return the type without its constraints and its `| None`."""
    options = get_args(kind)
    return _bare(options[0]) if get_origin(kind) is Annotated or type(None) in options else kind


@cache
def _fields_of(kind: type[msgspec.Struct]) -> tuple[msgspec.structs.FieldInfo, ...]:
    return msgspec.structs.fields(kind)


def _joined(path: str, key: object) -> str:
    shown = printable(str(key)[:24])
    return f"{path}.{shown}" if path else shown


class _Salvage:
    def __init__(self, flaws: list[str]) -> None:
        self._flaws = flaws

    def fields(self, data: dict[str, Any], kind: Any, path: str, *, divisible: bool) -> dict[str, Any]:
        return self._entries(data, {field.name: field.type for field in _fields_of(kind)}, path, divisible)

    def _entries(
        self, data: dict[str, Any], kinds: Mapping[str, Any], path: str, divisible: bool
    ) -> dict[str, Any]:
        """Return what can be kept of the entries whose keys are in `kinds`."""
        kept = {}
        for key, value in data.items():
            where = _joined(path, key)
            kept[key] = (
                self._value(value, kinds[key], where, divisible) if key in kinds else self._drop(where)
            )
        return {key: value for key, value in kept.items() if value is not _BAD}

    def _value(self, value: object, kind: Any, path: str, divisible: bool) -> object:
        """Return what can be kept of `value`. Within an indivisible record only unknown keys are left out."""
        if _fits(value, kind):
            return value
        value = self._inside(value, _bare(kind), path, divisible)
        return value if not divisible or _fits(value, kind) else self._drop(path)

    def _inside(self, value: object, kind: Any, path: str, divisible: bool) -> object:
        if isinstance(value, list) and get_origin(kind) is list:
            (item_kind,) = get_args(kind)
            items = (
                self._value(item, item_kind, _joined(path, i), divisible) for i, item in enumerate(value)
            )
            return [item for item in items if item is not _BAD]
        if isinstance(value, dict) and get_origin(kind) is dict:
            key_kind, value_kind = get_args(kind)
            return self._entries(
                value, {key: value_kind for key in value if _fits(key, key_kind)}, path, True
            )
        if isinstance(value, dict) and hasattr(kind, "__struct_fields__"):
            whole = any(field.required for field in _fields_of(kind))
            return self.fields(value, kind, path, divisible=divisible and not whole)
        return value

    def _drop(self, path: str) -> object:
        self._flaws.append(path)
        if len(self._flaws) > MOST_FLAWS:
            raise TooManyFlawsError
        return _BAD

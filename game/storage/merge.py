"""Combining this copy's changes with those that another copy of the game has saved."""

from collections.abc import Callable
from functools import partial

import msgspec

from game.storage.document import Parts, entries_of
from game.storage.fields import REMEMBERED_DEALS
from game.storage.medals import Medals
from game.storage.profile import REMEMBERED_TIPS


def merge(base: Parts, ours: Parts, theirs: Parts) -> tuple[Parts, list[str]]:
    """Apply the changes from `base` to `ours` to `theirs`. Also returns the parts where a change was lost."""
    merged, overruled = dict(theirs), []
    for name, part in ours.items():
        if part in (base[name], theirs[name]):
            continue
        if theirs[name] == base[name]:
            merged[name] = part
        elif name in _COMBINE:
            merged[name], complete = _COMBINE[name](base[name], part, theirs[name])
            overruled += [] if complete else [name]
        else:
            merged[name], lost = _merge_record(name, base[name], part, theirs[name])
            overruled += lost
    return merged, overruled


def _merge_record(name: str, base: bytes, ours: bytes, theirs: bytes) -> tuple[bytes, list[str]]:
    """Merge a game's options by key, and keep one copy's play whole, since cash and statistics must agree."""
    records = old, new, other = [entries_of(part) for part in (base, ours, theirs)]
    overruled = []
    if "options" in old:
        options, complete = _by_field(*(bytes(record["options"]) for record in records))
        overruled += [] if complete else ["settings"]
        for record in records:
            record["options"] = msgspec.Raw(options)
    if other != old and new not in (old, other):
        overruled.append(name)
    return msgspec.json.encode(new if other == old else other), overruled


def _take_ours(base: bytes, ours: bytes, theirs: bytes) -> tuple[bytes, bool]:
    return ours, True


def _by_field(base: bytes, ours: bytes, theirs: bytes) -> tuple[bytes, bool]:
    old, new, merged = map(msgspec.json.decode, (base, ours, theirs))
    changes = {key: value for key, value in new.items() if value != old[key]}
    merged |= {key: value for key, value in changes.items() if merged[key] == old[key]}
    return msgspec.json.encode(merged), all(merged[key] == value for key, value in changes.items())


def _as_set(limit: int, base: bytes, ours: bytes, theirs: bytes) -> tuple[bytes, bool]:
    old, new, other = map(msgspec.json.decode, (base, ours, theirs))
    kept = [item for item in other if item in new or item not in old]
    added = [item for item in new if item not in old and item not in other]
    return msgspec.json.encode((kept + added)[-limit:]), True


def _furthest(base: bytes, ours: bytes, theirs: bytes) -> tuple[bytes, bool]:
    new, other = (msgspec.json.decode(part, type=Medals) for part in (ours, theirs))
    return msgspec.json.encode(other.joined(new)), True


_COMBINE: dict[str, Callable[[bytes, bytes, bytes], tuple[bytes, bool]]] = {
    "last_game": _take_ours,
    "last_daily": _take_ours,
    "tips_seen": partial(_as_set, REMEMBERED_TIPS),
    "deals_seen": partial(_as_set, REMEMBERED_DEALS),
    "settings": _by_field,
    "medals": _furthest,
}

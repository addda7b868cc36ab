"""Combining this copy's changes with those that another copy of the game has saved."""

from collections.abc import Callable

import msgspec

from game.storage.document import Parts
from game.storage.medals import Medals
from game.storage.profile import REMEMBERED_TIPS


def merge(base: Parts, ours: Parts, theirs: Parts) -> tuple[Parts, list[str]]:
    """`theirs` with what changed from `base` to `ours`, and the parts in which a change of ours gave way."""
    merged, overruled = dict(theirs), []
    for name, part in ours.items():
        if part in (base[name], theirs[name]):
            continue
        combine = _take_ours if theirs[name] == base[name] else _COMBINE.get(name, _keep_theirs)
        merged[name], complete = combine(base[name], part, theirs[name])
        if not complete:
            overruled.append(name)
    return merged, overruled


def _keep_theirs(base: bytes, ours: bytes, theirs: bytes) -> tuple[bytes, bool]:
    """A game's cash, hands and statistics must agree, so two lines of play cannot be mixed."""
    return theirs, False


def _take_ours(base: bytes, ours: bytes, theirs: bytes) -> tuple[bytes, bool]:
    return ours, True


def _by_field(base: bytes, ours: bytes, theirs: bytes) -> tuple[bytes, bool]:
    old, new, merged = map(msgspec.json.decode, (base, ours, theirs))
    changes = {key: value for key, value in new.items() if value != old[key]}
    merged |= {key: value for key, value in changes.items() if merged[key] == old[key]}
    return msgspec.json.encode(merged), all(merged[key] == value for key, value in changes.items())


def _as_set(base: bytes, ours: bytes, theirs: bytes) -> tuple[bytes, bool]:
    old, new, other = map(msgspec.json.decode, (base, ours, theirs))
    kept = [item for item in other if item in new or item not in old]
    added = [item for item in new if item not in old and item not in other]
    return msgspec.json.encode((kept + added)[-REMEMBERED_TIPS:]), True


def _furthest(base: bytes, ours: bytes, theirs: bytes) -> tuple[bytes, bool]:
    new, other = (msgspec.json.decode(part, type=Medals) for part in (ours, theirs))
    return msgspec.json.encode(other.joined(new)), True


_COMBINE: dict[str, Callable[[bytes, bytes, bytes], tuple[bytes, bool]]] = {
    "last_game": _take_ours,
    "tips_seen": _as_set,
    "settings": _by_field,
    "medals": _furthest,
}

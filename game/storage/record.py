"""The base of each game's part of the save, and the tools with which it mends and migrates itself."""

from collections.abc import Callable, Iterator
from typing import Any, ClassVar, Protocol, TypeAlias, TypeVar

from game.rules.hands import hand_key
from game.storage.fields import LIST_PLACES, Checked

Json: TypeAlias = dict[str, Any]
_Item = TypeVar("_Item")
_Options_co = TypeVar("_Options_co", covariant=True)


class Record(Checked, kw_only=True, tag_field="version", tag=3):
    """All that is kept of one game. What belongs to a mode that is not installed stays as it is.

    A record's `tag` is its version. Versions begin at 3, since formats 1 and 2 had one for the whole file.
    A game with options keeps them in a field named `options`, whose own fields all have defaults.
    """

    name: ClassVar[str]  # its key in the save
    former_settings: ClassVar[tuple[str, ...]] = ()  # the options that formats 1 and 2 kept in `settings`

    @classmethod
    def migrate(cls, data: Json, version: int) -> None:
        """Bring the record's plain JSON, which may hold anything, from `version` to the present one."""

    def mend(self) -> Iterator[str]:
        """Put right what must hold beyond each value's type, and give the path of each that changed."""
        yield from ()

    def has_shown(self, deal: int) -> bool:
        """Return whether this game has shown the player the cards of a numbered deal."""
        return False

    def reset_statistics(self) -> None:
        raise NotImplementedError


class HasOptions(Protocol[_Options_co]):
    """A record that holds its game's options."""

    name: ClassVar[str]

    @property
    def options(self) -> _Options_co: ...


def keep_entries(
    entries: dict[str, _Item], belongs: Callable[[str, _Item], bool], path: str
) -> Iterator[str]:
    """Drop the entries that do not belong, and yield `path` if there were any."""
    strays = [key for key, value in entries.items() if not belongs(key, value)]
    for key in strays:
        del entries[key]
    if strays:
        yield path


def keep_latest(items: list[_Item], limit: int, path: str) -> Iterator[str]:
    """Cut a list to its last `limit` items, and yield `path` if it was longer."""
    if len(items) > limit:
        del items[:-limit]
        yield path


def keep_ranked(items: list[_Item], rank: Callable[[_Item], Any], path: str) -> Iterator[str]:
    """Sort a list of best results and cut it to its places, and yield `path` if that changed it."""
    ranked = sorted(items, key=rank, reverse=True)[:LIST_PLACES]
    if ranked != items:
        items[:] = ranked
        yield path


def objects_at(data: object, *paths: str) -> Iterator[Json]:
    """List the JSON objects at these dotted paths, in which `*` stands for every entry."""
    for path in paths:
        found = [data]
        for step in path.split("."):
            objects = [dict(enumerate(value)) if isinstance(value, list) else value for value in found]
            entries = (entry for each in objects if isinstance(each, dict) for entry in each.items())
            found = [value for key, value in entries if step in ("*", key)]
        yield from (value for value in found if isinstance(value, dict))


def migrate_hand_counts(data: Json, *paths: str) -> None:
    """Rename the counts of hands, which version 1 kept under their English names."""
    for counts in objects_at(data, *paths):
        for name in list(counts):
            counts[hand_key(name)] = counts.pop(name)

"""Several things in a row."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce

from game.words import tr_as
from game.words.joins import mend_joins


def listed(items: Iterable[str]) -> str:
    """Return "a, b, c". Empty items are left out."""
    return _joined(items, lambda a, b: tr_as("list", "{first}, {second}", first=a, second=b))


def any_of(items: Sequence[str]) -> str:
    """Return "a, b or c"."""
    if len(items) < 2:
        return listed(items)
    others = _joined(
        items[:-1], lambda a, b: tr_as("list of choices", "{first}, {second}", first=a, second=b)
    )
    return mend_joins(tr_as("list", "{others} or {last}", others=others, last=items[-1]))


def sentences(*whole: str) -> str:
    """Return whole sentences, one after another. Empty ones are left out."""
    return _joined(whole, lambda a, b: tr_as("two sentences", "{first} {second}", first=a, second=b))


def _joined(items: Iterable[str], join: Callable[[str, str], str]) -> str:
    return reduce(join, [item for item in items if item] or [""])

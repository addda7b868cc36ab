"""Several things in a row."""

from collections.abc import Iterable, Sequence
from functools import reduce

from game.words import tr_as
from game.words.joins import before_ranks


def listed(items: Iterable[str]) -> str:
    """Return "a, b, c". Empty items are left out."""
    first, *others = [item for item in items if item] or [""]
    return reduce(
        lambda so_far, item: tr_as("list", "{first}, {second}", first=so_far, second=item), others, first
    )


def any_of(items: Sequence[str]) -> str:
    """Return "a, b or c"."""
    if len(items) < 2:
        return listed(items)
    others = reduce(
        lambda so_far, item: tr_as("list of choices", "{first}, {second}", first=so_far, second=item),
        items[:-1],
    )
    return before_ranks(tr_as("list", "{others} or {last}", others=others, last=items[-1]))


def sentences(*whole: str) -> str:
    """Return whole sentences, one after another. Empty ones are left out."""
    first, *others = [sentence for sentence in whole if sentence] or [""]
    return reduce(
        lambda so_far, item: tr_as("two sentences", "{first} {second}", first=so_far, second=item),
        others,
        first,
    )

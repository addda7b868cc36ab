"""A hold without its particular cards: all that a line of a strategy card can ask about."""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.rules.cards import RANKS, SUITS, Card, rank_of, suit_of
from game.rules.patterns import Ranks
from game.rules.paytables import PayTable


class Shape(NamedTuple):
    wilds: int
    ranks: Ranks  # of the natural cards, sorted
    suited: bool  # whether there are two or more natural cards, all of one suit

    @property
    def notation(self) -> str:
        """Return the hold as the command line writes it: `W67s`."""
        return "W" * self.wilds + "".join(RANKS[rank] for rank in self.ranks) + "s" * self.suited

    @property
    def height(self) -> tuple[Ranks, bool]:
        """Return a key to sort by. Of two holds that fit a line alike, the card takes the lower."""
        return self.ranks[::-1], not self.suited


def shape_of(table: PayTable, cards: Iterable[Card]) -> Shape:
    held = sorted(cards)
    naturals = [card for card in held if card not in table.wild]
    suited = len(naturals) > 1 and len(set(map(suit_of, naturals))) == 1
    return Shape(len(held) - len(naturals), tuple(map(rank_of, naturals)), suited)


def natural_ranks(table: PayTable) -> list[int]:
    return sorted({rank_of(card) for card in table.deck if card not in table.wild})


def rank_choices(table: PayTable, size: int) -> Iterator[Ranks]:
    """List the ranks that `size` natural cards can have."""
    choices = combinations_with_replacement(natural_ranks(table), size)
    return (ranks for ranks in choices if size <= len(SUITS) or ranks[0] != ranks[-1])


def shapes(table: PayTable, wilds: int, size: int) -> Iterator[Shape]:
    for ranks in rank_choices(table, size):
        yield Shape(wilds, ranks, False)
        if len(set(ranks)) == size > 1:
            yield Shape(wilds, ranks, True)

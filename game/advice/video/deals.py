"""Every deal of a game, up to suits, with the exact worth of each hold.

A hold is worth a term for the deal's ranks, plus what flushes add, which depends only on the cards dealt in
the hold's own suit. So each term is worked out once, for all the ways to give those ranks their suits.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import comb, lcm
from typing import NamedTuple

from game.advice.video.holds import draw_counts
from game.advice.video.shapes import Shape, rank_choices
from game.advice.video.totals import RANK_KEYS, WILD_RANK, totals_for, without_discards
from game.rules.bits import bit_set, members
from game.rules.cards import SUITS, Card, make_card
from game.rules.patterns import Ranks
from game.rules.paytables import PayTable
from game.rules.video import HAND_SIZE


class Suiting(NamedTuple):
    """A way to share the natural cards among the suits. A set of positions has a bit for each."""

    suits: tuple[int, ...]  # the positions in each suit
    ways: int  # how many suitings differ from this one only by exchanging suits
    suited: frozenset[int]  # the sets of two or more positions within a suit


class RankedDeals(NamedTuple):
    """The deals with so many wild cards and these ranks. The wild cards take the last positions."""

    table: PayTable
    wilds: int
    ranks: Ranks

    def worths(self, table: PayTable) -> Iterator[tuple[Suiting, int, list[int]]]:
        """List each suiting, with its number of deals and each hold's mean pay by `table`, in `unit`s."""
        totals, wild_ways = totals_for(table), comb(len(table.wild), self.wilds)
        keys = [RANK_KEYS[rank] for rank in (*self.ranks, *[WILD_RANK] * self.wilds)]
        scales = _scales(len(table.deck))

        def term(sums: dict[int, int], positions: int) -> list[tuple[int, int]]:
            parts = [0]
            for position in members(positions):
                parts += [part + keys[position] for part in parts]
            found = without_discards([sums.get(part, 0) for part in parts])
            return [
                (held, total * scales[held]) for held, total in zip(_subsets(positions), found, strict=True)
            ]

        everything = (1 << HAND_SIZE) - 1
        wild_positions = everything >> len(self.ranks) << len(self.ranks)
        by_ranks = [worth for _, worth in term(totals.by_ranks, everything)]
        flushes: dict[int, list[tuple[int, int]]] = {}
        for suiting in _suitings(tuple(map(self.ranks.index, self.ranks))):
            worths = by_ranks.copy()
            for suit in suiting.suits:
                if suit not in flushes:
                    flushes[suit] = term(totals.by_suits[1], suit | wild_positions)
                for held, gain in flushes[suit]:
                    worths[held] += gain
            yield suiting, suiting.ways * wild_ways, worths

    def shape(self, held: int, suited: bool) -> Shape:
        ranks = tuple(rank for position, rank in enumerate(self.ranks) if held >> position & 1)
        return Shape(held.bit_count() - len(ranks), ranks, suited)

    def paying_positions(self, suited: bool) -> int:
        """Return a bit for each natural card that has a part in the hand's pay, if it has any."""
        line = self.table.line_for(self.ranks, suited or len(self.ranks) < 2)
        making = (line and line.pattern.match(self.ranks)) or ()
        return bit_set(position for position, rank in enumerate(self.ranks) if rank in making)

    def cards(self, suiting: Suiting) -> tuple[Card, ...]:
        suits = enumerate(suiting.suits)
        naturals = (
            make_card(self.ranks[position], suit) for suit, cards in suits for position in members(cards)
        )
        return (*naturals, *self.table.wild[: self.wilds])


def all_deals(table: PayTable) -> list[RankedDeals]:
    counts = range(len(table.wild) + 1)
    return [RankedDeals(table, n, ranks) for n in counts for ranks in rank_choices(table, HAND_SIZE - n)]


def unit(table: PayTable) -> int:
    """Return a pay of 1, in units so small that every mean pay is a whole number."""
    return _scales(len(table.deck))[-1]


@cache
def _scales(deck: int) -> list[int]:
    draws = draw_counts(deck)
    return [lcm(*draws) // count for count in draws]


@cache
def _subsets(positions: int) -> list[int]:
    return [subset for subset in range(positions + 1) if not subset & ~positions]


@cache
def _suitings(firsts: tuple[int, ...]) -> list[Suiting]:
    """Return the ways to give cards their suits. `firsts` has, for each, the first position with its rank."""
    found: dict[tuple[tuple[int, ...], ...], Suiting] = {}
    for choice in product(range(len(SUITS)), repeat=len(firsts)):
        cards = list(zip(firsts, choice, strict=True))
        if cards == sorted(set(cards)):
            suits = tuple(sum(1 << i for i, its in enumerate(choice) if its == suit) for suit in range(4))
            likeness = tuple(sorted(tuple(firsts[i] for i in members(suit)) for suit in suits))
            suited = frozenset(part for suit in suits for part in _subsets(suit) if part.bit_count() > 1)
            known = found.get(likeness, Suiting(suits, 0, suited))
            found[likeness] = known._replace(ways=known.ways + 1)
    return list(found.values())

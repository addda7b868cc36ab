"""The exact mean pay and odds of the 32 ways to play a deal."""

from collections.abc import Sequence
from functools import cache
from math import comb
from operator import truediv
from typing import NamedTuple

from game.advice.video.totals import totals_for, without_discards
from game.rules.cards import Card, check_cards
from game.rules.errors import CardError
from game.rules.paytables import PayLine, PayTable
from game.rules.video import HAND_SIZE

_MASKS = range(1 << HAND_SIZE)
_COUNT_BITS = 21  # enough for the 1,712,304 draws of five cards from 48


class Hold(NamedTuple):
    positions: frozenset[int]
    ev: float  # the mean pay for a bet of 1, stake included


class Odds(NamedTuple):
    counts: dict[str, int]  # for each pay line, how many of the draws make it
    draws: int


def analyse(table: PayTable, cards: Sequence[Card]) -> list[Hold]:
    """Return all 32 holds, best first. Of equal holds, the one with fewer cards leads, then higher ones."""
    if len(cards) != HAND_SIZE:
        raise CardError(f"a Video Poker hand has {HAND_SIZE} cards, not {len(cards)}")
    check_cards(cards, table.deck)
    heights = [0]  # by hold, a number that grows with its highest cards
    for card in cards:
        heights += [height | 1 << card for height in heights]
    pays = mean_pays(table, cards)
    order = sorted(_MASKS, key=lambda mask: (-pays[mask], mask.bit_count(), -heights[mask]))
    return [Hold(positions_of(mask), pays[mask]) for mask in order]


def mean_pays(table: PayTable, cards: Sequence[Card]) -> list[float]:
    """Return the mean pay of each hold, at the index that has a bit for each position held."""
    totals = without_discards(totals_for(table).of_subsets(cards))
    # One division of whole numbers, so that equal fractions give equal floats.
    return list(map(truediv, totals, draw_counts(len(table.deck))))


def odds(table: PayTable, cards: Sequence[Card]) -> dict[frozenset[int], Odds]:
    """Return, for each hold, how many of its draws make each pay line."""
    # If each line pays 1 in a field of bits of its own, a total pay is all the counts side by side.
    counters = tuple(PayLine(line.name, 1 << _COUNT_BITS * i) for i, line in enumerate(table.lines))
    totals = without_discards(totals_for(table._replace(lines=counters)).of_subsets(cards))
    limit = 1 << _COUNT_BITS
    return {
        positions_of(mask): Odds({name: totals[mask] // one % limit for name, one in counters}, draws)
        for mask, draws in enumerate(draw_counts(len(table.deck)))
    }


@cache
def draw_counts(deck: int) -> list[int]:
    """Return, for each hold, the number of ways to draw to it from a deck of that size."""
    return [comb(deck - HAND_SIZE, HAND_SIZE - mask.bit_count()) for mask in _MASKS]


@cache
def positions_of(mask: int) -> frozenset[int]:
    return frozenset(position for position in range(HAND_SIZE) if mask >> position & 1)

"""The exact mean pay and odds of the 32 ways to play a deal."""

from collections.abc import Sequence
from functools import cache
from math import comb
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
    """All 32 holds, best first. Of equal holds, the one with fewer cards leads, then higher ones."""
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
    """The mean pay of each hold, at the index that has a bit for each position held."""
    totals = without_discards(totals_for(table).of_subsets(cards))
    draws = [comb(len(table.deck) - HAND_SIZE, HAND_SIZE - held) for held in range(HAND_SIZE + 1)]
    # One division of whole numbers, so that equal fractions give equal floats.
    return [total / draws[mask.bit_count()] for mask, total in enumerate(totals)]


def odds(table: PayTable, cards: Sequence[Card]) -> dict[frozenset[int], Odds]:
    # If each line pays 1 in a field of bits of its own, a total pay is all the counts side by side.
    counters = tuple(PayLine(line.name, 1 << _COUNT_BITS * i) for i, line in enumerate(table.lines))
    totals = without_discards(totals_for(table._replace(lines=counters)).of_subsets(cards))
    return {
        positions_of(mask): Odds(
            {line.name: total // line.pay % (1 << _COUNT_BITS) for line in counters},
            comb(len(table.deck) - HAND_SIZE, HAND_SIZE - mask.bit_count()),
        )
        for mask, total in enumerate(totals)
    }


@cache
def positions_of(mask: int) -> frozenset[int]:
    return frozenset(position for position in range(HAND_SIZE) if mask >> position & 1)

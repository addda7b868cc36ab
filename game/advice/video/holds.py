"""The exact mean pay of the 32 ways to play a deal."""

from collections.abc import Sequence
from functools import cache
from math import comb
from typing import NamedTuple

from game.advice.video.totals import totals_for
from game.rules.cards import Card, check_cards
from game.rules.errors import CardError
from game.rules.paytables import PayTable
from game.rules.video import HAND_SIZE

_MASKS = range(1 << HAND_SIZE)


class Hold(NamedTuple):
    positions: frozenset[int]
    ev: float  # the mean pay for a bet of 1, stake included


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
    return [Hold(_positions(mask), pays[mask]) for mask in order]


def mean_pays(table: PayTable, cards: Sequence[Card]) -> list[float]:
    """The mean pay of each hold, at the index that has a bit for each position held."""
    totals = totals_for(table).of_subsets(cards)
    # Inclusion and exclusion, a card at a time: a hold without the card cannot draw it again.
    for without, with_card in _mask_pairs():
        totals[without] -= totals[with_card]
    unseen = len(table.deck) - HAND_SIZE
    draws = [comb(unseen, HAND_SIZE - held) for held in range(HAND_SIZE + 1)]
    # One division of whole numbers, so that equal fractions give equal floats.
    return [total / draws[mask.bit_count()] for mask, total in enumerate(totals)]


@cache
def _positions(mask: int) -> frozenset[int]:
    return frozenset(position for position in range(HAND_SIZE) if mask >> position & 1)


@cache
def _mask_pairs() -> list[tuple[int, int]]:
    bits = [1 << position for position in range(HAND_SIZE)]
    return [(mask, mask | bit) for bit in bits for mask in _MASKS if not mask & bit]

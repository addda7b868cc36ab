"""The exact mean pay of the 32 ways to play a deal."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from game.advice.video.totals import HAND_SIZE, totals_for
from game.rules.cards import Card, check_cards
from game.rules.errors import CardError
from game.rules.paytables import PayTable

_HOLD_COUNT = 1 << HAND_SIZE


class Hold(NamedTuple):
    positions: frozenset[int]
    ev: float  # the mean pay for a bet of 1, stake included


def analyse(table: PayTable, cards: Sequence[Card]) -> list[Hold]:
    """All 32 holds, best first. Of equal holds, the one with more cards leads, then that with higher ones."""
    if len(cards) != HAND_SIZE:
        raise CardError(f"a Video Poker hand has {HAND_SIZE} cards, not {len(cards)}")
    check_cards(cards, table.deck)
    holds = [
        Hold(frozenset(position for position in range(HAND_SIZE) if mask >> position & 1), ev)
        for mask, ev in enumerate(mean_pays(table, cards))
    ]

    def merit(hold: Hold) -> tuple[float, int, int]:
        return hold.ev, len(hold.positions), sum(1 << cards[position] for position in hold.positions)

    return sorted(holds, key=merit, reverse=True)


def mean_pays(table: PayTable, cards: Sequence[Card]) -> list[float]:
    """The mean pay of each hold, at the index that has a bit for each position held."""
    totals = totals_for(table).of_subsets(cards)
    # Inclusion and exclusion, a card at a time: a hold without the card cannot draw it again.
    for position in range(HAND_SIZE):
        bit = 1 << position
        for mask in range(_HOLD_COUNT):
            if not mask & bit:
                totals[mask] -= totals[mask | bit]
    unseen = len(table.deck) - HAND_SIZE
    # One division of whole numbers, so that equal fractions give equal floats.
    return [total / comb(unseen, HAND_SIZE - mask.bit_count()) for mask, total in enumerate(totals)]

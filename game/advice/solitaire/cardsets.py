"""Sets of cards as integers: bit `card` stands for the card, so each rank has four bits in a row."""

from typing import TypeAlias

from game.rules.cards import DECK
from game.rules.hands import STRAIGHTS

CardSet: TypeAlias = int

ALL_CARDS: CardSet = (1 << len(DECK)) - 1
ALL_TWOS: CardSet = 0b1111
# All the clubs. Shifted left by a suit's number, it is all of that suit. Sets of ranks are written as clubs.
ALL_CLUBS: CardSet = ALL_CARDS // ALL_TWOS
STRAIGHT_RANKS = tuple(sum(1 << 4 * rank for rank in straight) for straight in STRAIGHTS)
ROYAL_RANKS = STRAIGHT_RANKS[-1]


def rank_counts(cards: CardSet) -> int:
    """Return how many of the cards have each rank, written in that rank's four bits."""
    halves = cards - (cards >> 1 & 0x5555555555555)
    return (halves & 0x3333333333333) + (halves >> 2 & 0x3333333333333)

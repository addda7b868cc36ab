"""Sets of cards as integers: bit `card` stands for the card, so each rank has four bits in a row."""

from collections.abc import Iterable
from typing import TypeAlias

from game.rules.cards import DECK, Card
from game.rules.hands import STRAIGHTS

CardSet: TypeAlias = int

ALL_CARDS: CardSet = (1 << len(DECK)) - 1
ALL_TWOS: CardSet = 0b1111
# Shifted by a suit, this is that suit. A set of ranks is written as its clubs.
ALL_CLUBS: CardSet = ALL_CARDS // ALL_TWOS
STRAIGHT_RANKS = tuple(sum(1 << 4 * rank for rank in straight) for straight in STRAIGHTS)
ROYAL_RANKS = STRAIGHT_RANKS[-1]


def card_set(cards: Iterable[Card | None]) -> CardSet:
    return sum(1 << card for card in cards if card is not None)


def members(cards: CardSet) -> list[Card]:
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


def rank_counts(cards: CardSet) -> int:
    """How many of the cards have each rank, written in that rank's four bits."""
    halves = cards - (cards >> 1 & 0x5555555555555)
    return (halves & 0x3333333333333) + (halves >> 2 & 0x3333333333333)

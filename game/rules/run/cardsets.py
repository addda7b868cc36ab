"""Sets of cards, each a whole number with one bit for each card, so that the hint can count them quickly."""

from typing import TypeAlias

from game.rules.bits import bit_set
from game.rules.cards import ACE, CLUBS, DECK, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES

CardSet: TypeAlias = int


def of_ranks(*ranks: int) -> CardSet:
    return sum(0b1111 << 4 * rank for rank in ranks)


def of_suits(*suits: int) -> CardSet:
    return sum(bit_set(DECK[suit::4]) for suit in suits)


ALL = bit_set(DECK)
RED, BLACK = of_suits(DIAMONDS, HEARTS), of_suits(CLUBS, SPADES)
ACES, JACKS, FACES = of_ranks(ACE), of_ranks(JACK), of_ranks(JACK, QUEEN, KING)
EACH_SUIT = tuple(map(of_suits, range(4)))
EACH_RANK = tuple(map(of_ranks, range(ACE + 1)))

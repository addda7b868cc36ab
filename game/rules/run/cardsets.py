"""Sets of cards, each a whole number with one bit for each card, so that the hint can count them quickly."""

from collections.abc import Iterable
from typing import TypeAlias

from game.rules.cards import ACE, CLUBS, DECK, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES, Card

CardSet: TypeAlias = int


def set_of(cards: Iterable[Card | None]) -> CardSet:
    return sum(1 << card for card in cards if card is not None)


def cards_in(cards: CardSet) -> list[Card]:
    return [card for card in DECK if cards >> card & 1]


def of_ranks(*ranks: int) -> CardSet:
    return sum(0b1111 << 4 * rank for rank in ranks)


def of_suits(*suits: int) -> CardSet:
    return sum(set_of(DECK[suit::4]) for suit in suits)


ALL = set_of(DECK)
RED, BLACK = of_suits(DIAMONDS, HEARTS), of_suits(CLUBS, SPADES)
ACES, JACKS, FACES = of_ranks(ACE), of_ranks(JACK), of_ranks(JACK, QUEEN, KING)
EACH_SUIT = tuple(map(of_suits, range(4)))
EACH_RANK = tuple(map(of_ranks, range(ACE + 1)))

"""The names of cards, and of their places."""

from collections.abc import Iterable

from game.rules.cards import JOKER, SUIT_MARKS, Card, rank_label, rank_of, suit_of
from game.words import later, later_as, tr, tr_as

_RANKS = (
    later_as("rank", "Two"), later_as("rank", "Three"), later_as("rank", "Four"), later_as("rank", "Five"),
    later_as("rank", "Six"), later_as("rank", "Seven"), later_as("rank", "Eight"), later_as("rank", "Nine"),
    later_as("rank", "Ten"), later_as("rank", "Jack"), later_as("rank", "Queen"), later_as("rank", "King"),
    later_as("rank", "Ace"),
)  # fmt: skip
_RANK_PLURALS = (
    later("twos"), later("threes"), later("fours"), later("fives"), later("sixes"), later("sevens"),
    later("eights"), later("nines"), later("tens"), later("jacks"), later("queens"), later("kings"),
    later("aces"),
)  # fmt: skip
_SUITS = (later("clubs"), later("diamonds"), later("hearts"), later("spades"))


def rank_name(rank: int) -> str:
    return str(_RANKS[rank])


def rank_plural(rank: int) -> str:
    return str(_RANK_PLURALS[rank])


def suit_name(suit: int) -> str:
    return str(_SUITS[suit])


def card_words(card: Card) -> str:
    """Name a card in full: Queen of hearts."""
    if card == JOKER:
        return tr("Joker")
    return tr("{rank} of {suit}", rank=_RANKS[rank_of(card)], suit=_SUITS[suit_of(card)])


def card_label(card: Card) -> str:
    """Name a card as its corner does: 10♥."""
    return tr("Joker") if card == JOKER else rank_label(rank_of(card)) + SUIT_MARKS[suit_of(card)]


def card_labels(cards: Iterable[Card]) -> str:
    return " ".join(map(card_label, cards)) or tr_as("no cards", "nothing")


def place_words(cell: int, across: int) -> str:
    """Name a cell of a grid that is `across` cells wide."""
    row, column = divmod(cell, across)
    return tr("row {row}, column {column}", row=row + 1, column=column + 1)

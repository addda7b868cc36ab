"""Shuffles. A deal number means the same cards for ever, so nothing in `numbered_deck` may change."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from game.rules.cards import DECK, Card

FIRST_DEAL = 1
LAST_DEAL = 999_999_999
# Fresh games draw short numbers, which are easy to pass to a friend and never a daily deal's date.
LAST_FRESH_DEAL = 999_999

_WORD = 1 << 64
_LARGE_PRIME = _WORD - 59


def _split_mix(seed: int) -> Iterator[int]:
    """The SplitMix64 sequence."""
    while True:
        seed = (seed + 0x9E3779B97F4A7C15) % _WORD
        mixed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
        yield mixed ^ mixed >> 31


def _entropy_word() -> int:
    return int.from_bytes(os.urandom(8), "little")


def _below(limit: int, next_word: Callable[[], int]) -> int:
    """An unbiased number under `limit`: words from the uneven top of the range are passed over."""
    while (word := next_word()) >= _WORD - _WORD % limit:
        pass
    return word % limit


def _shuffled(deck: Sequence[Card], next_word: Callable[[], int]) -> tuple[Card, ...]:
    cards = list(deck)
    for position in range(len(cards) - 1):
        other = position + _below(len(cards) - position, next_word)
        cards[position], cards[other] = cards[other], cards[position]
    return tuple(cards)


@lru_cache(maxsize=4)  # a saved game is dealt again each time that it is checked or restored
def numbered_deck(deal: int, shuffle: int = 0, deck: tuple[Card, ...] = DECK) -> tuple[Card, ...]:
    """The deck of a numbered deal. `shuffle` counts the rounds or hands within it, from 0."""
    return _shuffled(deck, _split_mix(shuffle << 32 | deal).__next__)


def numbered_order(deal: int, shuffle: int, names: Iterable[str]) -> list[str]:
    """Shuffle names for a numbered deal. Adding a name leaves the order of the others as it was."""
    seed = next(_split_mix(shuffle << 32 | deal))
    return sorted(
        names, key=lambda name: next(_split_mix(seed ^ int.from_bytes(name.encode()) % _LARGE_PRIME))
    )


def entropy_deck(deck: Sequence[Card] = DECK) -> tuple[Card, ...]:
    """A shuffle that takes fresh system entropy for every card, so that every order can occur."""
    return _shuffled(deck, _entropy_word)


def fresh_deal() -> int:
    return FIRST_DEAL + _below(LAST_FRESH_DEAL, _entropy_word)


def stacked(top: Sequence[Card], deck: Sequence[Card]) -> tuple[Card, ...]:
    """`deck` with the cards of `top` moved to the front, in order."""
    return (*top, *(card for card in deck if card not in top))

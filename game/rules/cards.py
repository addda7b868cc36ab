"""Cards, and reading them as people type them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from game.rules.errors import CardError

# 4 * rank + suit, so that the advisors can index their look-ups with a card. Rank 0 is the two, 12 the ace.
Card: TypeAlias = int

RANKS = "23456789TJQKA"
SUITS = "cdhs"
TEN, JACK, QUEEN, KING, ACE = range(8, 13)
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
JOKER: Card = 52
DECK: tuple[Card, ...] = tuple(range(52))

SUIT_MARKS = "♣♦♥♠"
TYPED_SUIT_MARKS = SUIT_MARKS + "♧♢♡♤"

_NAMES = (*(rank + suit for rank in RANKS for suit in SUITS), "Jk")
_BY_NAME = {name.lower(): card for card, name in enumerate(_NAMES)} | {"joker": JOKER}
_SUIT_LETTERS = str.maketrans(TYPED_SUIT_MARKS, SUITS * 2)
# Byte-order marks, zero-width characters and the emoji selectors that phones put after a suit.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f"))
_SEPARATORS = dict.fromkeys(map(ord, ",;\"'\u2018\u2019\u201c\u201d"), " ")


def make_card(rank: int, suit: int) -> Card:
    return 4 * rank + suit


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def is_red(card: Card) -> bool:
    return card != JOKER and suit_of(card) in (DIAMONDS, HEARTS)


def card_name(card: Card) -> str:
    """Write a card as the command line and the save file do: `Th`, `Jk`."""
    return _NAMES[card]


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(_NAMES[card] for card in cards)


def rank_label(rank: int) -> str:
    return "10" if rank == TEN else RANKS[rank]


def card_label(card: Card) -> str:
    """Write a card for the command line's answers: `10♥`, `Joker`. Screens use `words.cards`."""
    return "Joker" if card == JOKER else rank_label(rank_of(card)) + SUIT_MARKS[suit_of(card)]


def card_labels(cards: Iterable[Card]) -> str:
    return " ".join(map(card_label, cards)) or "nothing"


def split_words(text: str) -> list[str]:
    """Return the words of a typed list, whatever spaces, commas or quotes stand between them."""
    if not text.isascii():
        import unicodedata

        # NFKC would turn an ellipsis, which editors make of three empty cells, into one word.
        text = unicodedata.normalize("NFKC", text.translate(_INVISIBLE).replace("…", " . . . "))
    return text.translate(_SEPARATORS).split()


def parse_card(word: str) -> Card:
    card = _BY_NAME.get(word.lower().translate(_SUIT_LETTERS).replace("10", "t"))
    if card is None:
        shown = word if len(word) <= 20 else word[:20] + "..."
        raise CardError(f"{shown!r} is not a card: write a rank (2-9, 10, J, Q, K, A) and a suit, as in Qh")
    return card


def check_cards(cards: Iterable[Card], deck: Iterable[Card] = DECK) -> None:
    """Raise unless the cards could all have come from one `deck`."""
    allowed = set(deck)
    seen: set[Card] = set()
    for card in cards:
        if card not in allowed:
            raise CardError(f"{card_name(card)} is not in this game's deck: only Joker Poker has a joker")
        if card in seen:
            raise CardError(f"{card_name(card)} appears twice")
        seen.add(card)


@lru_cache(maxsize=8)  # a saved hand is read back each time that it is kept
def _read_cards(text: str) -> tuple[Card, ...]:
    return tuple(parse_card(word) for word in split_words(text))


def parse_cards(text: str, deck: Iterable[Card] = DECK) -> tuple[Card, ...]:
    cards = _read_cards(text)
    check_cards(cards, deck)
    return cards

"""Dealing hands to order."""

from collections.abc import Iterable, Sequence
from random import Random

from game.rules.cards import ACE, RANKS, SUITS, Card, card_name, make_card, rank_of
from game.rules.circuit.finish import EMPTY
from game.rules.hands import ROYAL_RANKS, STRAIGHTS, Hand, classify

_GROUPS = {
    Hand.PAIR: (2, 1, 1, 1),
    Hand.TWO_PAIR: (2, 2, 1),
    Hand.THREE_OF_A_KIND: (3, 1, 1),
    Hand.FULL_HOUSE: (3, 2),
    Hand.FOUR_OF_A_KIND: (4, 1),
}
_SUITED = (Hand.FLUSH, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)


def written(cards: Iterable[Card | None]) -> str:
    return " ".join(EMPTY if card is None else card_name(card) for card in cards)


def deal_hands(hands: Sequence[Hand], random: Random) -> list[list[Card]]:
    """Deal these hands from one deck, each in the order in which a player would lay it out."""
    while True:
        rows = [_deal_hand(hand, random) for hand in hands]
        cards = [card for row in rows for card in row]
        if len(set(cards)) == len(cards) and list(map(classify, rows)) == list(hands):
            return rows


def _deal_hand(hand: Hand, random: Random) -> list[Card]:
    ranks, suits = range(len(RANKS)), range(len(SUITS))
    if groups := _GROUPS.get(hand):
        chosen = zip(random.sample(ranks, len(groups)), groups, strict=True)
        return [make_card(rank, suit) for rank, size in chosen for suit in random.sample(suits, size)]
    run = ROYAL_RANKS if hand is Hand.ROYAL_FLUSH else random.choice(STRAIGHTS)
    suit = random.choice(suits)
    cards = [
        make_card(rank, suit if hand in _SUITED else random.choice(suits))
        for rank in sorted(random.sample(ranks, 5) if hand is Hand.FLUSH else run)
    ]
    wheel = [rank_of(card) for card in cards] == [0, 1, 2, 3, ACE]
    return [cards[-1], *cards[:-1]] if wheel else cards

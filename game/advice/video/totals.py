"""The summed pay of all five-card hands that contain some given cards.

That total is a term for the cards' ranks, as if no hand were suited, plus what the suited hands add.
Both are looked up by a key that counts the cards of each rank, wild cards being a fourteenth rank.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import RANKS, SUITS, Card, rank_of, suit_of
from game.rules.patterns import Ranks
from game.rules.paytables import PayTable

HAND_SIZE = 5

_WILD_RANK = len(RANKS)
_RANK_KEYS = tuple(1 << 3 * rank for rank in range(_WILD_RANK + 1))  # three bits count each rank


class Totals(NamedTuple):
    wild: tuple[Card, ...]
    by_ranks: dict[int, int]
    # By the set of suits among the natural cards, one bit a suit. Mixed suits add nothing and are left out.
    by_suits: dict[int, dict[int, int]]

    def of_subsets(self, cards: Sequence[Card]) -> list[int]:
        """The total for each subset of `cards`, at the index that has a bit for each of its positions."""
        keys, suits = [0], [0]
        for card in cards:
            rank_key = _RANK_KEYS[_rank(card, self.wild)]
            suit_bit = 0 if card in self.wild else 1 << suit_of(card)
            keys += [key + rank_key for key in keys]
            suits += [seen | suit_bit for seen in suits]
        by_ranks, by_suits = self.by_ranks, self.by_suits
        return [
            by_ranks.get(key, 0) + (by_suits[seen].get(key, 0) if seen in by_suits else 0)
            for key, seen in zip(keys, suits, strict=True)
        ]


@lru_cache(maxsize=2)
def totals_for(table: PayTable) -> Totals:
    def pay(ranks: Ranks, suited: bool) -> int:
        line = table.line_for(ranks, suited or not ranks)
        return line.pay if line else 0

    def ranks_among(cards: Iterable[Card]) -> Ranks:
        return tuple(sorted(_rank(card, table.wild) for card in cards))

    by_ranks = _totals(ranks_among(table.deck), lambda ranks: pay(ranks, False))
    # The suits are alike, and share one table, unless a rank is wild in only some of them.
    suit_decks = [
        ranks_among(card for card in table.deck if card in table.wild or suit_of(card) == suit)
        for suit in range(len(SUITS))
    ]
    gains = {
        deck: _totals(deck, lambda ranks: pay(ranks, True) - pay(ranks, False)) for deck in {*suit_decks}
    }
    by_suits = {1 << suit: gains[deck] for suit, deck in enumerate(suit_decks)}
    # Wild cards alone, or no cards, can still become a flush of any suit.
    wild_keys = [count * _RANK_KEYS[_WILD_RANK] for count in range(HAND_SIZE + 1)]
    by_suits[0] = {key: sum(gains[deck].get(key, 0) for deck in suit_decks) for key in wild_keys}
    return Totals(table.wild, by_ranks, by_suits)


def _rank(card: Card, wild: Sequence[Card]) -> int:
    return _WILD_RANK if card in wild else rank_of(card)


def _totals(deck: Ranks, pay: Callable[[Ranks], int]) -> dict[int, int]:
    """The totals, by key, over the hands of a deck that is given as its ranks. Zeros are left out."""
    supply = Counter(deck)
    layer = {
        hand: paid
        for hand in _hands(supply)
        if (paid := pay(hand[: HAND_SIZE - hand.count(_WILD_RANK)]))  # wild cards sort last
    }
    totals = {}
    for missing in range(1, HAND_SIZE + 2):
        totals.update({sum(map(_RANK_KEYS.__getitem__, ranks)): total for ranks, total in layer.items()})
        layer = _one_card_fewer(layer, supply, missing)
    return totals


def _hands(supply: Counter[int]) -> list[Ranks]:
    hands: list[Ranks] = [()]
    for _ in range(HAND_SIZE):
        hands = [
            (*hand, rank)
            for hand in hands
            for rank in range(hand[-1] if hand else 0, _WILD_RANK + 1)
            if hand.count(rank) < supply[rank]
        ]
    return hands


def _one_card_fewer(layer: dict[Ranks, int], supply: Counter[int], missing: int) -> dict[Ranks, int]:
    """Summing over every next card counts each whole hand once for each of the `missing` cards."""
    sums: dict[Ranks, int] = defaultdict(int)
    for ranks, total in layer.items():
        for rank in set(ranks):
            index = ranks.index(rank)
            fewer = ranks[:index] + ranks[index + 1 :]
            sums[fewer] += total * (supply[rank] - fewer.count(rank))
    return {ranks: total // missing for ranks, total in sums.items()}

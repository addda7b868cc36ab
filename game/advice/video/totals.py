"""The summed pay of all five-card hands that contain some given cards.

That total is a term for the cards' ranks, as if no hand were suited, plus what the suited hands add.
Both are looked up by a key that counts the cards of each rank, wild cards being a fourteenth rank.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

from game.rules.cards import RANKS, SUITS, Card, rank_of, suit_of
from game.rules.patterns import Ranks
from game.rules.paytables import PayTable, first_match
from game.rules.video import HAND_SIZE

WILD_RANK = len(RANKS)
RANK_KEYS = tuple(1 << 3 * rank for rank in range(WILD_RANK + 1))  # three bits count each rank


class Totals(NamedTuple):
    wild: tuple[Card, ...]
    by_ranks: dict[int, int]
    # By the set of suits among the natural cards, one bit a suit. Mixed suits add nothing and are left out.
    by_suits: dict[int, dict[int, int]]

    def of_subsets(self, cards: Sequence[Card]) -> list[int]:
        """Return the total for each subset of `cards`, at the index with a bit for each of its cards."""
        keys, suits = [0], [0]
        for card in cards:
            rank_key = RANK_KEYS[_rank(card, self.wild)]
            suit_bit = 0 if card in self.wild else 1 << suit_of(card)
            keys += [key + rank_key for key in keys]
            suits += [seen | suit_bit for seen in suits]
        by_ranks, by_suits = self.by_ranks, self.by_suits
        return [
            by_ranks.get(key, 0) + (by_suits[seen].get(key, 0) if seen in by_suits else 0)
            for key, seen in zip(keys, suits, strict=True)
        ]


def without_discards(totals: list[int]) -> list[int]:
    """Change the totals of some cards' subsets, so that each leaves out the hands with any other of them."""
    # Inclusion and exclusion, a card at a time: a hold without the card cannot draw it again.
    for without, with_card in _mask_pairs(len(totals)):
        totals[without] -= totals[with_card]
    return totals


@cache
def _mask_pairs(masks: int) -> list[tuple[int, int]]:
    bits = [1 << position for position in range(masks.bit_length() - 1)]
    return [(mask, mask | bit) for bit in bits for mask in range(masks) if not mask & bit]


@lru_cache(maxsize=3)  # a game's pays, their squares for the variance, and its counters for the odds
def totals_for(table: PayTable) -> Totals:
    def ranks_among(cards: Iterable[Card]) -> Ranks:
        return tuple(sorted(_rank(card, table.wild) for card in cards))

    def flush_gains(deck: Ranks) -> dict[int, int]:
        gains = {key: pay - by_ranks.get(key, 0) for key, pay in _pays(table, deck, suited=True)}
        return _summed(gains, deck)

    whole_deck = ranks_among(table.deck)
    by_ranks = _summed(dict(_pays(table, whole_deck, suited=False)), whole_deck)
    # The suits are alike, and share one look-up, unless a rank is wild in only some of them.
    suit_decks = [
        ranks_among(card for card in table.deck if card in table.wild or suit_of(card) == suit)
        for suit in range(len(SUITS))
    ]
    gains = {deck: flush_gains(deck) for deck in set(suit_decks)}
    by_suits = {1 << suit: gains[deck] for suit, deck in enumerate(suit_decks)}
    # Wild cards alone, or no cards, can still become a flush of any suit.
    wild_keys = [count * RANK_KEYS[WILD_RANK] for count in range(HAND_SIZE + 1)]
    by_suits[0] = {key: sum(gains[deck].get(key, 0) for deck in suit_decks) for key in wild_keys}
    return Totals(table.wild, by_ranks, by_suits)


def _rank(card: Card, wild: Sequence[Card]) -> int:
    return WILD_RANK if card in wild else rank_of(card)


def _pays(table: PayTable, deck: Ranks, *, suited: bool) -> Iterator[tuple[int, int]]:
    """List the key and pay of each winning hand of a deck that is given as its ranks.

    Hands with more of a rank than the deck has may be among them: there are no ways to draw those.
    """
    naturals = sorted(set(deck) - {WILD_RANK})
    natural_keys = [RANK_KEYS[rank] for rank in naturals]
    choose = combinations if suited else combinations_with_replacement
    # Five wild cards are suited in any deck.
    lines = [table.possible_lines(different, suited or not different) for different in range(HAND_SIZE + 1)]
    for wilds in range(min(HAND_SIZE, deck.count(WILD_RANK)) + 1):
        size = HAND_SIZE - wilds
        for ranks, keys in zip(choose(naturals, size), choose(natural_keys, size), strict=True):
            if line := first_match(lines[len(set(ranks))], ranks):
                yield sum(keys, wilds * RANK_KEYS[WILD_RANK]), line.pay


def _summed(pays: dict[int, int], deck: Ranks) -> dict[int, int]:
    """Add each hand's pay to every part of it, times the ways to draw the rest, a rank at a time."""
    totals = dict(pays)
    for rank, supply in Counter(deck).items():
        unit = RANK_KEYS[rank]
        draws = [
            [((count - held) * unit, comb(supply - held, count - held)) for held in range(min(count, supply))]
            for count in range(HAND_SIZE + 1)
        ]
        field = 7 * unit
        for key, total in [(key, totals[key]) for key in totals if key & field]:
            for drawn, ways in draws[(key & field) // unit]:
                totals[key - drawn] = totals.get(key - drawn, 0) + total * ways
    return totals

"""What a line scores on average, if chance fills it."""

from functools import lru_cache
from math import comb, prod

from game.advice.solitaire.cardsets import (
    ALL_CLUBS,
    ALL_TWOS,
    ROYAL_RANKS,
    STRAIGHT_RANKS,
    CardSet,
    rank_counts,
)
from game.rules.bits import members
from game.rules.grid import SIDE
from game.rules.hands import Hand

# By how many pairs of a hand's five cards are of one rank. No hand has five such pairs.
_HAND_BY_MATCHES = (
    Hand.NOTHING,
    Hand.PAIR,
    Hand.TWO_PAIR,
    Hand.THREE_OF_A_KIND,
    Hand.FULL_HOUSE,
    Hand.NOTHING,
    Hand.FOUR_OF_A_KIND,
)


def mean_score(points: tuple[int, ...], hand: CardSet, unseen: CardSet) -> float:
    """Return a line's exact mean score when unseen cards fill it at random."""
    needed = SIDE - hand.bit_count()
    ranks = tuple(sorted(zip(_by_rank(hand), _by_rank(unseen), strict=True), reverse=True))
    ways = _ways_by_matches(ranks, needed)
    total = sum(count * points[kind] for count, kind in zip(ways, _HAND_BY_MATCHES, strict=True))
    return (total + _run_and_suit_total(points, hand, unseen)) / comb(unseen.bit_count(), needed)


def _by_rank(cards: CardSet) -> list[int]:
    counts = rank_counts(cards)
    return [counts >> shift & ALL_TWOS for shift in range(0, 52, 4)]


@lru_cache(maxsize=4096)  # a Duel counts the cards on show, and would otherwise keep tens of megabytes
def _ways_by_matches(ranks: tuple[tuple[int, int], ...], needed: int) -> tuple[int, ...]:
    """Count the draws of `needed` cards, by the pairs of equal rank they end in. A rank is (held, unseen)."""
    ways = [0] * len(_HAND_BY_MATCHES)
    if not ranks:
        return (int(needed == 0), *ways[1:])
    held, left = ranks[0]
    for drawn in range(min(left, needed) + 1):
        for matches, count in enumerate(_ways_by_matches(ranks[1:], needed - drawn)):
            if count:
                ways[matches + comb(held + drawn, 2)] += count * comb(left, drawn)
    return tuple(ways)


def _run_and_suit_total(points: tuple[int, ...], hand: CardSet, unseen: CardSet) -> int:
    """Sum the points of all the straights and flushes that the line can become."""
    counts, left = rank_counts(hand), rank_counts(unseen)
    straights = [straight for straight in STRAIGHT_RANKS if straight & counts == counts]
    total = points[Hand.STRAIGHT] * sum(
        prod(left >> shift & ALL_TWOS for shift in members(straight ^ counts)) for straight in straights
    )
    for suit in range(4):
        if hand & ~(ALL_CLUBS << suit):
            continue
        total += points[Hand.FLUSH] * comb((unseen & ALL_CLUBS << suit).bit_count(), SIDE - hand.bit_count())
        for straight in straights:
            if not straight << suit & ~(hand | unseen):
                best = Hand.ROYAL_FLUSH if straight == ROYAL_RANKS else Hand.STRAIGHT_FLUSH
                total += points[best] - points[Hand.FLUSH] - points[Hand.STRAIGHT]
    return total

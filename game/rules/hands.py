"""Poker hands without wild cards."""

from collections.abc import Sequence
from enum import IntEnum

from game.rules.cards import ACE, TEN, Card, rank_of, suit_of


def hand_key(name: str) -> str:
    """Return the key under which a save counts a hand or a pay line, such as `two_pair`."""
    return name.lower().replace(" ", "_")


class Hand(IntEnum):
    NOTHING = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    @property
    def key(self) -> str:
        return hand_key(self.name)

    @property
    def label(self) -> str:
        """The hand's English name, for the command line. Screens use `words.hands`."""
        return self.name.lower().replace("_", " ")


SCORING_HANDS = tuple(sorted(set(Hand) - {Hand.NOTHING}, reverse=True))

ROYAL_RANKS = frozenset(range(TEN, ACE + 1))
# From A 2 3 4 5 up to the royal ranks.
STRAIGHTS = (frozenset({ACE, 0, 1, 2, 3}), *(frozenset(range(low, low + 5)) for low in range(TEN + 1)))

_BY_EQUAL_PAIRS = {
    1: Hand.PAIR,
    2: Hand.TWO_PAIR,
    3: Hand.THREE_OF_A_KIND,
    4: Hand.FULL_HOUSE,
    6: Hand.FOUR_OF_A_KIND,
}


def by_points(points: Sequence[int]) -> list[Hand]:
    """Return the scoring hands, the one worth the most first. `points` is indexed by Hand."""
    return sorted(SCORING_HANDS, key=lambda hand: -points[hand])


def classify(cards: Sequence[Card]) -> Hand:
    """Return the hand that up to five cards hold. Straights and flushes take all five."""
    ranks = [rank_of(card) for card in cards]
    distinct = frozenset(ranks)
    if len(distinct) < len(ranks):
        return _BY_EQUAL_PAIRS[(sum(map(ranks.count, ranks)) - len(ranks)) // 2]
    if len(ranks) < 5:
        return Hand.NOTHING
    flush = len({suit_of(card) for card in cards}) == 1
    if distinct not in STRAIGHTS:
        return Hand.FLUSH if flush else Hand.NOTHING
    if not flush:
        return Hand.STRAIGHT
    return Hand.ROYAL_FLUSH if distinct == ROYAL_RANKS else Hand.STRAIGHT_FLUSH


def making_positions(cards: Sequence[Card]) -> tuple[int, ...]:
    """Return the positions of just the cards that make the hand."""
    ranks = [rank_of(card) for card in cards]
    matched = tuple(position for position, rank in enumerate(ranks) if ranks.count(rank) > 1)
    return matched or (tuple(range(len(cards))) if classify(cards) else ())

"""What one line holds, and what the unseen cards can still make of it."""

from functools import cache
from typing import NamedTuple

from game.advice.solitaire import layout
from game.advice.solitaire.cardsets import (
    ALL_CLUBS,
    ALL_TWOS,
    ROYAL_RANKS,
    STRAIGHT_RANKS,
    CardSet,
    rank_counts,
)
from game.rules.bits import members
from game.rules.cards import ACE, RANKS, make_card, rank_of
from game.rules.grid import SIDE
from game.rules.hands import Hand, classify

_PAIRED_SHAPES = {
    (2,): layout.AA,
    (1, 2): layout.AAB,
    (3,): layout.AAA,
    (1, 1, 2): layout.AABC,
    (2, 2): layout.AABB,
    (1, 3): layout.AAAB,
    (4,): layout.AAAA,
}
_WHEEL_RANKS = STRAIGHT_RANKS[0]


class _Straight(NamedTuple):
    """One straight that a line's ranks fit into."""

    missing: tuple[int, ...]
    missing_clubs: CardSet
    worth: int


class _Holding(NamedTuple):
    """What follows from a line's ranks alone."""

    size: int
    number: int
    same_rank: CardSet
    repeated: CardSet
    paired_shape: int
    theme: int
    straights: tuple[_Straight, ...]


class Prospect(NamedTuple):
    shape: int
    theme: int
    wanted: CardSet  # the unseen cards that advance its main draw
    holding: int
    # Each of these is a place in a line's block of weights.
    rank_outs: int
    suit_outs: int = 0
    straight_ways: int = 0
    straight_outs: int = 0
    straight_flushes: int = 0


def _theme(ranks: list[int], repeated: list[int]) -> int:
    if repeated:
        return layout.REPEATED_RANK + repeated[0]
    if len(ranks) < 2:
        return layout.LONE_RANK + sum(ranks)
    ace_is_low = ranks[-1] == ACE and 1 << 4 * ranks[0] & _WHEEL_RANKS
    return layout.STRAIGHT_FOOT + (ACE if ace_is_low else ranks[0])


def _straights_around(clubs: CardSet) -> tuple[_Straight, ...]:
    return tuple(
        _Straight(
            tuple(map(rank_of, members(straight ^ clubs))),
            straight ^ clubs,
            layout.ROYAL_WORTH if straight == ROYAL_RANKS else 1,
        )
        for straight in STRAIGHT_RANKS
        if straight & clubs == clubs
    )


@cache  # There are 2,380 ways to hold up to four ranks.
def _holding(counts: int) -> _Holding:
    held = {rank: count for rank in range(len(RANKS)) if (count := counts >> 4 * rank & ALL_TWOS)}
    repeated = [rank for rank, count in held.items() if count > 1]
    clubs = sum(1 << 4 * rank for rank in held)
    size = sum(held.values())
    return _Holding(
        size=size,
        number=layout.holding_numbers()[4 * clubs + size - len(held)],
        same_rank=clubs * ALL_TWOS,
        repeated=sum(ALL_TWOS << 4 * rank for rank in repeated),
        paired_shape=_PAIRED_SHAPES[tuple(sorted(held.values()))] if repeated else layout.EMPTY,
        theme=_theme(list(held), repeated),
        straights=() if repeated or not held else _straights_around(clubs),
    )


@cache  # There are 6,175 ways to hold five ranks.
def _hand_by_rank(counts: int) -> Hand:
    ranks = [rank for rank in range(len(RANKS)) for _ in range(counts >> 4 * rank & ALL_TWOS)]
    return classify([make_card(rank, position % 4) for position, rank in enumerate(ranks)])


def finished_hand(hand: CardSet) -> Hand:
    if hand & ALL_CLUBS << (hand.bit_length() - 1 & 3) == hand:
        return classify(members(hand))
    return _hand_by_rank(rank_counts(hand))


class Outlook:
    """Describes unfinished lines, given the cards that may still come."""

    def __init__(self, points: tuple[int, ...], unseen: CardSet) -> None:
        self._flushes_first = points[Hand.FLUSH] > points[Hand.STRAIGHT]
        self._unseen = unseen
        counts = rank_counts(unseen)
        self._left = [counts >> 4 * rank & ALL_TWOS for rank in range(len(RANKS))]
        self._ways_grades = layout.ways_grades()

    def prospect(self, hand: CardSet) -> Prospect:
        holding = _holding(rank_counts(hand))
        if holding.repeated:
            return self._paired(holding)
        if hand:
            return self._drawing(hand, holding)
        return Prospect(layout.EMPTY, layout.NO_THEME, 0, holding.number, 0)

    def _paired(self, holding: _Holding) -> Prospect:
        wanted = self._unseen & holding.same_rank
        repeat_outs = (wanted & holding.repeated).bit_count()
        other_outs = wanted.bit_count() - repeat_outs
        if holding.paired_shape == layout.AABB:
            outs = repeat_outs
        elif holding.paired_shape == layout.AABC:
            outs = 5 * repeat_outs + other_outs * 2 // 3
        else:
            outs = 5 * repeat_outs + other_outs
        return Prospect(holding.paired_shape, holding.theme, wanted, holding.number, outs)

    def _drawing(self, hand: CardSet, holding: _Holding) -> Prospect:
        size, number, same_rank, _, _, theme, straights = holding
        unseen = self._unseen
        suit = hand.bit_length() - 1 & 3
        suited = unseen >> suit & ALL_CLUBS if hand & ALL_CLUBS << suit == hand else 0
        suit_outs = suited.bit_count()
        if suit_outs < SIDE - size:
            suit_outs = 0
        ways, alive, fillers, straight_flushes = self._straights(straights, suited)
        wanted = unseen & same_rank
        rank_outs = wanted.bit_count()
        if size == 1:
            shape = layout.SINGLE
        else:
            draw = (layout.STRAIGHT_DRAW if ways else 0) + (layout.FLUSH_DRAW if suit_outs else 0)
            draw = layout.STRAIGHT_FLUSH_DRAW if straight_flushes else draw
            shape = layout.DRAW + (size - 2) * layout.DRAWS + draw
            theme = theme if ways else layout.NO_THEME
            if suit_outs and (self._flushes_first or not ways):
                wanted = suited << suit
            elif ways:
                wanted = fillers
        straight_outs = alive * layout.OUT_GRADES + min(
            fillers.bit_count() // (SIDE - size), layout.OUT_GRADES - 1
        )
        ways_grade = self._ways_grades[ways]
        return Prospect(
            shape, theme, wanted, number, rank_outs, suit_outs, ways_grade, straight_outs, straight_flushes
        )

    def _straights(self, straights: tuple[_Straight, ...], suited: CardSet) -> tuple[int, int, CardSet, int]:
        """Return four things about the straights that a line can still make.

        They are the ways to finish one, how many are possible, the cards that they lack, and how many could
        be straight flushes.
        """
        left = self._left
        ways = alive = needed = straight_flushes = 0
        for missing, missing_clubs, worth in straights:
            product = 1
            for rank in missing:
                product *= left[rank]
            if product:
                ways += product
                alive += 1
                needed |= missing_clubs
                if suited & missing_clubs == missing_clubs:
                    straight_flushes += worth
        return ways, alive, self._unseen & needed * ALL_TWOS, straight_flushes

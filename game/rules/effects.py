"""What a card does to one line: the hand that it makes or builds toward, or the draw that it spoils."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from math import comb, prod
from typing import NamedTuple

from game.rules.cards import Card, rank_of, suit_of
from game.rules.grid import SIDE, Grid, Line
from game.rules.hands import STRAIGHTS, Hand, classify, making_positions

_FEWEST_IN_A_DRAW = 2


class Change(Enum):
    FILLS = auto()  # finishes the line, and betters its hand
    MAKES = auto()  # betters the hand of a line that has room left
    BUILDS = auto()  # adds to a straight or a flush that can still be made
    NARROWS = auto()  # leaves a straight possible, but with at most half of its outs
    SPOILS = auto()  # ends a line's chance of a hand
    CROWDS = auto()  # takes a place beside cards of one rank, of which more are unseen
    CLASHES = auto()  # joins a lone card with which it can share no straight


class Effect(NamedTuple):
    change: Change
    line: Line
    hand: Hand  # the one that is made, or drawn to
    cards: tuple[Card, ...]  # the hand or the draw, or the two cards that clash
    outs: int = 0  # the unseen cards that could be part of the hand drawn to


class _Draw(NamedTuple):
    """A hand that a line can still become."""

    hand: Hand
    ways: int  # roughly how many sets of unseen cards finish it, to tell the likelier of two draws
    outs: int


def benefit(
    points: Sequence[int], grid: Grid, line: Line, card: Card, unseen: Sequence[Card]
) -> Effect | None:
    """Return the good that `card` would do in a line, if there is any to name."""
    held = _held(grid, line)
    cards = (*held, card)
    if (hand := classify(cards)) > classify(held):
        return Effect(Change.FILLS if len(cards) == SIDE else Change.MAKES, line, hand, _making(cards))
    draws = [] if hand or len(cards) == SIDE else list(_draws(cards, unseen))
    if draw := _richest(points, draws):
        return Effect(Change.BUILDS, line, draw.hand, cards, draw.outs)
    return None


def harm(points: Sequence[int], grid: Grid, line: Line, card: Card, unseen: Sequence[Card]) -> Effect | None:
    """Return the harm that `card` would do in a line, if there is any to name."""
    held = _held(grid, line)
    cards = (*held, card)
    before = list(_draws(held, unseen))
    if len(cards) == SIDE:
        lost = [draw for draw in before if points[draw.hand] > points[classify(cards)]]
        draw = _richest(points, lost)
        return draw and Effect(Change.SPOILS, line, draw.hand, held, draw.outs)
    if classify(cards) > classify(held) > Hand.NOTHING:
        return None
    after = {draw.hand: draw.outs for draw in _draws(cards, unseen)}
    if draw := _richest(points, [draw for draw in before if draw.hand not in after]):
        return Effect(Change.SPOILS, line, draw.hand, held, draw.outs)
    for hand, _, outs in before:
        if hand is Hand.STRAIGHT and 2 * after[hand] <= outs:
            return Effect(Change.NARROWS, line, hand, held, outs)
        if hand in (Hand.THREE_OF_A_KIND, Hand.FOUR_OF_A_KIND):
            return Effect(Change.CROWDS, line, hand, _making(held), outs)
    if len(held) == 1 and not any(set(map(rank_of, cards)) <= straight for straight in STRAIGHTS):
        return Effect(Change.CLASHES, line, Hand.STRAIGHT, cards)
    return None


def _making(cards: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(cards[position] for position in making_positions(cards))


def _held(grid: Grid, line: Line) -> tuple[Card, ...]:
    return tuple(card for cell in line if (card := grid[cell]) is not None)


def _richest(points: Sequence[int], draws: Sequence[_Draw]) -> _Draw | None:
    return max(draws, key=lambda draw: draw.ways * points[draw.hand], default=None)


def _draws(cards: Sequence[Card], unseen: Sequence[Card]) -> Iterator[_Draw]:
    """List the hands that two to four cards are a start on, and that the unseen cards can finish."""
    if len(cards) < _FEWEST_IN_A_DRAW:
        return
    if classify(cards):
        yield from _matching_draws(cards, unseen)
        return
    yield from _straight_draw(Hand.STRAIGHT, cards, unseen)
    if len(set(map(suit_of, cards))) == 1:
        suited = [card for card in unseen if suit_of(card) == suit_of(cards[0])]
        if ways := comb(len(suited), SIDE - len(cards)):
            yield _Draw(Hand.FLUSH, ways, len(suited))
        yield from _straight_draw(Hand.STRAIGHT_FLUSH, cards, suited)


def _straight_draw(hand: Hand, cards: Sequence[Card], unseen: Sequence[Card]) -> Iterator[_Draw]:
    ranks, left = set(map(rank_of, cards)), list(map(rank_of, unseen))
    gaps = [straight - ranks for straight in STRAIGHTS if ranks <= straight <= ranks.union(left)]
    if gaps:
        ways = sum(prod(map(left.count, gap)) for gap in gaps)
        yield _Draw(hand, ways, sum(any(rank in gap for gap in gaps) for rank in left))


def _matching_draws(cards: Sequence[Card], unseen: Sequence[Card]) -> Iterator[_Draw]:
    """List the better hands that cards with a pair among them can make with their own ranks."""
    ranks, left, room = list(map(rank_of, cards)), list(map(rank_of, unseen)), SIDE - len(cards)
    most, *others = sorted(set(ranks), key=ranks.count, reverse=True)
    if len(others) == 1:
        splits = ({most: 3, others[0]: 2}, {most: 2, others[0]: 3})
        wants = [{rank: count - ranks.count(rank) for rank, count in split.items()} for split in splits]
        ways, wanted = 0, set[int]()
        for want in (want for want in wants if min(want.values()) >= 0):
            if count := prod(comb(left.count(rank), more) for rank, more in want.items()):
                ways += count
                wanted |= {rank for rank, more in want.items() if more}
        if ways:
            yield _Draw(Hand.FULL_HOUSE, ways, sum(map(left.count, wanted)))
    for hand, size in ((Hand.THREE_OF_A_KIND, 3), (Hand.FOUR_OF_A_KIND, 4)):
        more = size - ranks.count(most)
        if 0 < more <= min(room, left.count(most)) and classify(cards) is not Hand.TWO_PAIR:
            yield _Draw(hand, comb(left.count(most), more), left.count(most))

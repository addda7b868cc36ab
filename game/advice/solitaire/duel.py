"""The computer in a Duel. It is given the grid and the card in hand, never the deck."""

import random

from game.advice.solitaire.cardsets import ALL_CARDS, CardSet
from game.advice.solitaire.odds import mean_score
from game.rules.bits import bit_set
from game.rules.cards import Card
from game.rules.grid import SIDE, Cell, Grid, empty_cells
from game.rules.hands import Hand
from game.rules.scoring import AMERICAN
from game.rules.solitaire.duel import Side

# What each hand is worth toward a win. Most games are decided by a few points, so great hands count less.
_WORTH = (0, 2, 5, 9, 12, 14, 16, 20, 22, 22)
_DRAWS = (Hand.STRAIGHT, Hand.FLUSH, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)
# By the cards in a line: how far a draw is trusted, in per cent, since the other side can spoil it.
_TRUST = (0, 0, 30, 55, 80, 100)
_WORTH_BY_CARDS = [
    tuple(_WORTH[hand] * (trust if hand in _DRAWS else 100) for hand in Hand) for trust in _TRUST
]
_CROWDING = 6  # makes the other side's fuller lines the ones to fill, before it can build on them
_SLIPS = 0.48  # the share of the gentle computer's cards that go to any empty cell


def best_cell(grid: Grid, card: Card, side: Side) -> Cell:
    """Return the cell where the card adds most to this side's line, less what it adds to the other's."""
    unseen, gains = ALL_CARDS ^ bit_set((*grid, card)), dict.fromkeys(empty_cells(grid), 0.0)
    for line in AMERICAN.lines:
        hand = bit_set(grid[cell] for cell in line)
        if hand.bit_count() < SIDE:
            own = line in side.lines
            gain = _worth(hand | 1 << card, unseen, own) - _worth(hand, unseen, own)
            for cell in gains.keys() & line:
                gains[cell] += gain if own else -gain
    return max(gains, key=gains.__getitem__)


def gentle_cell(grid: Grid, card: Card, side: Side) -> Cell:
    """Return the best cell or, now and then, any. The same position always gets the same answer."""
    chance = random.Random(bit_set((*grid, card)))
    return chance.choice(empty_cells(grid)) if chance.random() < _SLIPS else best_cell(grid, card, side)


def _worth(hand: CardSet, unseen: CardSet, own: bool) -> float:
    """Return what a line is worth to the side that it belongs to, in hundredths of a point."""
    cards = hand.bit_count()
    return mean_score(_WORTH_BY_CARDS[cards], hand, unseen) - (0 if own else _CROWDING * (SIDE - cards) ** 2)

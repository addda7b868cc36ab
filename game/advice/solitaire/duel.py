"""The computer in a Duel. It is given the grid and the card in hand, never the deck."""

import random

from game.advice.bits import bit_set
from game.advice.solitaire.cardsets import ALL_CARDS, CardSet
from game.advice.solitaire.odds import mean_score
from game.rules.cards import Card
from game.rules.grid import SIDE, Cell, Grid, empty_cells
from game.rules.scoring import AMERICAN
from game.rules.solitaire.duel import Side

_SLIPS = 0.5  # the share of the gentle computer's cards that go to any empty cell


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
    return mean_score(AMERICAN.points, hand, unseen)

"""Waste and Reserve: whether a card is worth a cell, or should be put aside for a better one."""

from collections.abc import Sequence
from math import fsum

from game.advice.solitaire.cardsets import ALL_CARDS
from game.advice.solitaire.search import advise, card_values
from game.rules.bits import bit_set, members
from game.rules.cards import Card
from game.rules.grid import Grid
from game.rules.scoring import ScoreTable
from game.rules.solitaire import Move
from game.rules.solitaire.reserve import PILE, RESERVE
from game.rules.solitaire.waste import DISCARD, DISCARDS

# The American points that each number of chances to put a card aside would add to an endless game.
# A game with HALF_WORTH cells to fill gets half of that.
WORTH = (0, 8.5, 15.8, 22.5, 28.5, 34)
HALF_WORTH = 2.3


def waste_move(table: ScoreTable, grid: Grid, card: Card, thrown: Sequence[Card]) -> Move:
    if chances := DISCARDS - len(thrown):
        unseen = ALL_CARDS ^ bit_set((*grid, card, *thrown))
        value, *others = card_values(table, grid, [card, *members(unseen)], unseen)
        if value < _least_worth_placing(others, grid.count(None), chances):
            return DISCARD
    return Move("place", (advise(table, grid, card, thrown).cell,))


def reserve_move(table: ScoreTable, grid: Grid, card: Card, pile: Sequence[Card]) -> Move:
    """Choose a move in Reserve. The pile's top card is judged as if just dealt, and the better goes first."""
    unseen = ALL_CARDS ^ bit_set((*grid, card, *pile))
    empty, chances = grid.count(None), PILE - len(pile)
    value, *others = card_values(table, grid, [card, *members(unseen)], unseen)
    unwanted = chances > 0 and value < _least_worth_placing(others, empty, chances)
    if pile:
        [top] = card_values(table, grid, pile[-1:], unseen)
        least = _least_worth_placing(others, empty, chances + 1)
        if (top >= least and (unwanted or top >= value)) or (empty == 1 and not chances and top > value):
            return Move("take", (advise(table, grid, pile[-1], (card, *pile[:-1])).cell,))
    return RESERVE if unwanted else Move("place", (advise(table, grid, card, pile).cell,))


def _least_worth_placing(values: Sequence[float], empty: int, chances: int) -> float:
    """Return what a card must be worth to match waiting for another, whose worth is one of `values`."""
    later = [worth * (empty - 1) / (empty - 1 + HALF_WORTH) for worth in WORTH]
    waiting = 0.0
    for left in range(chances):
        waiting = fsum(max(value + later[left], waiting) for value in values) / len(values)
    return waiting - later[chances]

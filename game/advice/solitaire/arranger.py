"""Shuffle: a good arrangement of 25 cards, and the switches that lead there. A better one may exist."""

from itertools import combinations, permutations
from operator import getitem

from game.advice.solitaire.annealing import anneal
from game.advice.solitaire.geometry import TRANSPOSED
from game.background.pacing import give_way
from game.background.work import Work, finished
from game.rules.cards import Card
from game.rules.grid import CELLS, SIDE, Cell, Grid, switched
from game.rules.scoring import ScoreTable, score_grid
from game.rules.solitaire import Move
from game.rules.solitaire.shuffle import DONE

_last_arranged: dict[tuple[ScoreTable, frozenset[Card]], Grid] = {}  # only the latest is kept


def arranging(table: ScoreTable, grid: Grid) -> Work[Grid]:
    """Find the grid to aim for. It depends on the cards and not on where they lie, so hints agree."""
    cards = frozenset(card for card in grid if card is not None)
    if (goal := _last_arranged.get((table, cards))) is None:
        goal = yield from anneal(table, sorted(cards))
        _last_arranged.clear()
        _last_arranged[table, cards] = goal
    return goal


def shuffle_move(table: ScoreTable, grid: Grid) -> Move:
    """Return a step towards the arrangement or, from a grid as good as that, any switch that gains."""
    goal = finished(arranging(table, grid))
    score = score_grid(table, grid)
    if score < score_grid(table, goal):
        goal = _nearest_form(goal, grid)
        switches = [(cell, grid.index(card)) for cell, card in enumerate(goal) if card != grid[cell]]
        return Move("switch", max(switches, key=lambda cells: _score_after(table, grid, cells)))
    best = max(combinations(range(CELLS), 2), key=lambda cells: _score_after(table, grid, cells))
    return Move("switch", best) if _score_after(table, grid, best) > score else DONE


def _score_after(table: ScoreTable, grid: Grid, cells: tuple[Cell, Cell]) -> int:
    give_way()
    return score_grid(table, switched(grid, *cells))


def _nearest_form(goal: Grid, grid: Grid) -> Grid:
    """Return the form of the goal that leaves the most cards of `grid` where they are.

    The goal scores the same transposed, or with its rows or columns in any order.
    """
    orders = list(permutations(range(SIDE)))
    most, nearest = -1, goal
    for form in (goal, tuple(goal[cell] for cell in TRANSPOSED)):
        homes = [divmod(form.index(card), SIDE) for card in grid]
        for rows in orders:
            give_way()
            # How many cards would stay, were each column of the grid to become each of the form's.
            stay = [[0] * SIDE for _ in range(SIDE)]
            for cell, (row, column) in enumerate(homes):
                stay[cell % SIDE][column] += rows[cell // SIDE] == row
            kept, columns = max((sum(map(getitem, stay, order)), order) for order in orders)
            if kept > most:
                most, nearest = kept, tuple(form[row * SIDE + column] for row in rows for column in columns)
    return nearest

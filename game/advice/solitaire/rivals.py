"""How the six rivals play. Each sees only its grid and the card, and all but the last have a habit."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import combinations

from game.advice.solitaire.cardsets import ALL_CARDS, CardSet
from game.advice.solitaire.odds import mean_score
from game.advice.solitaire.search import advise, appraise, check_position
from game.rules.bits import bit_set, members
from game.rules.cards import Card, rank_of
from game.rules.grid import COLUMNS, ROWS, SIDE, Cell, Grid, Line, with_card
from game.rules.hands import Hand
from game.rules.scoring import ScoreTable, score_lines


def rival_cell(number: int, table: ScoreTable, grid: Grid, card: Card) -> Cell:
    """Return the cell that a rival chooses. Rivals count from 1, the weakest."""
    check_position(grid, card)
    return _HABITS[number - 1](table, grid, card)


def _sees_only_pairs(table: ScoreTable, grid: Grid, card: Card) -> Cell:
    """Put the card with others of its rank, or else in the first empty cell."""

    def pairs(hand: CardSet) -> int:
        return sum(rank_of(one) == rank_of(other) for one, other in combinations(members(hand), 2))

    return _best_cell(pairs, ROWS + COLUMNS, grid, card)


def _chases_flushes(table: ScoreTable, grid: Grid, card: Card) -> Cell:
    return _best_cell(
        partial(_mean_alone, _biased_points(table, {Hand.FLUSH: 7000})), table.lines, grid, card
    )


def _plays_safe(table: ScoreTable, grid: Grid, card: Card) -> Cell:
    """Choose a cell with straights and flushes undervalued, and the diagonals ignored."""
    draws = (Hand.STRAIGHT, Hand.FLUSH, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)
    points = _biased_points(table, dict.fromkeys(draws, 33))
    return _best_cell(partial(_mean_alone, points), ROWS + COLUMNS, grid, card)


def _loves_a_draw(table: ScoreTable, grid: Grid, card: Card) -> Cell:
    points = _biased_points(table, {Hand.STRAIGHT: 800, Hand.FLUSH: 800})
    return _best_cell(partial(_mean_alone, points), table.lines, grid, card)


def _cannot_wait(table: ScoreTable, grid: Grid, card: Card) -> Cell:
    """Choose the advisor's cell, unless the card can finish a line as three of a kind or better."""

    def banks(cell: Cell) -> bool:
        lines = score_lines(table, with_card(grid, cell, card))
        return any(
            line.finished and cell in line.line and line.hand >= Hand.THREE_OF_A_KIND for line in lines
        )

    advice, losses = appraise(table, grid, card)
    return min(filter(banks, losses), key=losses.__getitem__, default=advice.cell)


def _plays_best(table: ScoreTable, grid: Grid, card: Card) -> Cell:
    return advise(table, grid, card).cell


_HABITS = (_sees_only_pairs, _chases_flushes, _plays_safe, _loves_a_draw, _cannot_wait, _plays_best)


def _biased_points(table: ScoreTable, percents: Mapping[Hand, int]) -> tuple[int, ...]:
    """Return the score table's points, with some hands scaled as a rival sees them."""
    return tuple(table.points[hand] * percents.get(hand, 100) for hand in Hand)


def _mean_alone(points: tuple[int, ...], hand: CardSet) -> float:
    """Return a line's worth to someone who does not count the cards in the other lines."""
    return mean_score(points, hand, ALL_CARDS ^ hand)


def _best_cell(worth: Callable[[CardSet], float], lines: Iterable[Line], grid: Grid, card: Card) -> Cell:
    """Return the first of the cells where the card adds most to the lines' worth."""
    gains = {cell: 0.0 for cell, held in enumerate(grid) if held is None}
    for line in lines:
        hand = bit_set(grid[cell] for cell in line)
        if hand.bit_count() < SIDE:
            gain = worth(hand | 1 << card) - worth(hand)
            for cell in gains.keys() & line:
                gains[cell] += gain
    return max(gains, key=gains.__getitem__)

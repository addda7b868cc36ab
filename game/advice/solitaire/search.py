"""Choosing a cell: the learned values, and a look at every next card when the best cells are close."""

from collections.abc import Sequence
from typing import NamedTuple

from game.advice.solitaire.board import Board
from game.advice.solitaire.cardsets import ALL_CARDS, CardSet
from game.advice.solitaire.endgame import EXACT_CARDS, each_exact_value, exact_values
from game.advice.solitaire.geometry import TRANSPOSED, geometry_of
from game.advice.solitaire.layout import LEARNED_TURNS
from game.advice.solitaire.values import Valuer
from game.advice.solitaire.weights import Model, load
from game.background.pacing import give_way
from game.background.work import Work, finished
from game.rules.bits import bit_set, members
from game.rules.cards import Card, check_cards
from game.rules.errors import IllegalMoveError
from game.rules.grid import CELLS, Cell, Grid
from game.rules.hands import Hand
from game.rules.scoring import ScoreTable

# At most this many cells get the closer look, all within a margin of the best, in points.
SHORTLIST = 3
MARGINS = {"classic": 4.0, "american": 0.45, "english": 0.15}
# Before this turn the closer look takes the longest, and seldom finds anything.
FIRST_SEARCHED_TURN = 4
# The transposed grid must look better by this share of a pair's points. A smaller lead is mostly error,
# and following it changes plans for nothing.
CLEAR_LEAD = 0.6


class Advice(NamedTuple):
    cell: Cell
    expected: float  # the final score that is expected


class Appraisal(NamedTuple):
    advice: Advice
    losses: dict[Cell, float]  # for every empty cell, the expected points it gives up against the advice


class View(NamedTuple):
    """The grid as it is, or transposed."""

    board: Board
    cells: Sequence[Cell]  # where each cell of the grid is on the board
    values: dict[Cell, int]  # by the grid's empty cells, in the model's units


def advise(table: ScoreTable, grid: Grid, card: Card, aside: Sequence[Card] = ()) -> Advice:
    """Choose a cell for `card`. `aside` holds any other cards that have been seen, and so cannot come."""
    return appraise(table, grid, card, aside).advice


def appraise(table: ScoreTable, grid: Grid, card: Card, aside: Sequence[Card] = ()) -> Appraisal:
    return finished(appraising(table, grid, card, aside))


def appraising(table: ScoreTable, grid: Grid, card: Card, aside: Sequence[Card] = ()) -> Work[Appraisal]:
    """Do what `appraise` does, in short slices."""
    check_position(grid, card)
    unseen = ALL_CARDS ^ bit_set((*grid, card, *aside))
    if grid.count(None) <= EXACT_CARDS:
        board, values = Board.of(geometry_of(table.lines), grid), {}
        for cell, value in each_exact_value(table.points, board, card, unseen):
            values[cell] = value
            yield 0.0
        best = max(values, key=values.__getitem__)
        return Appraisal(Advice(best, values[best]), {cell: values[best] - values[cell] for cell in values})
    return (yield from _search(table, grid, card, unseen))


def views(table: ScoreTable, grid: Grid, card: Card, unseen: CardSet) -> list[View]:
    """Return both views of the grid, with the one to play by first.

    The weights give rows and columns different jobs, and a person may have built either way round.
    """
    model, geometry = load(table), geometry_of(table.lines)
    valuer = Valuer(model, unseen, CELLS - grid.count(None))

    def view(cells: Sequence[Cell]) -> View:
        give_way()
        board = Board.of(geometry, tuple(grid[cell] for cell in cells))
        values = valuer.cell_values(board, card)
        return View(board, cells, dict(sorted((cells[cell], value) for cell, value in values.items())))

    upright, turned = view(range(CELLS)), view(TRANSPOSED)
    lead = (max(turned.values.values()) - max(upright.values.values())) / model.units
    return [turned, upright] if lead > CLEAR_LEAD * table.points[Hand.PAIR] else [upright, turned]


def card_values(table: ScoreTable, grid: Grid, cards: Sequence[Card], unseen: CardSet) -> list[float]:
    """Return, for each of the cards, the final score expected if it came now and went to its best cell."""
    model, turn = load(table), CELLS - grid.count(None)
    if turn >= LEARNED_TURNS:
        board = Board.of(geometry_of(table.lines), grid)
        return [
            max(exact_values(table.points, board, card, unseen & ~(1 << card)).values()) for card in cards
        ]
    board = views(table, grid, cards[0], unseen)[0].board
    return [_best_value(model, board, card, unseen & ~(1 << card)) / model.units for card in cards]


def _best_value(model: Model, board: Board, card: Card, unseen: CardSet) -> int:
    give_way()
    return max(Valuer(model, unseen, CELLS - len(board.empty)).cell_values(board, card).values())


def check_position(grid: Grid, card: Card) -> None:
    if len(grid) != CELLS:
        raise IllegalMoveError(f"a grid has {CELLS} cells, not {len(grid)}")
    if None not in grid:
        raise IllegalMoveError("the grid is full, so the card has nowhere to go")
    check_cards(held for held in (*grid, card) if held is not None)


def _search(table: ScoreTable, grid: Grid, card: Card, unseen: CardSet) -> Work[Appraisal]:
    model = load(table)
    view, other = views(table, grid, card, unseen)
    # Cells that are alike by symmetry have the same value, so a value stands for all of its cells.
    cells: dict[int, Cell] = {}
    for cell, value in view.values.items():
        cells.setdefault(value, cell)
    ranked = sorted(cells, reverse=True)
    close = [value for value in ranked[:SHORTLIST] if value >= ranked[0] - MARGINS[table.mode] * model.units]
    expected = {ranked[0]: ranked[0] / model.units}
    if len(close) > 1 and CELLS - len(view.values) >= FIRST_SEARCHED_TURN:
        boards = [view.board.place(view.cells[cells[value]], card) for value in close]
        expected = dict(zip(close, (yield from _look_ahead(model, boards, unseen)), strict=True))
    best = max(expected, key=expected.__getitem__)

    def loss(value: int) -> float:
        return expected[best] - expected[value] if value in expected else max(0, best - value) / model.units

    # A placement's loss is the smaller of its losses in the two views.
    losses = {cell: min(loss(value), loss(other.values[cell])) for cell, value in view.values.items()}
    return Appraisal(Advice(cells[best], expected[best]), losses)


def _look_ahead(model: Model, boards: list[Board], unseen: CardSet) -> Work[list[float]]:
    """Return each board's mean value, in points, once the next card has gone to its best cell."""
    turn = CELLS - len(boards[0].empty)
    totals = [0] * len(boards)
    for card in members(unseen):
        valuer = Valuer(model, unseen ^ 1 << card, turn)
        for number, board in enumerate(boards):
            give_way()
            totals[number] += max(valuer.cell_values(board, card).values())
        yield 0.0
    return [total / (unseen.bit_count() * model.units) for total in totals]

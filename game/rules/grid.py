"""The 5x5 grid of cards, and its lines."""

from typing import TypeAlias

from game.rules.cards import Card

Cell: TypeAlias = int
Line: TypeAlias = tuple[Cell, ...]
Grid: TypeAlias = tuple[Card | None, ...]

SIDE = 5
CELLS = SIDE * SIDE
EMPTY_GRID: Grid = (None,) * CELLS
ROWS: tuple[Line, ...] = tuple(tuple(range(row * SIDE, (row + 1) * SIDE)) for row in range(SIDE))
COLUMNS: tuple[Line, ...] = tuple(tuple(range(column, CELLS, SIDE)) for column in range(SIDE))
FALLING_DIAGONAL: Line = (0, 6, 12, 18, 24)
RISING_DIAGONAL: Line = (20, 16, 12, 8, 4)
DIAGONALS = (FALLING_DIAGONAL, RISING_DIAGONAL)


def empty_cells(grid: Grid) -> list[Cell]:
    return [cell for cell, card in enumerate(grid) if card is None]


def with_card(grid: Grid, cell: Cell, card: Card | None) -> Grid:
    return (*grid[:cell], card, *grid[cell + 1 :])


def switched(grid: Grid, first: Cell, second: Cell) -> Grid:
    return with_card(with_card(grid, first, grid[second]), second, grid[first])

"""The 5x5 grid, its lines, and what they score."""

from functools import lru_cache
from operator import itemgetter
from typing import TypeAlias

from msgspec import Struct

from game.rules.cards import Card
from game.rules.hands import Hand, classify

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


class ScoreTable(Struct, frozen=True):
    mode: str
    title: str
    points: tuple[int, ...]  # indexed by Hand
    lines: tuple[Line, ...]


TABLES = {
    table.mode: table
    for table in (
        ScoreTable(
            "classic",
            "Classic",
            (0, 10, 30, 60, 120, 50, 100, 160, 300, 500),
            (*ROWS, *COLUMNS, FALLING_DIAGONAL, RISING_DIAGONAL),
        ),
        ScoreTable("american", "American", (0, 2, 5, 10, 15, 20, 25, 50, 75, 100), ROWS + COLUMNS),
        ScoreTable("english", "English", (0, 1, 3, 6, 12, 5, 10, 16, 30, 30), ROWS + COLUMNS),
    )
}


class LineScore(Struct, frozen=True):
    """What a line holds so far. Its points count only once it is finished."""

    line: Line
    hand: Hand
    points: int
    finished: bool


@lru_cache(maxsize=64)  # a move changes four lines at most
def _score_line(points: tuple[int, ...], line: Line, cells: Grid) -> LineScore:
    cards = [card for card in cells if card is not None]
    hand = classify(cards)
    return LineScore(line, hand, points[hand], len(cards) == SIDE)


@lru_cache(maxsize=4)  # every frame asks, and so does each move several times
def score_lines(table: ScoreTable, grid: Grid) -> tuple[LineScore, ...]:
    return tuple([_score_line(table.points, line, itemgetter(*line)(grid)) for line in table.lines])


def score_grid(table: ScoreTable, grid: Grid) -> int:
    return sum(line.points for line in score_lines(table, grid) if line.finished)


def with_card(grid: Grid, cell: Cell, card: Card | None) -> Grid:
    return (*grid[:cell], card, *grid[cell + 1 :])


def switched(grid: Grid, first: Cell, second: Cell) -> Grid:
    return with_card(with_card(grid, first, grid[second]), second, grid[first])

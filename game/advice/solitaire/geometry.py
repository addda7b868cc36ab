"""How a score table's lines lie on the grid.

A line's kind (such as row or diagonal) and the relation of two lines choose their weights. Mirroring the
grid changes neither. Transposing it does, since good play gives rows and columns different jobs.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from game.advice.solitaire.layout import COLUMN, DIAGONAL, MIDDLE_COLUMN, MIDDLE_ROW, ROW
from game.rules.grid import CELLS, COLUMNS, ROWS, SIDE, Cell, Line

NO_CELL = CELLS
TRANSPOSED: tuple[Cell, ...] = tuple(cell for column in COLUMNS for cell in column)


class Pair(NamedTuple):
    first: int
    second: int
    crossing: Cell  # NO_CELL for parallel lines
    apart: int  # their relation when they share no empty cell
    meeting: int  # their relation while they cross at an empty cell


class Geometry(NamedTuple):
    lines: tuple[Line, ...]
    kinds: tuple[int, ...]
    through: tuple[tuple[int, ...], ...]  # for each cell, the numbers of the lines it lies on
    pairs: tuple[Pair, ...]
    relations: int


def direction(line: Line) -> int:
    return ROW if line in ROWS else COLUMN if line in COLUMNS else DIAGONAL


def _kind(line: Line, lines: tuple[Line, ...]) -> int:
    if any(direction(other) == DIAGONAL for other in lines):
        if line == ROWS[SIDE // 2]:
            return MIDDLE_ROW
        if line == COLUMNS[SIDE // 2]:
            return MIDDLE_COLUMN
    return direction(line)


@cache
def geometry_of(lines: tuple[Line, ...]) -> Geometry:
    through = tuple(tuple(n for n, line in enumerate(lines) if cell in line) for cell in range(CELLS))
    relations: dict[tuple[int, int, int], int] = {}

    def relation(first: int, second: int, lines_meeting: int) -> int:
        key = (direction(lines[first]), direction(lines[second]), lines_meeting)
        return relations.setdefault(key, len(relations))

    pairs = []
    for first, second in combinations(range(len(lines)), 2):
        crossing = min(set(lines[first]) & set(lines[second]), default=NO_CELL)
        meeting = 0 if crossing == NO_CELL else len(through[crossing])
        pairs.append(
            Pair(first, second, crossing, relation(first, second, 0), relation(first, second, meeting))
        )
    return Geometry(lines, tuple(_kind(line, lines) for line in lines), through, tuple(pairs), len(relations))

"""Sets of cells, as whole numbers with a bit for each cell."""

from itertools import combinations
from typing import TypeAlias

from game.rules.attack import CELLS, COLUMN_COUNT, ROW_COUNT
from game.rules.bits import members

Cells: TypeAlias = int
# Where the cards of each of the four hands lie. Once rows are chosen, the first hand is the top row's.
Split: TypeAlias = tuple[Cells, ...]

ALL_CELLS: Cells = (1 << CELLS) - 1
ROWS: Split = tuple(((1 << COLUMN_COUNT) - 1) << row * COLUMN_COUNT for row in range(ROW_COUNT))


def subsets(cells: Cells, size: int) -> list[Cells]:
    if cells.bit_count() == size:
        return [cells]
    return [sum(bits) for bits in combinations([1 << cell for cell in members(cells)], size)]


def home_rows(split: Split) -> list[int]:
    """Return, for each cell, the row that its card must reach."""
    return [next(row for row, hand in enumerate(split) if hand >> cell & 1) for cell in range(CELLS)]

"""What can be chosen on Attack's board: the arrows in Slider, and the cards at the other levels."""

from collections.abc import Callable, Iterator
from functools import partial

from game.rules.attack import (
    ADJACENT,
    CELLS,
    COLUMN_COUNT,
    SLIDER,
    Level,
    Move,
    Round,
    are_neighbours,
    is_legal,
)
from game.scenes.games.attack.layout import Board
from game.ui.focus import Look, Target
from game.ui.words import card_words, place_words


def first_on_board(level: Level) -> str:
    return "row-0" if level == SLIDER else "cell-0"


def arrow_targets(board: Board, move: Callable[[Move], None]) -> Iterator[Target]:
    for row, rect in enumerate(board.row_arrows):
        yield Target(f"row-{row}", rect, partial(move, ("row", row)), f"Slide row {row + 1} right", "Slide")
    for column, rect in enumerate(board.column_arrows):
        label = f"Slide column {column + 1} down"
        yield Target(f"column-{column}", rect, partial(move, ("column", column)), label, "Slide")


def card_targets(
    board: Board, played: Round, picked: int | None, choose: Callable[[int], None]
) -> Iterator[Target]:
    for cell in _cells_in_turn(played.level, picked):
        label = f"{card_words(played.grid[cell])}, {place_words(cell, COLUMN_COUNT)}"
        label += ", picked up" if cell == picked else ""
        verb = _cell_verb(played.level, picked, cell)
        yield Target(f"cell-{cell}", board.cells[cell], partial(choose, cell), label, verb, look=Look.CARD)


def _cells_in_turn(level: Level, picked: int | None) -> list[int]:
    """Row by row, except that in Adjacent-Switch the wheel comes to a picked card's neighbours first."""
    cells = range(CELLS)
    if picked is None or level != ADJACENT:
        return list(cells)
    near = {cell for cell in cells if are_neighbours(cell, picked)} | {picked}
    return sorted(cells, key=lambda cell: (picked if cell in near else cell, cell))


def _cell_verb(level: Level, picked: int | None, cell: int) -> str:
    if cell == picked:
        return "Let go"
    return "Switch" if picked is not None and is_legal(level, ("switch", picked, cell)) else "Pick"

"""Cards that are away from their places: on their way after a move, or being dragged."""

from typing import TypeAlias

from msgspec import Struct

from game.rules.attack import COLUMN_COUNT, Move, moved_cells
from game.scenes.games.attack.layout import Board
from game.ui.layout import clamp

Offset: TypeAlias = tuple[int, int]


class Shift(Struct, frozen=True):
    offsets: dict[int, Offset]  # by cell; the last lies on top
    wraps: bool = False  # what leaves by one edge of the grid comes in by the other


def _slid(move: Move, offset: Offset) -> Shift:
    return Shift(dict.fromkeys(moved_cells(move), offset), wraps=True)


def after_move(board: Board, move: Move, pulled: Offset = (0, 0), *, undone: bool = False) -> Shift:
    """Return where a move's cards start from. A drag may have `pulled` them some of the way."""
    if move[0] == "switch":
        first, second = board.cells[move[1]], board.cells[move[2]]
        across, down = second.x - first.x, second.y - first.y
        return Shift({move[1]: (across, down), move[2]: (pulled[0] - across, pulled[1] - down)})
    way = 1 if undone else -1
    if move[0] == "row":
        return _slid(move, (way * board.pitch[0] + pulled[0], 0))
    return _slid(move, (0, way * board.pitch[1] + pulled[1]))


def swiped_line(cell: int, offset: Offset) -> Move:
    row, column = divmod(cell, COLUMN_COUNT)
    return ("row", row) if abs(offset[0]) >= abs(offset[1]) else ("column", column)


def while_swiped(board: Board, cell: int, offset: Offset) -> Shift:
    """Return how a line follows a swipe: by up to one cell, or by two pixels in the wrong direction."""
    line = swiped_line(cell, offset)
    across, down = (clamp(pull, -2, pitch) for pull, pitch in zip(offset, board.pitch, strict=True))
    return _slid(line, (across, 0) if line[0] == "row" else (0, down))

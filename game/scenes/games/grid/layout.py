"""Where a grid's cells go, with a chip for the score of each line."""

from msgspec import Struct
from pygame import Rect

from game.rules.grid import COLUMNS, FALLING_DIAGONAL, RISING_DIAGONAL, ROWS, SIDE, Cell, Line
from game.ui.cardart import SIZES, CardSize
from game.ui.font import SMALL
from game.ui.layout import centered, grid, grid_size

SHAPE = (SIDE, SIDE)
GAPS = (3, 2, 1)  # between cards, the roomiest first
ABOVE = 7  # the room over the cells, in which the rising diagonal's chip stands clear of the first row's
_CHIP_HEIGHT = 11


class BoardLayout(Struct, frozen=True):
    size: CardSize
    cells: list[Rect]
    chips: dict[Line, Rect]
    grid: Rect  # all the cells

    def cell_at(self, position: tuple[int, int]) -> Cell | None:
        return next((cell for cell, rect in enumerate(self.cells) if rect.collidepoint(position)), None)


def _chip_widths(digits: int) -> tuple[int, int]:
    """Return the width of a row's or a column's chip, and of a diagonal's, which also has an arrow."""
    number = SMALL.width("0" * digits)
    return max(21, number + 5), max(25, number + 11)


def board_size(size: CardSize, gap: int, digits: int = 3) -> tuple[int, int]:
    """Return the room that the cells and chips take. A chip holds `digits` figures, five at most."""
    width, height = grid_size(SHAPE, size, gap)
    return width + _chip_widths(digits)[1] + 2, height + ABOVE + _CHIP_HEIGHT + 2


def place_board(room: Rect, size: CardSize, gap: int, digits: int = 3) -> BoardLayout:
    """Lay the board out in the middle of `room`."""
    rect, (width, diagonal) = centered(room, *board_size(size, gap, digits)), _chip_widths(digits)
    cells = grid((rect.x, rect.y + ABOVE), SHAPE, size, gap)
    area = cells[0].union(cells[-1])
    right, below, chip = area.right + 2, area.bottom + 2, (width, _CHIP_HEIGHT)
    chips = {line: Rect((right + 2, cells[line[0]].centery - _CHIP_HEIGHT // 2), chip) for line in ROWS}
    chips |= {line: Rect((cells[line[0]].centerx - width // 2, below), chip) for line in COLUMNS}
    chips[FALLING_DIAGONAL] = Rect(right, below, diagonal, _CHIP_HEIGHT)
    chips[RISING_DIAGONAL] = Rect(right, rect.y, diagonal, _CHIP_HEIGHT)
    return BoardLayout(size, cells, chips, area)


def fit_board(room: Rect, digits: int = 3) -> BoardLayout:
    """Lay out the largest board that fits in `room`, or else the smallest that there is."""
    for size in SIZES:
        for gap in GAPS:
            width, height = board_size(size, gap, digits)
            if width <= room.width and height <= room.height:
                return place_board(room, size, gap, digits)
    return place_board(room, SIZES[-1], GAPS[-1], digits)

"""Where the grid, its line scores and the panels go."""

from typing import NamedTuple

from pygame import Rect

from game.rules.solitaire import COLUMNS, FALLING_DIAGONAL, RISING_DIAGONAL, ROWS, SIDE, Line
from game.ui.cardart import SIZES, CardSize
from game.ui.layout import REST, centered, clamp, columns, grid, grid_size, inset, remembered, rows
from game.ui.theme import UNIT

SHAPE = (SIDE, SIDE)
_CHIP = (21, 11)
_DIAGONAL_CHIP = (25, 11)
_ABOVE = 7  # the rising diagonal's score stands off the corner, clear of the first row's
_AROUND = (_DIAGONAL_CHIP[0] + 2, _ABOVE + _CHIP[1] + 2)
_NARROWEST_SIDE = 54
_LOWEST_STRIP = 62
WIDE_SIDE = 110


class Board(NamedTuple):
    size: CardSize
    cells: list[Rect]
    chips: dict[Line, Rect]
    grid: Rect


class Layout(NamedTuple):
    board: Board
    figures: list[Rect]  # two
    points: Rect
    buttons: list[Rect]
    card: Rect | None = None  # the current card, large
    extra: Rect | None = None
    chart: Rect | None = None


def _board_size(size: CardSize, gap: int) -> tuple[int, int]:
    width, height = grid_size(SHAPE, size, gap)
    return width + _AROUND[0], height + _AROUND[1]


def _board(room: Rect, size: CardSize, gap: int) -> Board:
    rect = centered(room, *_board_size(size, gap))
    cells = grid((rect.x, rect.y + _ABOVE), SHAPE, size, gap)
    area = cells[0].union(cells[-1])
    right, below = area.right + 2, area.bottom + 2
    chips = {line: Rect((right + 2, cells[line[0]].centery - _CHIP[1] // 2), _CHIP) for line in ROWS}
    chips |= {line: Rect((cells[line[0]].centerx - _CHIP[0] // 2, below), _CHIP) for line in COLUMNS}
    chips[FALLING_DIAGONAL] = Rect((right, below), _DIAGONAL_CHIP)
    chips[RISING_DIAGONAL] = Rect((right, rect.y), _DIAGONAL_CHIP)
    return Board(size, cells, chips, area)


@remembered
def arrange(body: Rect, buttons: int) -> Layout:
    room = inset(body, 2, 1)
    for size in SIZES:
        for gap in (3, 2, 1):
            width, height = _board_size(size, gap)
            beside, below = room.width - width - 1, room.height - height - UNIT
            slack = 4 * (gap - 1)
            fits_beside = beside >= _NARROWEST_SIDE + 2 * slack and room.height - height >= slack
            fits_below = below >= _LOWEST_STRIP + slack and room.width - width >= slack
            if fits_below and (not fits_beside or room.height > room.width):
                return _stacked(room, size, gap, buttons)
            if fits_beside:
                return _side_by_side(room, size, gap, buttons)
    return _side_by_side(room, SIZES[-1], 1, buttons)


def _stacked(room: Rect, size: CardSize, gap: int, buttons: int) -> Layout:
    width, height = _board_size(size, gap)
    room = centered(room, max(width, 300), height + 260)
    board, strip = rows(room, height, REST)
    strip = Rect(strip.x + 1, strip.y, strip.width - 2, strip.height - 1)
    extra = None
    if strip.height >= 190:
        strip, extra = rows(strip, REST, 76)
    controls, points = rows(strip, clamp(strip.height - 55, 26, 36), REST)
    figure = max(44, controls.width // 5)
    first, second, *button_rects = columns(controls, figure, figure, *[REST] * buttons)
    return Layout(_board(board, size, gap), [first, second], points, button_rects, extra=extra)


def _side_by_side(room: Rect, size: CardSize, gap: int, buttons: int) -> Layout:
    width, height = _board_size(size, gap)
    spare = room.width - width
    room = centered(room, room.width, height)
    button_height = clamp(height // 12, 16, 26)
    figure_height = clamp(height // 8, 28, 40)
    if spare >= 2 * WIDE_SIDE + 8 * UNIT:
        side = min(170, (spare - 8 * UNIT) // 2)
        left, board, right = columns(
            centered(room, width + 2 * side + 6 * UNIT, height), side, REST, side, gap=3 * UNIT
        )
        left, right = inset(left, 0, _ABOVE // 2), inset(right, 0, _ABOVE // 2)
        if height >= 270:
            figures, card, extra = rows(left, figure_height, 102, REST)
        else:
            (figures, extra), card = rows(left, figure_height, REST), None
        points, *button_rects = rows(right, REST, *[button_height] * buttons)
        points, chart = rows(points, 9 * 15 + 6, REST) if points.height >= 200 else (points, None)
        figure_rects = columns(figures, REST, REST)
        return Layout(_board(board, size, gap), figure_rects, points, button_rects, card, extra, chart)
    margin = clamp((spare - _NARROWEST_SIDE) // 6, 0, 2 * UNIT)
    room = centered(inset(room, margin, 0), width + 150, height)
    board, right = columns(room, width, REST, gap=1 + margin)
    if right.width >= 104:
        figures, points, *button_rects = rows(right, figure_height + 4, REST, *[button_height] * buttons)
        return Layout(_board(board, size, gap), columns(figures, REST, REST), points, button_rects)
    heights = (figure_height, figure_height, REST, *[button_height] * buttons)
    first, second, points, *button_rects = rows(
        right, *heights, gap=2 if margin < 2 or height < 220 else UNIT
    )
    return Layout(_board(board, size, gap), [first, second], points, button_rects)

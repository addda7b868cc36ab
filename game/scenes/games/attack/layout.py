"""Where the cards, their hands, the clock and the controls go."""

from msgspec import Struct
from pygame import Rect

from game.rules.attack import COLUMN_COUNT, ROW_COUNT, Move
from game.ui.cardart import SIZES, CardSize
from game.ui.layout import REST, centered, clamp, columns, grid, inset, padded_columns, remembered, rows, span
from game.ui.theme import SMALLEST_TARGET, UNIT

_NARROWEST_BADGE, _WIDEST_BADGE = 48, 68
_CLOCK_STRIP = 11
_LOWEST_CONTROLS = 26
_NARROWEST_SIDE = 58
_LOWEST_STATISTICS = 61


class Board(Struct, frozen=True):
    size: CardSize
    cells: list[Rect]
    badges: list[Rect]
    row_arrows: list[Rect]
    column_arrows: list[Rect]
    grid: Rect

    @property
    def lanes(self) -> Rect:
        """The race track under the cards. Its margin is wider where the cards lie further apart."""
        area = self.badges[0].unionall([self.grid, *self.row_arrows, *self.column_arrows])
        return area.inflate(4, 4 if self.pitch[0] - self.size.width < UNIT else 8)

    @property
    def pitch(self) -> tuple[int, int]:
        """The distance from one card to the next, across and down."""
        return self.cells[1].x - self.cells[0].x, self.cells[COLUMN_COUNT].y - self.cells[0].y

    def cell_at(self, position: tuple[int, int]) -> int | None:
        """Return the cell at a point. A gap counts as the card before it, so no drop falls between two."""
        if not self.grid.collidepoint(position):
            return None
        across, down = self.pitch
        return (position[1] - self.grid.y) // down * COLUMN_COUNT + (position[0] - self.grid.x) // across

    def places_of(self, move: Move) -> list[Rect]:
        """Return what a player chooses to make this move: two cards, or an arrow."""
        if move[0] == "switch":
            return [self.cells[cell] for cell in move[1:]]
        return [(self.row_arrows if move[0] == "row" else self.column_arrows)[move[1]]]


class Layout(Struct, frozen=True):
    board: Board
    clock: Rect  # a strip, or a box in a side column
    counts: Rect  # the score of the finished rounds, and the switches
    total: Rect  # the total of the four rows as they stand
    undo: Rect
    pause: Rect
    go: Rect
    statistics: Rect | None

    @property
    def second(self) -> Rect:
        """The place of the one button that stands in for Undo and Pause while the cards are down."""
        return self.undo.union(self.pause)


class _Shape(Struct, frozen=True):
    size: CardSize
    gap: int
    arrow: int  # 0 at the levels that have no arrows

    @property
    def least_width(self) -> int:
        return _NARROWEST_BADGE + UNIT + span(COLUMN_COUNT, self.size.width, self.gap) + self._arrow_room

    @property
    def height(self) -> int:
        return span(ROW_COUNT, self.size.height, self.gap) + self._arrow_room

    @property
    def _arrow_room(self) -> int:
        return self.arrow + 2 if self.arrow else 0

    def board(self, room: Rect) -> Board:
        badge = min(_WIDEST_BADGE, _NARROWEST_BADGE + room.width - self.least_width)
        rect = centered(room, self.least_width - _NARROWEST_BADGE + badge, self.height)
        cells = grid((rect.x + badge + UNIT, rect.y), (COLUMN_COUNT, ROW_COUNT), self.size, self.gap)
        area = cells[0].union(cells[-1])
        firsts, tops = cells[::COLUMN_COUNT], cells[:COLUMN_COUNT]
        return Board(
            self.size,
            cells,
            [Rect(rect.x, cell.y, badge, cell.height) for cell in firsts],
            [Rect(area.right + 2, cell.y + 2, self.arrow, cell.height - 4) for cell in firsts if self.arrow],
            [Rect(cell.x + 2, area.bottom + 2, cell.width - 4, self.arrow) for cell in tops if self.arrow],
            area,
        )


@remembered
def arrange(body: Rect, arrows: bool) -> Layout:
    room = inset(body, 2, 2)
    for size in SIZES:
        for gap in (3, 2, 1):
            shape = _Shape(size, gap, arrows * (SMALLEST_TARGET + 2 * (gap - 1)))
            across, down = room.width - shape.least_width, room.height - shape.height
            stacks = across >= 0 and down >= _CLOCK_STRIP + _LOWEST_CONTROLS + 2 * UNIT
            if down >= 0 and across >= _NARROWEST_SIDE + UNIT and (across >= 120 or not stacks):
                return _side_by_side(room, shape)
            if stacks:
                return _stacked(room, shape)
    raise AssertionError("the smallest cards fit the smallest canvas")


def _stacked(room: Rect, shape: _Shape) -> Layout:
    spare = room.height - shape.height - _CLOCK_STRIP - _LOWEST_CONTROLS - 2 * UNIT
    statistics = min(spare - UNIT, 130) if spare >= _LOWEST_STATISTICS + UNIT else 0
    spare -= statistics + UNIT if statistics else 0
    gap = UNIT + clamp(spare // 8, 0, UNIT)
    heights = [_CLOCK_STRIP, shape.height, _LOWEST_CONTROLS + clamp(spare // 2, 0, 10)]
    heights += [statistics] if statistics else []
    width = shape.least_width + _WIDEST_BADGE - _NARROWEST_BADGE
    margin = clamp((room.width - shape.least_width) // 4, 0, 2)
    room = centered(inset(room, margin, 0), max(width, 232), sum(heights) + gap * (len(heights) - 1))
    clock, board, controls, *more = rows(room, *heights, gap=gap)
    counts, total, undo, pause, go = padded_columns(controls, (60, 52, 30, 34, 44))
    return Layout(shape.board(board), clock, counts, total, undo, pause, go, more[0] if more else None)


def _side_by_side(room: Rect, shape: _Shape) -> Layout:
    across = room.width - shape.least_width
    wide = across >= 150
    side_width = clamp(across - 46, 130, 220) if wide else clamp(across - 24, _NARROWEST_SIDE, 100)
    board_width = min(room.width - side_width - UNIT, shape.least_width + _WIDEST_BADGE - _NARROWEST_BADGE)
    gap = clamp((room.width - side_width - board_width) // 3, UNIT, 4 * UNIT)
    room = centered(room, board_width + gap + side_width, max(shape.height, 200))
    board, side = columns(room, REST, side_width, gap=gap)
    if not wide:
        low = side.height // 9
        clock, total, counts, undo, pause, go = rows(side, 46, REST, low + 4, low, low, side.height // 7)
        return Layout(shape.board(board), clock, counts, total, undo, pause, go, None)
    height = clamp(side.height // 8, 26, 36)
    clock, figures, statistics, buttons = rows(side, height + 20, height, REST, height)
    counts, total = columns(figures, REST, REST)
    undo, pause, go = padded_columns(buttons, (32, 34, 52))
    return Layout(shape.board(board), clock, counts, total, undo, pause, go, statistics)

"""Where Review's grid, comment, sums and chart go."""

from typing import NamedTuple

from pygame import Rect

from game.scenes.games.grid.layout import SHAPE
from game.ui.layout import REST, centered, columns, grid_size, inset, rows
from game.ui.minicards import largest_size
from game.ui.theme import UNIT

_LOWEST_CHART, _SUMS = 34, 64
_ROOM_FOR_SUMS = 250  # from this height, the sums have a panel of their own beside the grid


class ReviewLayout(NamedTuple):
    grid: Rect
    comment: Rect
    sums: Rect | None
    earlier: Rect
    chart: Rect
    later: Rect


def arrange_review(page: Rect) -> ReviewLayout:
    """Put the grid beside the panels, above them, or in a corner: whichever gives the largest cards."""
    room, sums = centered(page, 560, 560), None
    corner = largest_size(SHAPE, room.width - 118 - UNIT, room.height - _LOWEST_CHART - UNIT)
    beside = largest_size(SHAPE, room.width - 150 - 2 * UNIT, room.height)
    above = largest_size(SHAPE, room.width, room.height - 140)
    best = max(corner, beside, above)
    width, height = grid_size(SHAPE, best, 1)
    if (best == beside and room.width >= width + 190) or best not in (corner, above):
        area, panels = columns(centered(room, width + 240, max(186, height)), width, REST, gap=2 * UNIT)
        if height >= _ROOM_FOR_SUMS:
            comment, sums, strip = rows(panels, 120, _SUMS, REST)
        else:
            comment, strip = rows(panels, 136, REST)
    elif best == corner:
        room = centered(room, width + 200, height + 90)
        top, strip = rows(room, max(height, 148), REST)
        area, comment = columns(top, width, REST)
    else:
        area, comment, strip = rows(centered(room, max(width, 300), height + 190), height, 96, REST, gap=UNIT)
    earlier, chart, later = columns(inset(strip, 0, 1), 20, REST, 20)
    return ReviewLayout(area, comment, sums, earlier, chart, later)

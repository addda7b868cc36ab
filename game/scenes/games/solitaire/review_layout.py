"""Where Review's grid, comment, sums and chart go."""

from typing import NamedTuple

from pygame import Rect

from game.scenes.games.grid.layout import SHAPE
from game.ui.layout import REST, centered, clamp, columns, grid_size, inset, rows
from game.ui.minicards import largest_size
from game.ui.theme import UNIT


class ReviewLayout(NamedTuple):
    grid: Rect
    comment: Rect
    sums: Rect
    chart: Rect
    buttons: list[Rect]  # earlier, later, go


def arrange_review(body: Rect) -> ReviewLayout:
    """Put the grid beside the panels, above them, or in a corner: whichever gives the largest cards."""
    room = centered(inset(body, UNIT, 2), 560, 480)
    corner = largest_size(SHAPE, room.width - 118 - UNIT, room.height - 72)
    beside = largest_size(SHAPE, room.width - 150 - UNIT, room.height)
    above = largest_size(SHAPE, room.width, room.height - 140)
    best = max(corner, beside, above)
    width, height = grid_size(SHAPE, best, 1)
    if best == corner:
        top, chart, buttons = rows(centered(room, room.width, height + 150), height, REST, 20)
        area, panels = columns(top, width, REST)
        comment, sums = rows(panels, REST, clamp(height * 2 // 5, 56, 80))
    elif best == beside:
        area, panels = columns(
            centered(room, room.width, max(208, height)), width, REST, gap=UNIT * (1 + (room.width > 330))
        )
        comment, sums, chart, buttons = rows(
            panels, clamp(height // 4, 56, 72), clamp(height // 4, 56, 72), REST, 22
        )
    else:
        area, panels, chart, buttons = rows(
            centered(room, max(width, 300), height + 220), height, 66, REST, 22
        )
        comment, sums = columns(panels, REST, 90)
    return ReviewLayout(area, comment, sums, chart, columns(buttons, 32, 32, REST))

"""Where a list's rows, its note and its side picture go."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.ui.layout import REST, centered, clamp, columns, inset, rows
from game.ui.theme import LINE, SMALLEST_TARGET, UNIT

_TALLEST_ROW = 28
_WIDEST = 300
_SIDE_WIDTH = 220


class ListNeeds(NamedTuple):
    lines: int
    joined: bool  # the rows of a group touch
    breaks: int  # gaps between groups
    note_lines: int
    has_side: bool
    preview_height: int


class ListLayout(NamedTuple):
    column: Rect
    shown: int  # lines
    pitch: int
    row_height: int
    break_height: int
    note: Rect
    side: Rect | None
    scroll_buttons: list[Rect]

    def slots(self, groups: Sequence[str]) -> Iterator[Rect]:
        """For the lines in view, given the group of each."""
        top = self.column.y
        for index, group in enumerate(groups):
            top += self.break_height if index and group != groups[index - 1] else 0
            yield Rect(self.column.x, top + index * self.pitch, self.column.width, self.row_height)


def arrange_list(body: Rect, needs: ListNeeds) -> ListLayout:
    room, side = inset(body, 2 * UNIT, 1 if needs.joined else UNIT), None
    if needs.has_side and room.width >= _WIDEST + _SIDE_WIDTH:
        room = centered(room, _WIDEST + _SIDE_WIDTH + 5 * UNIT, room.height)
        room, side = columns(room, _WIDEST, REST, gap=3 * UNIT)
    room = centered(room, _WIDEST, room.height)
    note_height = needs.note_lines * LINE + 2 if needs.note_lines else 0
    above = needs.preview_height + UNIT if needs.preview_height and not side else 0
    spare = room.height - note_height - above
    shown = min(needs.lines, (spare - 2 * needs.breaks) // (SMALLEST_TARGET + (not needs.joined)))
    break_height = (
        clamp((spare - shown * SMALLEST_TARGET) // (needs.breaks + 4), 2, 2 * UNIT) if needs.breaks else 0
    )
    pitch = min(_TALLEST_ROW + UNIT, (spare - break_height * needs.breaks) // shown)
    gap = 0 if needs.joined else clamp((pitch - SMALLEST_TARGET) // 2, 1, UNIT)
    height = shown * pitch + break_height * needs.breaks
    block = centered(room, room.width, above + height + note_height)
    if above:
        side = Rect(block.x, block.y, block.width, needs.preview_height)
    elif side:
        side = centered(side, side.width, max(200, block.height - gap))
    column = Rect(block.x, block.y + above, block.width, height - gap)
    note = Rect(block.x, block.bottom - note_height + 2, block.width, note_height - 2)
    scroll_buttons = []
    if shown < needs.lines:
        column, gutter = columns(column, REST, SMALLEST_TARGET + 2)
        scroll_buttons = rows(gutter, REST, REST)
    return ListLayout(column, shown, pitch, pitch - gap, break_height, note, side, scroll_buttons)

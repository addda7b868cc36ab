"""Where a list's rows, its note and its side picture go."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from pygame import Rect

from game.ui.layout import REST, centered, clamp, columns, for_thumb, inset, rows
from game.ui.theme import LINE, SMALLEST_TARGET, UNIT

_TALLEST_ROW = 28
_LEAST_ROOMY_ROW = 22
_WIDEST = 300
_SIDE_WIDTH = 220


class ListLayout(Struct, frozen=True):
    column: Rect
    shown: int  # how many lines are in view
    pitch: int  # from the top of one line to the top of the next
    row_height: int
    break_height: int  # the gap between two groups
    note: Rect
    side: Rect | None
    scroll_buttons: list[Rect]

    def slots(self, groups: Sequence[object]) -> Iterator[Rect]:
        """Return the rectangle of each line in view, given the group of each."""
        top = self.column.y
        for index, group in enumerate(groups):
            top += self.break_height if index and group != groups[index - 1] else 0
            yield Rect(self.column.x, top + index * self.pitch, self.column.width, self.row_height)


def arrange_list(
    body: Rect, lines: int, joined: bool, breaks: int, note_lines: int, has_side: bool, preview_height: int
) -> ListLayout:
    """Lay a list out. `joined` says that a group's rows touch; `breaks` counts the gaps between groups."""
    room, side = inset(body, 2 * UNIT, 1 if joined else UNIT), None
    if has_side and room.width >= _WIDEST + _SIDE_WIDTH:
        room = centered(room, _WIDEST + _SIDE_WIDTH + 5 * UNIT, room.height)
        room, side = columns(room, _WIDEST, REST, gap=3 * UNIT)
    room = centered(room, _WIDEST, room.height)
    note_height = note_lines * LINE + 2 if note_lines else 0
    above = preview_height + UNIT if preview_height and not side else 0
    spare = room.height - note_height - above
    least = for_thumb(body, SMALLEST_TARGET)
    shown = min(lines, (spare - 2 * breaks) // (least + (not joined)))
    break_height = clamp((spare - shown * least) // (breaks + 4), 2, 2 * UNIT) if breaks else 0
    pitch = min(max(_TALLEST_ROW, least) + UNIT, (spare - break_height * breaks) // shown)
    # Tall rows give up a little, so that the list does not touch the strips.
    if pitch > max(_LEAST_ROOMY_ROW, least + 1):
        pitch = min(pitch, (spare - break_height * breaks - 2 * UNIT) // shown)
    gap = 0 if joined else clamp((pitch - least) // 2, 1, UNIT)
    height = shown * pitch + break_height * breaks
    block = centered(room, room.width, above + height + note_height)
    if above:
        side = Rect(block.x, block.y, block.width, preview_height)
    elif side:
        side = centered(side, side.width, max(200, block.height - gap))
    column = Rect(block.x, block.y + above, block.width, height - gap)
    note = Rect(block.x, block.bottom - note_height + 2, block.width, note_height - 2)
    scroll_buttons = []
    if shown < lines:
        column, gutter = columns(column, REST, SMALLEST_TARGET + 2)
        scroll_buttons = rows(gutter, REST, REST)
    return ListLayout(column, shown, pitch, pitch - gap, break_height, note, side, scroll_buttons)

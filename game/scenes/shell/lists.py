"""A screen that is a column of rows, and scrolls if it must: menus, settings and choices."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Drag, Stage
from game.scenes.shell.context import Context
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Screen
from game.ui.fitting import shortened
from game.ui.focus import Target
from game.ui.font import MEDIUM, SMALL
from game.ui.layout import REST, centered, clamp, columns, inset, rows
from game.ui.painter import Painter
from game.ui.theme import GOLD, LINE, SMALLEST_TARGET, UNIT
from game.ui.widgets import draw_button, draw_paragraph

_TALLEST_ROW = 28
_WIDEST = 300
_SIDE_WIDTH = 220


def scroll_targets(buttons: Sequence[Rect], page: Callable[[int], None]) -> Iterator[Target]:
    ways = (("page-up", -1, "Scroll up"), ("page-down", 1, "Scroll down"))
    for (name, direction, label), rect in zip(ways, buttons, strict=False):
        yield Target(name, rect, partial(page, direction), label, "Scroll")


class ListScreen(Screen):
    note_lines = 0
    has_side = True  # whether `paint_side` has anything to show
    preview_height = 0  # if not 0, `paint_side` gets at least this much room on any screen

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._first = self._first_at_grab = 0
        self._listed: list[Row] = []

    @abstractmethod
    def rows(self) -> Iterator[Row]: ...

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        """Something to go with the list: beside it on a wide screen, or above it."""

    def changed(self) -> None:
        super().changed()
        self._listed = []

    def arrange(self, body: Rect) -> None:
        self._listed = []
        count = len(self._current_rows)
        room = inset(body, 2 * UNIT, UNIT)
        self.side: Rect | None = None
        if self.has_side and room.width >= _WIDEST + _SIDE_WIDTH:
            room = centered(room, _WIDEST + _SIDE_WIDTH + 5 * UNIT, room.height)
            room, self.side = columns(room, _WIDEST, REST, gap=3 * UNIT)
        room = centered(room, _WIDEST, room.height)
        note_height = self.note_lines * LINE + UNIT if self.note_lines else 0
        above = self.preview_height + UNIT if self.preview_height and not self.side else 0
        spare = room.height - note_height - above
        self._shown = min(count, spare // (SMALLEST_TARGET + 1))
        self._pitch = pitch = min(_TALLEST_ROW + UNIT, spare // self._shown)
        gap = clamp((pitch - SMALLEST_TARGET) // 2, 1, UNIT)
        block = centered(room, room.width, above + self._shown * pitch + note_height)
        if above:
            self.side = Rect(block.x, block.y, block.width, self.preview_height)
        elif self.side:
            self.side = centered(self.side, self.side.width, max(200, block.height - gap))
        column = Rect(block.x, block.y + above, block.width, self._shown * pitch - gap)
        self._note = Rect(block.x, block.bottom - note_height + 2, block.width, note_height - 2)
        self._scroll_buttons: list[Rect] = []
        if self._shown < count:
            column, gutter = columns(column, REST, SMALLEST_TARGET + 2)
            self._scroll_buttons = rows(gutter, REST, REST)
        self._slots = rows(column, *[pitch - gap] * self._shown, gap=gap)
        longest = max(MEDIUM.width(row.label) + SMALL.width(row.value) for row in self._current_rows)
        self._roomy = pitch - gap >= 22 and longest + 60 <= column.width
        self.reveal(self.focus_id)

    def targets(self) -> Iterator[Target]:
        for row, slot in self._visible():
            rect, down = self._split(row, slot)
            label = ", ".join(filter(None, (row.label, row.value)))
            yield Target(row.id, rect, row.choose, label, row.verb, guarded=True, steps=bool(row.adjust))
            if down and row.adjust:
                yield Target(row.target_ids[1], down, partial(row.adjust, -1), f"Lower: {row.label}", "Lower")
        yield from scroll_targets(self._scroll_buttons, self._page)
        yield self.back_target()

    @property
    def focused_row(self) -> Row | None:
        return next((row for row in self._current_rows if self.focus.id in row.target_ids), None)

    def turn(self, direction: int) -> None:
        stops = (stop for row in self._current_rows for stop in row.target_ids)
        self._step_along([*stops, "back"], self.focus.id, direction)

    def steer(self, direction: tuple[int, int]) -> None:
        row = self.focused_row
        if direction[1]:
            self._step_along(
                [*(row.id for row in self._current_rows), "back"],
                row.id if row else self.focus.id,
                direction[1],
            )
        elif row and row.adjust:
            row.adjust(direction[0])
        elif self._scroll_buttons:
            self._page(direction[0])
            self.focus_id = self._visible()[0][0].id

    def dragged(self, drag: Drag) -> None:
        """It scrolls, and never chooses a row."""
        if drag.stage is Stage.BEGUN:
            self._first_at_grab = self._first
        self._first = self._first_at_grab - round(drag.offset[1] / self._pitch)
        self.reveal("")
        if not any(slot.collidepoint(drag.start) for slot in self._slots):
            super().dragged(drag)

    def paint(self, painter: Painter) -> None:
        for row, slot in self._visible():
            rect, down = self._split(row, slot)
            self.paint_row(painter, row, rect)
            if down:
                draw_button(painter, down, "▼")
        for arrow, rect in zip("▲▼", self._scroll_buttons, strict=False):
            draw_button(painter, rect, arrow)
        if self.note_lines and (focused := self.focused_row):
            draw_paragraph(painter, self._note, focused.note)
        if self.side:
            self.paint_side(painter, self.side)

    def paint_row(self, painter: Painter, row: Row, slot: Rect) -> None:
        focused = row.id == self.focus.id
        painter.panel(slot, painter.theme.button if focused else None)
        room = inset(slot, 2 * UNIT, 0)
        font = MEDIUM if self._roomy else SMALL
        label = painter.text(row.label, room, GOLD if focused else None, "left", font)
        room = Rect(label.right + 2 * UNIT, room.y, room.right - label.right - 2 * UNIT, room.height)
        value = shortened(row.value or "▶" * row.has_arrow, room.width - 20)
        if focused and row.adjust:
            value = f"◀ {value} ▶"
        painter.text(value, room, None if focused else painter.theme.dim, "right")

    @property
    def _current_rows(self) -> list[Row]:
        """Listed once for each change, since a frame asks many times."""
        self._listed = self._listed or list(self.rows())
        return self._listed

    def _split(self, row: Row, slot: Rect) -> tuple[Rect, Rect | None]:
        rect, *down = columns(slot, REST, *[28] * row.steps_down)
        return rect, down[0] if down else None

    def _step_along(self, stops: list[str], here: str, direction: int) -> None:
        index = stops.index(here if here in stops else self._visible()[0][0].id)
        self.move_focus(stops[(index + direction) % len(stops)])
        self.reveal(self.focus_id)

    def _visible(self) -> list[tuple[Row, Rect]]:
        return list(zip(self._current_rows[self._first :], self._slots, strict=False))

    def reveal(self, target_id: str) -> None:
        for index, row in enumerate(self._current_rows):
            if target_id in row.target_ids:
                self._first = clamp(self._first, index - self._shown + 1, index)
        self._first = clamp(self._first, 0, len(self._current_rows) - self._shown)

    def _page(self, direction: int) -> None:
        self.sound(Cue.MOVE)
        self._first += direction * (self._shown - 1)
        self.reveal("")

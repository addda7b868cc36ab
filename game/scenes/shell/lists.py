"""A screen that is a column of rows, and scrolls if it must: menus, settings and choices."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Drag, Stage
from game.scenes.shell.context import Context
from game.scenes.shell.list_layout import arrange_list
from game.scenes.shell.list_view import (
    bar_slots,
    draw_bar_icon,
    draw_group,
    draw_group_title,
    draw_row,
    is_roomy,
)
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Screen
from game.ui.captions import Heard
from game.ui.focus import Target, in_turn
from game.ui.layout import REST, clamp, columns
from game.ui.painter import Painter
from game.ui.widgets import draw_button, draw_paragraph
from game.words import Phrase, plural, tr, tr_as
from game.words.lists import listed

MORE = "page-down"  # the row that shows a list's extra rows: a script that pages down finds them all


def scroll_targets(buttons: Sequence[Rect], page: Callable[[int], None]) -> Iterator[Target]:
    """List the buttons that scroll up and down. They call `page` with -1 and 1."""
    ways = (("page-up", -1, tr("Scroll up")), ("page-down", 1, tr("Scroll down")))
    for (name, direction, label), rect in zip(ways, buttons, strict=False):
        yield Target(name, rect, partial(page, direction), label, tr("Scroll"))


class ListScreen(Screen):
    slides_from = (12, 0)
    text_is_heard = Heard.IN_FULL
    note_lines = 0
    has_side = True  # whether `paint_side` has anything to show
    preview_height = 0  # if not 0, `paint_side` gets at least this much room on any screen
    group_titles = False  # whether each group of rows stands under its name
    more_note: str | Phrase = ""  # says what is behind "More", in place of a count
    bar = Rect()  # where the rows that are `in_bar` stand side by side

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._first = self._first_at_grab = 0
        self._listed: list[Row | str] = []
        self._in_bar: list[Row] = []
        self._shows_extras = False

    @abstractmethod
    def rows(self) -> Iterator[Row]: ...

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        """Draw what goes with the list: beside it on a wide screen, or else above it."""

    def changed(self) -> None:
        super().changed()
        self._listed = []

    def arrange(self, body: Rect) -> None:
        self._listed = []
        rows = [line for line in self._lines if isinstance(line, Row)]
        groups = len(list(groupby(row.group for row in rows)))
        breaks = groups - 1 if len(rows) == len(self._lines) else 0
        joined = any(row.group for row in rows)
        self._layout = layout = arrange_list(
            body, len(self._lines), joined, breaks, self.note_lines, self.has_side, self.preview_height
        )
        self.side = layout.side
        self._roomy = is_roomy(rows, layout.column.width, layout.row_height)
        self._scroll_into_view(self.focus.wanted)

    def targets(self) -> Iterator[Target]:
        for row, slot in (*self._visible_rows(), *self._bar_rows()):
            rect, down = self._row_and_button(row, slot)
            label = listed((row.label, row.value))
            verb = "" if row.in_bar else str(row.verb)  # with none, the bottom strip names the icon
            yield Target(row.id, rect, row.choose, label, verb, guarded=True, steps=bool(row.adjust))
            if down and row.adjust:
                label, verb = tr("Lower: {setting}", setting=label), tr_as("a setting's value", "Lower")
                yield Target(row.target_ids[1], down, partial(row.adjust, -1), label, verb)
        at_more = any(row.id == MORE for row, _ in self._visible_rows())  # it stands for the lower button
        yield from scroll_targets(self._layout.scroll_buttons[: 1 if at_more else 2], self._page)
        yield self.back_target()

    @property
    def focused_row(self) -> Row | None:
        return next((row for row in self._all_rows if self.focus.id in row.target_ids), None)

    @property
    def stops(self) -> list[str]:
        """The ids of the rows' targets, in the order of the wheel."""
        return [stop for row in self._all_rows for stop in row.target_ids]

    def hides(self, target_id: str) -> bool:
        """Return whether this target is there only after "More" has been chosen."""
        if MORE not in self.stops or target_id in self.stops:
            return False
        return target_id == "page-up" or any(target_id in row.target_ids for row in self.rows())

    def turn(self, direction: int) -> None:
        self._step_along(self.stops, self.focus.id, direction)

    def steer(self, direction: tuple[int, int]) -> None:
        row = self.focused_row
        if direction[1]:
            stops = [row.id for row in self._all_rows]
            self._step_along(stops, row.id if row else self.focus.id, direction[1])
        elif row and row.in_bar:
            self.focus.move(in_turn([each.id for each in self._in_bar], row.id, direction[0]))
        elif row and row.adjust:
            row.adjust(direction[0])
        elif self._layout.scroll_buttons:
            self._page(direction[0])
            self.focus.wanted = self._visible_rows()[0][0].id

    def dragged(self, drag: Drag) -> None:
        """Scroll the list. A drag never chooses a row."""
        if drag.stage is Stage.BEGUN:
            self._first_at_grab = self._first
        if self._layout.column.collidepoint(drag.start):
            self._scroll_to(self._first_at_grab - round(drag.offset[1] / self._layout.pitch))
        else:
            super().dragged(drag)

    def reveal(self, target_id: str) -> None:
        """Bring this target into view, from behind "More" if it is there."""
        if self.hides(target_id):
            self._show_extras()
        self._scroll_into_view(target_id)

    def _scroll_into_view(self, target_id: str) -> None:
        lines, first = self._lines, self._first
        for index, line in enumerate(lines):
            if isinstance(line, Row) and target_id in line.target_ids:
                with_title = index - isinstance(lines[index - 1], str)
                first = clamp(first, index - self._layout.shown + 1, with_title)
        self._scroll_to(first)

    def paint(self, painter: Painter) -> None:
        for group, members in groupby(self._visible_rows(), key=lambda member: member[0].group):
            if group:
                draw_group(painter, [slot for _, slot in members])
        for line, slot in self._visible():
            if isinstance(line, str):
                draw_group_title(painter, slot, line)
                continue
            rect, down = self._row_and_button(line, slot)
            self.paint_row(painter, line, rect)
            if down:
                draw_button(painter, down, "▼")
        for row, slot in self._bar_rows():
            draw_bar_icon(painter, slot, row, row.id == self.focus.id)
        for arrow, rect in zip("▲▼", self._layout.scroll_buttons, strict=False):
            draw_button(painter, rect, arrow)
        if self.note_lines and (focused := self.focused_row):
            draw_paragraph(painter, self._layout.note, focused.note)
        if self.side:
            self.paint_side(painter, self.side)

    def paint_row(self, painter: Painter, row: Row, slot: Rect) -> None:
        if self.context.input.device.points:  # it would take the arrows for buttons
            row = row._replace(adjust=None)
        draw_row(painter, slot, row, row.id == self.focus.id, self._roomy)

    @property
    def _lines(self) -> list[Row | str]:
        """The rows and their groups' titles, listed once for each change since a frame asks many times."""
        if not self._listed:
            rows, titled = list(self.rows()), self.group_titles
            self._in_bar = [row for row in rows if row.in_bar]
            rows = [row for row in rows if not row.in_bar]
            if not self._shows_extras and any(row.extra for row in rows):
                rows, titled = self._few_rows(rows), False
            for group, members in groupby(rows, key=lambda row: row.group):
                title = [str(group)] if group and titled else []
                self._listed += [*title, *members]
        return self._listed

    def _few_rows(self, rows: list[Row]) -> list[Row]:
        """Return the rows that are not extra, and "More". So few need no titles, and stand in one group."""
        extras = [row for row in rows if row.extra]
        few = [row._replace(group="few") if self.group_titles else row for row in rows if not row.extra]
        note = self.more_note or plural(
            "{count} more to choose from.", "{count} more to choose from.", len(extras)
        )
        choose = partial(self._choose_more, extras[0].id)
        return [
            *few,
            Row(MORE, tr("More…"), choose, note=str(note), verb=tr("Show"), icon="more", group=MORE),
        ]

    def _choose_more(self, first_extra: str) -> None:
        self.feedback.sound(Cue.SELECT)
        self.focus.wanted = first_extra
        self._show_extras()

    def _show_extras(self) -> None:
        self._shows_extras = True
        self.arrange(self.frame.body)
        self.changed()

    @property
    def _all_rows(self) -> list[Row]:
        return [line for line in self._lines if isinstance(line, Row)] + self._in_bar

    def _bar_rows(self) -> list[tuple[Row, Rect]]:
        rows = [row for row in self._all_rows if row.in_bar]
        return list(zip(rows, bar_slots(self.bar, rows), strict=True)) if rows else []

    def _visible(self) -> list[tuple[Row | str, Rect]]:
        lines = self._lines[self._first : self._first + self._layout.shown]
        groups = [line if isinstance(line, str) else line.group for line in lines]
        return list(zip(lines, self._layout.slots(groups), strict=True))

    def _visible_rows(self) -> list[tuple[Row, Rect]]:
        return [(line, slot) for line, slot in self._visible() if isinstance(line, Row)]

    def _row_and_button(self, row: Row, slot: Rect) -> tuple[Rect, Rect | None]:
        """Return the part of a slot that the row has, and that of its button for stepping down, if any."""
        rect, *down = columns(slot, REST, *[28] * row.steps_down)
        return rect, down[0] if down else None

    def _step_along(self, stops: list[str], here: str, direction: int) -> None:
        stops.append("back")
        self.focus.move(in_turn(stops, here if here in stops else self._visible_rows()[0][0].id, direction))
        self._scroll_into_view(self.focus.wanted)

    def _scroll_to(self, first: int) -> None:
        self._first = clamp(first, 0, len(self._lines) - self._layout.shown)

    def _page(self, direction: int) -> None:
        self.feedback.sound(Cue.MOVE)
        self._scroll_to(self._first + direction * (self._layout.shown - 1))

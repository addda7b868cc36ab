"""One month of the calendar: where its days go, and how they look."""

import calendar
import datetime
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from pygame import Rect

from game.ui.font import MEDIUM
from game.ui.layout import REST, centered, columns, grid, inset, rows, span
from game.ui.painter import Painter
from game.ui.theme import GOLD, INK, LINE, Colour

Mark: TypeAlias = tuple[str, Colour]

# Not the calendar module's, which follow the system's language.
_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
_TWO_LINES = 22  # a day this tall has its marks under its number


class Month(NamedTuple):
    first: datetime.date
    panel: Rect
    earlier: Rect
    name: Rect
    later: Rect
    weekdays: list[Rect]
    days: dict[datetime.date, Rect]


def arrange_month(panel: Rect, first: datetime.date, bar_height: int) -> Month:
    bar, heads, room = rows(inset(panel, 2), bar_height, LINE, REST, gap=1)
    earlier, name, later = columns(bar, 28, REST, 28)
    skipped, length = calendar.monthrange(first.year, first.month)
    week = len(_WEEKDAYS)
    weeks = -(-(skipped + length) // week)
    size = ((room.width + 1) // week - 1, (room.height + 1) // weeks - 1)
    cells = grid((room.centerx - span(week, size[0], 1) // 2, room.y), (week, weeks), size, 1)
    weekdays = [Rect(cell.x, heads.y, cell.width, heads.height) for cell in cells[:week]]
    days = {first.replace(day=index + 1): cells[skipped + index] for index in range(length)}
    return Month(first, panel, earlier, name, later, weekdays, days)


def draw_month(painter: Painter, month: Month) -> None:
    """All but its days and its buttons."""
    painter.panel(month.panel)
    painter.text(f"{_MONTHS.split()[month.first.month - 1]} {month.first.year}", month.name, font=MEDIUM)
    for name, rect in zip(_WEEKDAYS, month.weekdays, strict=True):
        painter.text(name, rect, painter.theme.dim)


def draw_day(
    painter: Painter,
    rect: Rect,
    number: int,
    marks: Sequence[Mark],
    *,
    kept: bool,
    is_today: bool,
    chosen: bool,
) -> None:
    """A day that was `kept` stands on a tile, and one that was played late has only its marks."""
    if kept or chosen or is_today:
        painter.panel(rect, GOLD if chosen else painter.theme.button, GOLD if is_today else None)
    if rect.height >= _TWO_LINES:
        room, beside = rows(centered(rect, max(18, 7 * len(marks)), 19), 9, 9, gap=1)
    elif marks:
        room, beside = columns(centered(rect, 12 + 7 * len(marks), rect.height), 10, REST, gap=0)
    else:
        room = beside = rect
    painter.text(str(number), room, INK if chosen else None if marks or is_today else painter.theme.dim)
    for (mark, colour), place in zip(marks, columns(beside, *[REST] * len(marks), gap=0), strict=True):
        painter.text(mark, place, INK if chosen else colour)

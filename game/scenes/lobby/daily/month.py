"""One month of the calendar: where its days go, and how they look."""

import calendar
import datetime
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from pygame import Rect

from game.ui.font import MEDIUM, SMALL
from game.ui.layout import REST, centered, columns, grid, inset, rows, span
from game.ui.painter import Painter
from game.ui.theme import GOLD, INK, LINE, Colour
from game.words import later_as
from game.words.dates import first_weekday, month_words

Mark: TypeAlias = tuple[str, Colour]

_WEEKDAYS = (
    later_as("Monday, in two letters", "Mo"),
    later_as("Tuesday, in two letters", "Tu"),
    later_as("Wednesday, in two letters", "We"),
    later_as("Thursday, in two letters", "Th"),
    later_as("Friday, in two letters", "Fr"),
    later_as("Saturday, in two letters", "Sa"),
    later_as("Sunday, in two letters", "Su"),
)
_TWO_LINES = 22  # a day this tall has its marks under its number
_NUMBER_WIDTH = 10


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
    skipped = (skipped - first_weekday()) % week
    weeks = -(-(skipped + length) // week)
    size = ((room.width + 1) // week - 1, (room.height + 1) // weeks - 1)
    cells = grid((room.centerx - span(week, size[0], 1) // 2, room.y), (week, weeks), size, 1)
    weekdays = [Rect(cell.x, heads.y, cell.width, heads.height) for cell in cells[:week]]
    days = {first.replace(day=index + 1): cells[skipped + index] for index in range(length)}
    return Month(first, panel, earlier, name, later, weekdays, days)


def draw_month(painter: Painter, month: Month) -> None:
    """Draw a month's panel, its name and the names of the weekdays."""
    painter.panel(month.panel)
    painter.caption(month.panel, month_words(month.first))  # its days are visited, not read
    painter.text(month_words(month.first), month.name, font=MEDIUM)
    for name, rect in zip(_WEEKDAYS[first_weekday() :] + _WEEKDAYS, month.weekdays, strict=False):
        painter.text(str(name), rect, painter.theme.dim)


def _fitted(marks: Sequence[Mark], room: int) -> tuple[Sequence[Mark], int]:
    """Return a day's marks and the width that they need. Where they do not fit, their count stands in."""
    width = len(marks) * max((SMALL.width(mark) for mark, _ in marks), default=0)
    if width <= room:
        return marks, width
    count = f"★{len(marks)}"
    return [(count, GOLD)], SMALL.width(count)


def draw_day(
    painter: Painter,
    rect: Rect,
    number: int,
    marks: Sequence[Mark],
    *,
    on_time: bool,
    is_today: bool,
    chosen: bool,
) -> None:
    """Draw a day. One that was played on time stands on a tile, and one played late has only its marks."""
    if on_time or chosen or is_today:
        painter.panel(rect, GOLD if chosen else painter.theme.button, GOLD if is_today else None)
    tall = rect.height >= _TWO_LINES
    marks, width = _fitted(marks, rect.width if tall else rect.width - _NUMBER_WIDTH)
    if tall:
        room, beside = rows(centered(rect, max(18, width), 19), 9, 9, gap=1)
    elif marks:
        room, beside = columns(
            centered(rect, _NUMBER_WIDTH + 2 + width, rect.height), _NUMBER_WIDTH, REST, gap=0
        )
    else:
        room = beside = rect
    painter.text(str(number), room, INK if chosen else None if marks or is_today else painter.theme.dim)
    for (mark, colour), place in zip(marks, columns(beside, *[REST] * len(marks), gap=0), strict=True):
        painter.text(mark, place, INK if chosen else colour)

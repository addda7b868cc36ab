"""Where the parts of the results panel go: under the cards, or on a wide screen beside them."""

from typing import NamedTuple

from pygame import Rect

from game.ui.cardart import SIZES, CardSize
from game.ui.layout import (
    REST,
    centered,
    centered_grid,
    clamp,
    columns,
    grid_size,
    headroom,
    inset,
    remembered,
    rows,
    tightest_row,
)
from game.ui.minicards import MINI
from game.ui.results import Results
from game.ui.theme import LINE, UNIT

ACROSS = 5
_NARROWEST_SIDE, _WIDEST_SIDE = 148, 250
_SCORE = 40  # the height of the score under its caption
_WITH_MEASURES = 220  # from this width, the measures stand beside the score
_PARTS = 24
_BUTTONS, _NARROWEST_BUTTON = 22, 36
_NEWS_LINES = 13  # news gets the room of this many lines


class ResultsLayout(NamedTuple):
    sheets: list[Rect]  # the panels behind the cards and the lines
    size: CardSize
    cells: list[Rect]
    lines: list[Rect]
    news: Rect  # in place of the lines
    parts: list[Rect]
    summary: Rect
    score: Rect  # with its caption and stars
    measures: list[Rect]
    buttons: list[Rect]


class _Counts(NamedTuple):
    rows: int
    lines: int
    parts: int
    measures: int
    buttons: int


def arrange_results(body: Rect, results: Results, buttons: int) -> ResultsLayout:
    """Lay the panel out, with the last button the widest. The answer is cached: do not change it."""
    rows_of_cards, measures = len(results.cards) // ACROSS, len(results.measures) + results.assisted
    counts = _Counts(rows_of_cards, len(results.lines) or _NEWS_LINES, len(results.parts), measures, buttons)
    return _arrange(body, counts)


@remembered
def _arrange(body: Rect, counts: _Counts) -> ResultsLayout:
    room = inset(body, UNIT, 2)
    for card in SIZES if counts.rows else ():
        width, height = _sheet_size(counts, card)
        side = min(_WIDEST_SIDE, room.width - width - UNIT)
        lines = counts.lines * tightest_row() + 2 * UNIT
        above_foot = room.height - _foot_height(counts, room.width)
        fits_under = side >= 100 and height <= above_foot
        fits_beside = (  # large cards must not crowd the buttons
            side >= max(_NARROWEST_SIDE, counts.buttons * _NARROWEST_BUTTON, width * 3 // 5)
            and max(height, lines + _foot_height(counts, side)) <= room.height
        )
        if fits_beside and (side == _WIDEST_SIDE or not fits_under):
            return _beside(room, counts, card, side)
        if fits_under:
            return _under(room, counts, card)
        if width <= room.width and height + UNIT + lines <= above_foot:
            return _in_one_column(room, counts, card)
    return _under(room, counts, MINI)


def _sheet_size(counts: _Counts, card: CardSize) -> tuple[int, int]:
    width, height = grid_size((ACROSS, counts.rows), card, 1)
    return (width + 2 * UNIT, height + 2 * UNIT) if counts.rows else (UNIT, 0)


def _foot_heights(counts: _Counts, width: int, spare: int = 0) -> list[int]:
    """Return the heights of the parts, the summary and the buttons, which share some of the `spare` room."""
    summary = max(_SCORE, counts.measures * tightest_row() + 2)
    if width < _WITH_MEASURES:
        summary = _SCORE + counts.measures * LINE + 2
    parts = [_PARTS + clamp(spare // 6, 0, 10)] if counts.parts else []
    return [*parts, summary + clamp(spare // 2, 0, 20), _BUTTONS + clamp(spare // 4, headroom(), 10)]


def _foot_height(counts: _Counts, width: int, spare: int = 0) -> int:
    return sum(height + UNIT for height in _foot_heights(counts, width, spare))


def _under(room: Rect, counts: _Counts, card: CardSize) -> ResultsLayout:
    width, height = _sheet_size(counts, card)
    room = centered(room, max(width + 190, 300), room.height)
    height = max(height, min(counts.lines * 13 + 2 * UNIT, room.height - _foot_height(counts, room.width)))
    spare = room.height - height - _foot_height(counts, room.width)
    room = centered(room, room.width, height + _foot_height(counts, room.width, spare) + min(spare, 16))
    sheet, *foot = rows(room, REST, *_foot_heights(counts, room.width, spare))
    cards, lines = columns(sheet, width - 2, REST, gap=0)
    cells = centered_grid(cards.move(1, 0), (ACROSS, counts.rows), card, 1) if counts.rows else []
    if counts.lines == counts.rows:  # each stands beside its row
        places = [Rect(lines.x, cell.y, lines.width - 2, cell.height) for cell in cells[::ACROSS]]
    else:
        places = _line_places(lines, counts.lines)
    return _finished([sheet], card, cells, places, foot, counts)


def _beside(room: Rect, counts: _Counts, card: CardSize, side: int) -> ResultsLayout:
    width, height = _sheet_size(counts, card)
    wanted = counts.lines * 14 + 2 * UNIT + _foot_height(counts, side, 40)
    cards, column = columns(centered(room, width + UNIT + side, max(height, wanted)), width, side)
    return _with_column(cards, column, counts, card)


def _in_one_column(room: Rect, counts: _Counts, card: CardSize) -> ResultsLayout:
    width, height = _sheet_size(counts, card)
    wanted = height + counts.lines * 14 + 3 * UNIT + _foot_height(counts, room.width, 40)
    cards, column = rows(centered(room, max(width, 300), wanted), height, REST)
    return _with_column(cards, column, counts, card)


def _with_column(cards: Rect, column: Rect, counts: _Counts, card: CardSize) -> ResultsLayout:
    spare = column.height - counts.lines * 11 - 2 * UNIT - _foot_height(counts, column.width)
    lines, *foot = rows(column, REST, *_foot_heights(counts, column.width, spare))
    cells = centered_grid(cards, (ACROSS, counts.rows), card, 1)
    return _finished([cards, lines], card, cells, _line_places(lines, counts.lines), foot, counts)


def _line_places(room: Rect, count: int) -> list[Rect]:
    pitch = (room.height - 2 * UNIT) // count
    return rows(centered(room, room.width - 4, pitch * count), *[pitch] * count, gap=0)


def _finished(
    sheets: list[Rect],
    card: CardSize,
    cells: list[Rect],
    lines: list[Rect],
    foot: list[Rect],
    counts: _Counts,
) -> ResultsLayout:
    *strip, summary, controls = foot
    parts = columns(strip[0], *[REST] * counts.parts) if strip else []
    if summary.width >= _WITH_MEASURES:
        score, listed = columns(inset(summary, 2, 0), REST, summary.width * 3 // 8 if counts.measures else 1)
    else:
        score, listed = rows(inset(summary, 2, 0), REST, counts.measures * LINE + UNIT, gap=0)
    pitch = min(12, (listed.height - 2) // max(1, counts.measures))
    measures = rows(
        centered(listed, listed.width, pitch * counts.measures), *[pitch] * counts.measures, gap=0
    )
    widest = controls.width * 6 // (5 * counts.buttons + 1)
    buttons = columns(controls, *[REST] * (counts.buttons - 1), widest)
    news = Rect(lines[0].x, sheets[-1].y + UNIT, lines[0].width, sheets[-1].height - 2 * UNIT)
    return ResultsLayout(sheets, card, cells, lines, news, parts, summary, score, measures, buttons)

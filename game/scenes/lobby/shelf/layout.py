"""Where things go on the shelf: its tabs, the boards of one page, and the details of one exhibit."""

from itertools import product
from typing import NamedTuple

from pygame import Rect

from game.scenes.games.shelf_page import ShelfPage
from game.ui.layout import REST, centered, columns, for_thumb, inset, rows
from game.ui.theme import LINE, SMALLEST_TARGET, UNIT

PLANK = 3
_DETAILS_BELOW, _TALL_DETAILS_BELOW = 45, 66  # heights
_DETAILS_BESIDE_FROM = 400  # a width
_LARGEST = (640, 420)


class Board(NamedTuple):
    rect: Rect
    caption: Rect | None
    places: list[Rect]


class Layout(NamedTuple):
    tabs: list[Rect]
    cabinet: Rect
    boards: list[Board]
    details: Rect


def arrange(body: Rect, tabs: int, page: ShelfPage) -> Layout:
    area = centered(inset(body, UNIT, 1), *_LARGEST)
    bar, area = rows(area, for_thumb(body, SMALLEST_TARGET if area.height < 300 else 20), REST, gap=2)
    if area.width >= max(_DETAILS_BESIDE_FROM, 1.3 * area.height):
        cabinet, details = columns(area, REST, area.width * 3 // 10)
    else:
        below = _TALL_DETAILS_BELOW if area.height >= 265 else _DETAILS_BELOW
        cabinet, details = rows(area, REST, below, gap=2)
    shelves = rows(cabinet, *[REST] * len(page.rows), gap=0)
    if page.draw:
        boards = [
            Board(rect, None, columns(inset(rect, UNIT, UNIT).move(0, -1), *[REST] * len(row)))
            for rect, row in zip(shelves, page.rows, strict=True)
        ]
    else:
        boards = _boards_of_pictures(shelves, page)
    return Layout(columns(bar, *[REST] * tabs, gap=2), cabinet, boards, details)


def _boards_of_pictures(shelves: list[Rect], page: ShelfPage) -> list[Board]:
    """Stand the largest pictures that fit on the shelves, under captions if those fit too."""
    sides, across = [picture.width for picture in page.rows[0][0].pictures], max(map(len, page.rows))

    def fits(side: int, captioned: bool) -> bool:
        height = side + PLANK + 1 + captioned * (LINE + 2)
        return across * (side + 1) + 4 <= shelves[0].width and height <= shelves[0].height

    looks = product(sides, (page.captioned, False))
    side, captioned = next((look for look in looks if fits(*look)), (sides[-1], False))
    boards = []
    for rect, row in zip(shelves, page.rows, strict=True):
        strip = Rect(rect.x + 2, rect.bottom - PLANK - side - 1, rect.width - 4, side)
        places = [centered(cell, side, side) for cell in columns(strip, *[REST] * across, gap=0)]
        caption = Rect(rect.x + 4, rect.y + 1, rect.width - 8, LINE) if captioned else None
        boards.append(Board(rect, caption, places[: len(row)]))
    return boards

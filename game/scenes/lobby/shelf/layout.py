"""Where things go on the shelf: a board of medals for each game, the prizes below, and the details of one."""

from itertools import product
from typing import NamedTuple

from pygame import Rect

from game.ui.cardart import SIZES, CardSize
from game.ui.layout import REST, centered, columns, inset, remembered, rows
from game.ui.medals import LARGE_MEDAL, SMALL_MEDAL
from game.ui.theme import CLOTHS, LINE, UNIT

PLANK = 3
_DETAILS_BELOW, _TALL_DETAILS_BELOW = 45, 66  # heights
_DETAILS_BESIDE_FROM = 400  # a width
_LARGEST = (640, 420)


class Board(NamedTuple):
    rect: Rect
    caption: Rect | None
    places: list[Rect]


class Layout(NamedTuple):
    cabinet: Rect
    boards: list[Board]
    medal_side: int
    prizes: list[Rect]
    back_size: CardSize
    details: Rect


def _board(rect: Rect, count: int, side: int, captioned: bool) -> Board:
    top = rect.bottom - PLANK - side - 1
    cells = columns(Rect(rect.x + 2, top, rect.width - 4, side), *[REST] * count, gap=0)
    caption = Rect(rect.x + 4, rect.y + 1, rect.width - 8, LINE) if captioned else None
    return Board(rect, caption, [centered(cell, side, side) for cell in cells])


@remembered
def arrange(body: Rect, counts: tuple[int, ...]) -> Layout:
    """`counts` has the number of medals on each board."""
    area = centered(inset(body, UNIT, 2), *_LARGEST)
    if area.width >= max(_DETAILS_BESIDE_FROM, 1.3 * area.height):
        cabinet, details = columns(area, REST, area.width * 3 // 10)
    else:
        cabinet, details = rows(
            area, REST, _TALL_DETAILS_BELOW if area.height >= 280 else _DETAILS_BELOW, gap=2
        )

    def fits(side: int, captioned: bool, size: CardSize) -> bool:
        across = max(max(counts) * (side + 3) + 4, len(CLOTHS) * (size.width + 8))
        down = len(counts) * (side + PLANK + 2 + captioned * (LINE + 2)) + size.height + 10
        return across <= cabinet.width and down <= cabinet.height

    looks = product((LARGE_MEDAL, SMALL_MEDAL), (True, False), SIZES)
    side, captioned, size = next((look for look in looks if fits(*look)), (SMALL_MEDAL, False, SIZES[-1]))
    cabinet, prizes = rows(cabinet, REST, size.height + 7, gap=2)
    shelves = zip(rows(cabinet, *[REST] * len(counts), gap=0), counts, strict=True)
    boards = [_board(rect, count, side, captioned) for rect, count in shelves]
    return Layout(cabinet, boards, side, columns(prizes, *[REST] * len(CLOTHS)), size, details)

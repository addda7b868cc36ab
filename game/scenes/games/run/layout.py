"""Where the grid, the score, the charms and the buttons go while a room is played."""

from msgspec import Struct
from pygame import Rect

from game.scenes.games.grid.layout import BoardLayout, fit_board
from game.scenes.games.run.pictures import SMALL_CHARM
from game.ui.font import SMALL
from game.ui.layout import (
    REST,
    centered,
    clamp,
    columns,
    for_thumb,
    grid,
    inset,
    padded_columns,
    remembered,
    rows,
)
from game.ui.theme import UNIT
from game.words import tr

_DIGITS = 4
_NARROWEST_SIDE, _WIDEST_SIDE, _STRIP = 51, 190, 84
_TWO_SIDES = 125  # the least width of a side column that holds the host or the points alone
_STATUS = 56
# The least size of a charm's place that has its name, and its sentence.
NAMED, DESCRIBED = (100, 19), (115, 34)


class Needs(Struct, frozen=True):
    next_card: bool
    done: bool  # a third button


class Layout(Struct, frozen=True):
    board: BoardLayout
    status: Rect  # the score, the target and the hearts
    tray: Rect
    buttons: list[Rect]  # for the rules, the hint and any Done
    next_card: Rect | None = None
    host: Rect | None = None
    points: Rect | None = None


@remembered
def arrange(body: Rect, needs: Needs) -> Layout:
    """Give the cards all the room that they can use, and the rest what is left beside or under them."""
    room = inset(body, 1, 1)
    beside = fit_board(Rect(room.topleft, (room.width - _NARROWEST_SIDE, room.height)), _DIGITS)
    above = fit_board(Rect(room.topleft, (room.width, room.height - _STRIP)), _DIGITS)
    fits_above = _extent(above).height + _STRIP <= room.height
    if fits_above and room.height > room.width and above.size >= beside.size:
        return _stacked(room, _extent(above), needs)
    return _side_by_side(room, _extent(beside), needs)


def _extent(board: BoardLayout) -> Rect:
    return board.grid.unionall(list(board.chips.values()))


def _side_by_side(room: Rect, extent: Rect, needs: Needs) -> Layout:
    spare = room.width - extent.width
    room = centered(room, room.width, extent.height + 2)
    button = clamp(room.height // 13, 16, 24)
    host = points = None
    if spare >= 2 * _TWO_SIDES + 6 * UNIT:
        width = min(_WIDEST_SIDE, (spare - 6 * UNIT) // 2)
        whole = centered(room, extent.width + 2 * width + 4 * UNIT, room.height)
        left, middle, side = columns(whole, width, REST, width, gap=2 * UNIT)
        host, status, points = rows(
            left, clamp(room.height // 5, 36, 76), _STATUS + 14 * (room.height > 260), REST
        )
    else:
        margin = clamp((spare - _NARROWEST_SIDE) // 8, 0, 2 * UNIT)
        whole = centered(inset(room, margin, 0), extent.width + _WIDEST_SIDE, room.height)
        middle, side = columns(whole, extent.width, REST, gap=1 + margin)
        status, side = rows(side, _STATUS + 14 * (room.height > 260), REST, gap=2)
    next_card, side = rows(side, 15, REST, gap=2) if needs.next_card else (None, side)
    if side.width >= NAMED[0]:
        tray, strip = rows(side, REST, button, gap=2)
        captions = (tr("Rules"), tr("Hint"), tr("Done").upper())[: 2 + needs.done]
        buttons = padded_columns(strip, [SMALL.width(caption) + 4 for caption in captions], gap=2)
    else:
        tray, *buttons = rows(side, REST, *[button] * (2 + needs.done), gap=2)
    return Layout(fit_board(middle, _DIGITS), status, tray, buttons, next_card, host, points)


def _stacked(room: Rect, extent: Rect, needs: Needs) -> Layout:
    button, done_button = for_thumb(room, 22), for_thumb(room, 20)
    room = centered(room, max(extent.width, 300), extent.height + 220)
    middle, strip = rows(room, extent.height, REST)
    left, tray = columns(inset(strip, 1, 0), clamp(strip.width // 3, 84, 110), REST)
    status, below = rows(left, clamp(left.height - 20, _STATUS, _STATUS + 14), REST, gap=2)
    buttons = (
        rows(below, button, button)
        if below.height >= 2 * button + UNIT
        else columns(below, REST, REST, gap=2)
    )
    if needs.done:
        tray, done = rows(tray, REST, done_button, gap=2)
        buttons.append(done)
    next_card, tray = rows(tray, 15, REST, gap=2) if needs.next_card else (None, tray)
    return Layout(fit_board(middle, _DIGITS), status, tray, buttons, next_card)


def tray_places(tray: Rect, count: int) -> list[Rect]:
    """Return places for so many charms: a list if their names fit, or else tiles. There may be too few."""
    if tray.width >= NAMED[0] and tray.height >= count * NAMED[1]:
        described = tray.width >= DESCRIBED[0] and tray.height >= count * DESCRIBED[1]
        return grid(
            tray.topleft, (1, count), (tray.width, min(tray.height // count, 54 if described else 24)), 0
        )
    for side in (38, 25, 21, SMALL_CHARM):
        across, down = max(1, tray.width // side), tray.height // side
        if across * down >= count:
            break
    return grid(tray.topleft, (across, down), (tray.width // across, side), 0)[:count]

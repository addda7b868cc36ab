"""Where the pay table, the cards and the controls go."""

from typing import NamedTuple

from pygame import Rect

from game.rules.video import HAND_SIZE
from game.ui.cardart import SIZES, CardSize
from game.ui.layout import REST, centered, centered_grid, clamp, columns, inset, rows, span
from game.ui.ledger import TIGHTEST_ROW
from game.ui.theme import LINE, UNIT

_TAGS = 14  # the strip above the cards, for HELD and WIN
_MESSAGE = 2 * LINE + 4
_LOWEST_CONTROLS = 24
_TABLE_BORDER = 6
_WIDEST = 400
_NARROWEST_SIDE = 150


class Layout(NamedTuple):
    size: CardSize
    pay_table: Rect
    cards: list[Rect]
    message: Rect
    cash: Rect
    bet: Rect
    second: Rect  # Hint during a hand, and the lower bet between hands
    go: Rect
    figures: Rect | None
    chart: Rect | None


def arrange(body: Rect, pay_lines: int) -> Layout:
    room = centered(inset(body, UNIT, 2), 640, 520)
    figures = chart = None
    if room.width >= 320 + _NARROWEST_SIDE + 4 * UNIT:
        room = inset(room, UNIT, UNIT if room.height > 260 else 0)
        side_width = clamp(room.width - _WIDEST, _NARROWEST_SIDE, 220)
        room, side = columns(room, REST, side_width, gap=2 * UNIT)
        figures, chart = rows(side, REST, side.height * 2 // 5)
    room = centered(room, _WIDEST + 20, room.height)

    table = -(-pay_lines // 2) * TIGHTEST_ROW + _TABLE_BORDER
    fixed = table + _TAGS + _MESSAGE + _LOWEST_CONTROLS
    size = next(
        size
        for size in SIZES
        if span(HAND_SIZE, size.width, 4) <= room.width and size.height + fixed <= room.height
    )
    spare = room.height - fixed - size.height
    air = min(spare // 3, 2 * UNIT)  # around the message
    controls = _LOWEST_CONTROLS + clamp(spare // 3, 0, 12)
    flexible = room.height - _TAGS - size.height - _MESSAGE - air - controls
    if flexible >= pay_lines * LINE + _TABLE_BORDER:
        table = min(flexible, pay_lines * 15 + _TABLE_BORDER)
    else:
        table = min(flexible, -(-pay_lines // 2) * (15 if flexible > 110 else 13) + _TABLE_BORDER)
    if chart is None and flexible - table >= 64:
        chart, room = rows(room, min(100, flexible - table - 4 * UNIT), REST)
        flexible -= chart.height + UNIT
    slack = flexible - table
    pay_table, _, cards, message, strip = rows(
        room, table, _TAGS + slack // 2, size.height, REST, controls, gap=0
    )
    gap = min(14, (room.width - 4 - HAND_SIZE * size.width) // (HAND_SIZE - 1))
    cash, bet, second, go = columns(strip, strip.width * 32 // 100, strip.width // 5, strip.width // 6, REST)
    card_rects = centered_grid(cards, (HAND_SIZE, 1), size, gap)
    message = Rect(
        message.x, message.y + UNIT + air // 3, message.width, message.height - UNIT - 1 - air * 2 // 3
    )
    return Layout(size, pay_table, card_rects, message, cash, bet, second, go, figures, chart)

"""Where the parts of the machine go."""

from msgspec import Struct
from pygame import Rect

from game.rules.video import HAND_SIZE
from game.ui import cardart
from game.ui.cardart import SIZES, CardSize
from game.ui.layout import REST, centered, centered_grid, clamp, columns, inset, rows, span, tightest_row
from game.ui.minicards import MINI, SLIP
from game.ui.theme import LINE, UNIT

# The least heights of the bands, from the top.
_BULBS, _BEZEL, _RAIL, _LAMPS, _MESSAGE, _DECK = 6, 4, 2, 14, 2 * LINE + 1, 25
_COMFORT = (2, 2, 2, 3, 6, 8)  # what each band gains first, if there is height to spare
_FEWEST_LINES = 9  # the trainer's lessons take the pay table's place, and need this much
_GOAL = 11  # the least height of the top band when it shows the next goal
_MARQUEE = 26
_CAPTION = 9
_WIDEST = 410
_NARROWEST_SIDE = 150


class OtherHand(Struct, frozen=True):
    cards: list[Rect]
    caption: Rect


class Layout(Struct, frozen=True):
    size: CardSize
    cabinet: Rect
    bulbs: Rect
    has_goal: bool  # the bulbs share their band with the next goal's words
    marquee: Rect | None
    pay_table: Rect
    window: Rect  # the felt shows through it
    others: list[OtherHand]
    crowded: bool  # the further hands are drawn in the pay table's place
    cards: list[Rect]
    message: Rect
    cash: Rect
    bet: Rect
    second: Rect  # Hint during a hand; between hands `lower` and `hands` share its place
    lower: Rect
    hands: Rect
    go: Rect
    figures: Rect | None
    chart: Rect | None


class _Spare:
    """The height that has not yet been given to any part."""

    def __init__(self, height: int) -> None:
        self.height = height

    def take(self, most: int, least: int = 0) -> int:
        taken = clamp(self.height, 0, most) if self.height >= least else 0
        self.height -= taken
        return taken


def arrange(body: Rect, pay_lines: int, hands: int = 1, *, has_goal: bool = False) -> Layout:
    pay_lines = max(pay_lines, _FEWEST_LINES)
    cabinet, figures, chart = _beside(centered(body, 640, 520))
    side = 3 if cabinet.width < 330 else 7
    width = cabinet.width - 2 * side
    depth, tiers = -(-pay_lines // 2), hands // 2
    bands = [_GOAL if has_goal else _BULBS, _BEZEL, _RAIL, _LAMPS, _MESSAGE, _DECK]
    spare = _Spare(cabinet.height - sum(bands) - depth * tightest_row())
    crowded = spare.height < _others_height(SLIP, tiers) + SIZES[-1].height
    tiers *= not crowded
    others = spare.take(_others_height(SLIP, tiers))
    fits = (s for s in SIZES if span(HAND_SIZE, s.width, 4) + 8 <= width and s.height <= spare.height)
    size = next(fits, SIZES[-1])
    spare.take(size.height)
    share = min(1, spare.height / sum(_COMFORT))
    bulbs, bezel, rail, lamps, message, deck = (
        least + spare.take(int(more * share)) for least, more in zip(bands, _COMFORT, strict=True)
    )
    others += spare.take(UNIT * tiers)
    other_size = SLIP
    for larger in (MINI, cardart.SMALL):
        more = tiers * (larger.height - other_size.height)
        if 2 * span(HAND_SIZE, larger.width, 1) + 4 * UNIT <= width and spare.take(more, more):
            other_size, others = larger, others + more
    table = depth * tightest_row() + spare.take(2 * depth)
    marquee = spare.take(_MARQUEE, _MARQUEE)
    deck += spare.take(min(6, spare.height // 4))
    one_column = pay_lines * (tightest_row() + 1) - table
    table += spare.take(pay_lines * 13 - table, one_column) or spare.take(3 * depth)
    if chart is None and spare.height >= 64:
        chart, cabinet = rows(cabinet, spare.take(100) - UNIT, REST)
        chart = inset(chart, UNIT, 1)

    top, pay_table, _, window, strip = rows(
        inset(cabinet, side, 0), bulbs + marquee, table + bezel, rail, REST, deck, gap=0
    )
    air = spare.height // 3
    others_room = Rect(window.x, window.y + air, width, others)
    cards = Rect(window.x, others_room.bottom + air + lamps, width, size.height)
    gap = min(14, (width - 10 - HAND_SIZE * size.width) // (HAND_SIZE - 1))
    margin = (message - _MESSAGE) // 3
    message_room = Rect(window.x, cards.bottom + 1 + margin, width, window.bottom - cards.bottom - 1 - margin)
    strip = inset(strip, 1, 1 + (deck > _DECK + 2) + (deck > _DECK + 6))
    cash, bet, second, go = columns(strip, width * 27 // 100, width * 18 // 100, width * 27 // 100, REST)
    lower, count = columns(second, second.width * 2 // 5, REST)
    return Layout(
        size,
        cabinet,
        Rect(top.x, top.y, width, bulbs),
        has_goal,
        Rect(top.x, top.y + bulbs + 1, width, marquee - 2) if marquee else None,
        pay_table,
        window,
        _others(inset(pay_table, 2) if crowded else others_room, other_size, hands - 1),
        crowded,
        centered_grid(cards, (HAND_SIZE, 1), size, gap),
        inset(message_room, 1, 0),
        *(cash, bet, second, lower, count, go),
        figures,
        chart,
    )


def _beside(room: Rect) -> tuple[Rect, Rect | None, Rect | None]:
    """Return the place of the cabinet and, on a wide screen, those of the figures and the chart."""
    if room.width < 320 + _NARROWEST_SIDE + 3 * UNIT:
        return centered(room, _WIDEST + 20, room.height), None, None
    room = inset(room, UNIT, UNIT if room.height > 260 else 0)
    cabinet, side = columns(room, REST, clamp(room.width - _WIDEST, _NARROWEST_SIDE, 210))
    figures, chart = rows(inset(side, 0, 2 * (room.height <= 260)), REST, side.height * 2 // 5)
    return cabinet, figures, chart


def _others_height(size: CardSize, tiers: int) -> int:
    return tiers and tiers * (size.height + _CAPTION) + 1


def _others(room: Rect, size: CardSize, count: int) -> list[OtherHand]:
    """Place the further hands two abreast, each over its caption."""
    if not count:
        return []
    tiers, width = count // 2, span(HAND_SIZE, size.width, 1)
    room = centered(room, 2 * width + 16 * UNIT, _others_height(size, tiers) + 2 * UNIT * tiers)
    places = []
    for tier in rows(Rect(room.x, room.y + 1, room.width, room.height - 1), *[REST] * tiers, gap=0):
        for half in columns(tier, REST, REST, gap=0):
            cards, caption = rows(centered(half, width, size.height + _CAPTION), REST, _CAPTION, gap=0)
            places.append(OtherHand(centered_grid(cards, (HAND_SIZE, 1), size, 1), caption))
    return places

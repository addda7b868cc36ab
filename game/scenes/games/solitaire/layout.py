"""Where Solitaire's board, figures, panels and buttons go."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace
from pygame import Rect

from game.rules.hands import SCORING_HANDS
from game.scenes.games.grid.layout import ABOVE, GAPS, BoardLayout, board_size, place_board
from game.ui.cardart import SIZES, CardSize
from game.ui.font import SMALL
from game.ui.layout import REST, centered, clamp, columns, inset, remembered, rows, tightest_row
from game.ui.theme import UNIT
from game.words import tr, tr_as

_NARROWEST_SIDE = 54
_LOWEST_STRIP = 62
_TURN_OVER = 17
_LATIN_ROW = SMALL.height + SMALL.descent
WIDE_SIDE = 110


class Panel(Enum):
    """What a way to play shows beside the grid."""

    NONE = auto()
    WASTE = auto()  # only where there is room to spare
    RESERVE = auto()
    RIVAL = auto()


class Needs(Struct, frozen=True):
    buttons: int
    panel: Panel = Panel.NONE


class Layout(Struct, frozen=True):
    board: BoardLayout
    figures: list[Rect]  # the score and, where there is room, the number beside it
    points: Rect | None  # the score table
    buttons: list[Rect]
    card: Rect | None = None  # the current card, large
    extra: Rect | None = None  # spare room, under the card or under the score table
    chart: Rect | None = None  # more spare room, on a wide screen
    panel: Rect | None = None  # the pile or the rival
    turn_over: Rect | None = None  # the button that shows the score table in the panel's place


def with_turn_over(layout: Layout) -> Layout:
    """Find room for the button that shows the score table, if the table has no room of its own."""
    if layout.points:
        return layout
    first, second = layout.figures
    if first.y == second.y and layout.panel:
        panel, button = rows(layout.panel, REST, _TURN_OVER)
        return replace(layout, panel=panel, turn_over=button)
    figures, button = rows(first.union(second), REST, _TURN_OVER, gap=2)
    return replace(layout, figures=[figures], turn_over=button)


@remembered
def arrange(body: Rect, needs: Needs) -> Layout:
    """Lay the screen out round the largest cards that fit."""
    room = inset(body, 2, 1)
    for size in SIZES:
        for gap in GAPS:
            width, height = board_size(size, gap)
            beside, below = room.width - width - 1, room.height - height - UNIT
            slack = 4 * (gap - 1)
            fits_beside = beside >= _NARROWEST_SIDE + 2 * slack and room.height - height >= slack
            fits_below = below >= _LOWEST_STRIP + slack and room.width - width >= slack
            if fits_below and (not fits_beside or room.height > room.width):
                return _stacked(room, size, gap, needs)
            if fits_beside:
                return _side_by_side(room, size, gap, needs)
    return _side_by_side(room, SIZES[-1], 1, needs)


def _stacked(room: Rect, size: CardSize, gap: int, needs: Needs) -> Layout:
    width, height = board_size(size, gap)
    room = centered(room, max(width, 300), height + 260)
    board, strip = rows(room, height, REST)
    strip = Rect(strip.x + 1, strip.y, strip.width - 2, strip.height - 1)
    extra = None
    if strip.height >= 190:
        strip, extra = rows(strip, REST, 76)
    if needs.panel is Panel.RIVAL:  # which needs the whole height
        strip, points = _share(strip, _LOWEST_STRIP - 1)
        figures, panel = columns(strip, _NARROWEST_SIDE, REST)
        return Layout(
            place_board(board, size, gap), rows(figures, REST, REST), points, [], None, extra, None, panel
        )
    controls, points = rows(strip, clamp(strip.height - 55, 26, 36), REST)
    least = max(44 if needs.buttons > 2 else _NARROWEST_SIDE, controls.width // 5)
    widths = [max(least, SMALL.width(caption) + 4) for caption in (tr("ASSISTED"), tr_as("pile", "DISCARDS"))]
    first, second, *buttons = columns(controls, *widths, *[REST] * needs.buttons)
    layout = Layout(place_board(board, size, gap), [first, second], points, buttons, extra=extra)
    return _with_panel(layout, points, needs.panel)


def _side_by_side(room: Rect, size: CardSize, gap: int, needs: Needs) -> Layout:
    width, height = board_size(size, gap)
    spare = room.width - width
    room = centered(room, room.width, height)
    button_height = clamp(height // 12, 16, 26)
    figure_height = clamp(height // 8, 28, 40)
    if spare >= 2 * WIDE_SIDE + 8 * UNIT:
        side = min(170, (spare - 8 * UNIT) // 2)
        left, board, right = columns(
            centered(room, width + 2 * side + 6 * UNIT, height), side, REST, side, gap=3 * UNIT
        )
        left, right = inset(left, 0, ABOVE // 2), inset(right, 0, ABOVE // 2)
        if height >= 270:
            figures, card, extra = rows(left, figure_height, 102, REST)
        else:
            (figures, extra), card = rows(left, figure_height, REST), None
        points, *buttons = rows(right, REST, *[button_height] * needs.buttons)
        layout = Layout(
            place_board(board, size, gap), columns(figures, REST, REST), points, buttons, card, extra
        )
        if needs.panel is Panel.RIVAL:
            return replace(layout, points=extra, extra=None, panel=points)
        if points.height >= 200:
            points, chart = rows(points, 9 * 15 + 6, REST)
            layout = replace(layout, points=points, chart=chart)
        return _with_panel(layout, points, needs.panel)
    margin = clamp((spare - _NARROWEST_SIDE) // 6, 0, 2 * UNIT)
    room = centered(inset(room, margin, 0), width + 150, height)
    board, right = columns(room, width, REST, gap=1 + margin)
    if right.width >= 104:
        if needs.panel is Panel.RESERVE:  # taller glyphs must not cost the score table its place
            button_height -= 2 * (tightest_row() - _LATIN_ROW)
        figures, points, *buttons = rows(right, figure_height + 4, REST, *[button_height] * needs.buttons)
        layout = Layout(place_board(board, size, gap), columns(figures, REST, REST), points, buttons)
        return _with_panel(layout, points, needs.panel)
    heights = (figure_height, figure_height, REST, *[button_height] * needs.buttons)
    first, second, points, *buttons = rows(right, *heights, gap=2 if margin < 2 or height < 220 else UNIT)
    layout = Layout(place_board(board, size, gap), [first, second], points, buttons)
    return _with_panel(layout, points, needs.panel)


def _with_panel(layout: Layout, points: Rect, panel: Panel) -> Layout:
    """Find room for a panel: in the spare room, or else above the score table."""
    if panel is not Panel.NONE and layout.extra:
        return replace(layout, extra=None, panel=layout.extra)
    if panel in (Panel.NONE, Panel.WASTE):
        return layout
    flat, upright = (104, 140) if panel is Panel.RIVAL else (54, 63)
    place, rest = _share(points, flat if points.width >= WIDE_SIDE else upright)
    return replace(layout, points=rest, panel=place)


def _share(room: Rect, height: int) -> tuple[Rect, Rect | None]:
    """Split `room` into a panel of at least `height`, and under it the score table if that fits."""
    across = clamp(room.width // _NARROWEST_SIDE, 1, 3)
    least = -(-len(SCORING_HANDS) // across) * tightest_row() + 4
    spare = room.height - height - UNIT - least
    if spare < 0:
        return room, None
    panel, points = rows(room, height + spare // 2, REST)
    return panel, points

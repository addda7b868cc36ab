"""A button of several parts, side by side on one panel."""

from collections.abc import Sequence

from pygame import Rect

from game.ui import sprites
from game.ui.fitting import fitting
from game.ui.font import SMALL
from game.ui.layout import REST, centered, columns, headroom, inset
from game.ui.painter import Painter
from game.ui.theme import CREAM, INK

_LIP = 2  # the shaded edge under a button
_CAPTION = 9


def tab_places(rect: Rect, count: int) -> list[Rect]:
    return columns(rect, *[REST] * count, gap=0)


def draw_tabs(
    painter: Painter, rect: Rect, tabs: Sequence[Sequence[str]], caption: str = "", chosen: int | None = None
) -> None:
    """Draw each tab with the first of its wordings that fits, under any `caption` for them all."""
    theme = painter.theme
    painter.blit(sprites.panel(rect.size, theme.button, theme.edge, theme.panel), rect.topleft)
    face = Rect(rect.x, rect.y, rect.width, rect.height - _LIP)
    if caption:
        block = centered(face, face.width, 2 * _CAPTION + headroom())
        top = block.y + 1 + headroom() // 2
        painter.text(caption, Rect(block.x, top, block.width, SMALL.height), theme.dim)
        face = Rect(block.x, block.bottom - _CAPTION, block.width, _CAPTION)
    for index, (wordings, place) in enumerate(zip(tabs, tab_places(face, len(tabs)), strict=True)):
        if index == chosen:
            painter.panel(inset(place, 1), CREAM)
        elif index and index - 1 != chosen:
            painter.fill(Rect(place.x, place.centery - 3, 1, SMALL.height), theme.edge)
        room = inset(place, 1, 0)
        painter.text(fitting(wordings, room.width - 1), room, INK if index == chosen else theme.text)

"""High-score lists: ten numbered places, filled or not."""

from collections.abc import Sequence
from typing import TypeAlias

from pygame import Rect

from game.storage.fields import LIST_PLACES
from game.ui.fitting import fitting, shortened
from game.ui.font import SMALL
from game.ui.layout import columns, inset
from game.ui.painter import Align, Painter
from game.ui.theme import GOLD, INK
from game.ui.widgets import draw_titled_panel

Wordings: TypeAlias = tuple[str, ...]  # longest first

_NUMBER = 10
_GAP = 5
_LOOSEST_ROW = 30


def draw_places(
    painter: Painter,
    rect: Rect,
    title: str,
    places: Sequence[Sequence[Wordings]],
    aligns: Sequence[Align],
    lit: int | None = None,
) -> None:
    """Draw a high-score list. Its first right-aligned column is the score, and its last is the date."""
    room = inset(draw_titled_panel(painter, rect, title), 2, 0)
    widths = _widths(places, len(aligns), room.width - _NUMBER - _GAP * len(aligns))
    colours = [
        GOLD if column == aligns.index("right") else painter.theme.text for column in range(len(aligns))
    ]
    colours[-1] = painter.theme.dim
    pitch = min(_LOOSEST_ROW, room.height // LIST_PLACES)
    for index in range(LIST_PLACES):
        row = Rect(room.x, room.y + index * pitch, room.width, pitch)
        if index == lit:
            painter.panel(row.inflate(4, 0), GOLD)
        number, *rooms = columns(row, _NUMBER, *widths, gap=_GAP)
        painter.text(str(index + 1), number, INK if index == lit else painter.theme.dim, "right")
        if index >= len(places):
            painter.text("-", rooms[0], painter.theme.edge, "left")
            continue
        for wordings, cell, align, colour in zip(places[index], rooms, aligns, colours, strict=True):
            words = shortened(fitting(wordings, cell.width), cell.width)
            painter.text(words, cell, INK if index == lit else colour, align)


def _widths(places: Sequence[Sequence[Wordings]], count: int, width: int) -> list[int]:
    for wording in (0, -1):
        needs = [max((SMALL.width(place[i][wording]) for place in places), default=1) for i in range(count)]
        if sum(needs) <= width:
            break
    return [need + max(0, width - sum(needs)) // count for need in needs]

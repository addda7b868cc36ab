"""A small line chart."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui.atlas import clear_surface
from game.ui.painter import Painter
from game.ui.theme import MINT, Colour, mix
from game.ui.widgets import draw_titled_panel


def _range_of(values: Sequence[float]) -> tuple[float, float]:
    """A line that never moves is measured from 0, as a range of its own would have no height."""
    low, high = min(values), max(values)
    return (low, high) if high > low else (0, max(high, 1))


def chart_points(rect: Rect, values: Sequence[float]) -> list[tuple[int, int]]:
    (low, high), last = _range_of(values), max(1, len(values) - 1)
    return [
        (
            rect.x + round(index * (rect.width - 1) / last),
            rect.bottom - 1 - round((rect.height - 1) * ((value - low) / (high - low))),
        )
        for index, value in enumerate(values)
    ]


@lru_cache(maxsize=2)
def _plot(size: tuple[int, int], values: tuple[float, ...], ground: Colour) -> Surface:
    surface = clear_surface(size)
    points = chart_points(surface.get_rect(), values)
    pygame.draw.polygon(surface, mix(ground, MINT, 0.16), [*points, (size[0] - 1, size[1]), (0, size[1])])
    pygame.draw.lines(surface, MINT, False, points)
    return surface


def draw_plot(painter: Painter, rect: Rect, values: Sequence[float]) -> None:
    painter.blit(_plot(rect.size, tuple(values), painter.theme.panel), rect.topleft)


def draw_chart(painter: Painter, rect: Rect, title: str, values: Sequence[int], form: str = "{:,}") -> None:
    """A panel that plots `values`, oldest first, and names their range in the given format."""
    room = draw_titled_panel(painter, rect, title).inflate(-6, -2)
    if len(values) < 2:
        painter.text("Play on to see a chart", room, painter.theme.dim)
        return
    scale = Rect(room.x, room.y, room.width, 7)
    lowest, highest = map(form.format, _range_of(values))
    high = painter.text(highest, scale, painter.theme.dim, "right")
    low = painter.text(lowest, scale.move(0, room.height - 8), painter.theme.dim, "right")
    room.width = min(high.x, low.x) - 4 - room.x
    draw_plot(painter, room, values)

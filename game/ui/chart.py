"""A small line chart."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.ui.atlas import clear_surface
from game.ui.painter import Painter
from game.ui.theme import MINT, Colour, mix
from game.ui.widgets import draw_titled_panel
from game.words import number, tr, tr_as

_Value = TypeVar("_Value", int, float)


def _range_of(values: Sequence[_Value]) -> tuple[_Value | int, _Value | int]:
    """Return the bottom and top of the scale. It starts at 0 if all the values are equal."""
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


def draw_chart(
    painter: Painter, rect: Rect, title: str, values: Sequence[int], written: Callable[[int], str] = number
) -> None:
    """Draw a panel that plots `values`, oldest first. `written` writes the two ends of its scale."""
    room = draw_titled_panel(painter, rect, title).inflate(-6, -2)
    if len(values) < 2:
        painter.text(tr("Play on to see a chart"), room, painter.theme.dim)
        return
    scale = Rect(room.x, room.y, room.width, 7)
    lowest, highest = map(written, _range_of(values))
    words = tr_as(
        "spoken",
        "A chart from {low} to {high}, ending at {last}",
        low=lowest,
        high=highest,
        last=written(values[-1]),
    )
    painter.caption(room.copy(), words)
    high = painter.text(highest, scale, painter.theme.dim, "right")
    low = painter.text(
        lowest * (room.height > 16), scale.move(0, room.height - 8), painter.theme.dim, "right"
    )
    room.width = min(high.x, low.x) - 4 - room.x
    draw_plot(painter, room, values)

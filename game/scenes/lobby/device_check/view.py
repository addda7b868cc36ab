"""The test picture, and a lamp for each control."""

from collections.abc import Collection
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.engine.actions import Action
from game.ui.layout import REST, centered_grid, columns, inset, rows
from game.ui.painter import Painter
from game.ui.theme import BLACK, GOLD, INK, MINT, WHITE
from game.words import Phrase, later, later_as

POINTER = "pointer"
LAMPS: dict[str, Phrase] = {
    Action.UP: later_as("control, in six letters at most", "Up"),
    Action.DOWN: later_as("control, in six letters at most", "Down"),
    Action.LEFT: later_as("control, in six letters at most", "Left"),
    Action.RIGHT: later_as("control, in six letters at most", "Right"),
    POINTER: later_as("control, in six letters at most", "Point"),
    Action.PREV: later_as("control, in six letters at most", "Prev"),
    Action.NEXT: later_as("control, in six letters at most", "Next"),
    Action.SELECT: later_as("control, in six letters at most", "Select"),
    Action.BACK: later_as("control, in six letters at most", "Back"),
    Action.MENU: later_as("control, in six letters at most", "Menu"),
    Action.GO: later_as("control, in six letters at most", "Go"),
    Action.HINT: later_as("control, in six letters at most", "Hint"),
    Action.UNDO: later_as("control, in six letters at most", "Undo"),
    Action.LESS: later_as("control, in six letters at most", "Less"),
    Action.MORE: later_as("control, in six letters at most", "More"),
}
_ACROSS = 5
_BARS = (
    (later("RED"), (255, 0, 0), WHITE),
    (later("GREEN"), (0, 255, 0), BLACK),
    (later("BLUE"), (0, 0, 255), WHITE),
)


@lru_cache(maxsize=1)
def _patterns(size: tuple[int, int]) -> Surface:
    """Draw a ramp that shows the depth of colour, single pixels that show any blur, and a true circle."""
    surface = Surface(size, 0, 32)
    side = size[1]
    ramp = size[0] - 2 * side
    for x in range(ramp):
        surface.fill([255 * x // (ramp - 1)] * 3, (side + x, 0, 1, side))
    for y in range(side):
        for x in range(y % 2, side, 2):
            surface.set_at((x, y), WHITE)
    pygame.draw.circle(surface, WHITE, (size[0] - side // 2, side // 2), side // 2 - 2, 1)
    return surface


def draw_test_picture(painter: Painter, rect: Rect) -> None:
    painter.fill(rect, WHITE)
    bars, patterns = rows(inset(rect, 1), REST, REST, gap=1)
    for (name, colour, ink), bar in zip(_BARS, columns(bars, REST, REST, REST, gap=1), strict=True):
        painter.fill(bar, colour)
        painter.text(str(name), bar, ink)
    painter.blit(_patterns(patterns.size), patterns.topleft)


def draw_lamps(painter: Painter, rect: Rect, seen: Collection[str], pressed: Collection[str]) -> None:
    """Draw a lamp for each control: bright just after it is pressed, and ticked from then on."""
    shape = _ACROSS, len(LAMPS) // _ACROSS
    size = (rect.width + 2) // shape[0] - 2, (rect.height + 2) // shape[1] - 2
    for (key, name), lamp in zip(LAMPS.items(), centered_grid(rect, shape, size, 2), strict=True):
        lit = key in pressed
        painter.panel(lamp, GOLD if lit else None, MINT if key in seen and not lit else None)
        ink = INK if lit else MINT if key in seen else painter.theme.dim
        painter.text(f"✓{name}" if key in seen else str(name), lamp, ink)

"""The animation of a hand that is completed in a grid: a light along it, and its points flying off."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from game.ui import sprites
from game.ui.atlas import clear_surface
from game.ui.font import LARGE, MEDIUM, SMALL
from game.ui.motion import eased, portion
from game.ui.painter import Painter
from game.ui.stories import WinSize
from game.ui.theme import BLUE, GOLD, RED, WHITE

_REACH = 2.5  # cards that are lit behind the front of the light
_RISE = 8
_BADGES = {WinSize.MONEY_BACK: (SMALL, BLUE), WinSize.SMALL: (MEDIUM, BLUE), WinSize.LARGE: (LARGE, RED)}


def _brightness(order: int, count: int, progress: float) -> float:
    """Return how brightly the `order`th of `count` cards is lit: 1 as the light arrives, fading to 0."""
    behind = progress * (count - 1 + _REACH) - order
    return 1 - behind / _REACH if progress and 0 <= behind < _REACH else 0


@lru_cache(maxsize=6)
def _glow(card: tuple[int, int], strength: int) -> Surface:
    """Return a gold tint and rim that leave a card readable. `strength` is 1, 2 or 3."""
    surface = clear_surface((card[0] + 4, card[1] + 4))
    rect = surface.get_rect()
    sprites.fill_rounded(surface, (*GOLD, 50 * strength), rect, 3)
    sprites.fill_rounded(surface, (*(WHITE if strength == 3 else GOLD), 85 * strength), rect.inflate(-2, -2))
    sprites.fill_rounded(surface, (*GOLD, 40 * strength), rect.inflate(-6, -6), 1)
    return surface


def draw_light(painter: Painter, cells: Sequence[Rect], progress: float) -> None:
    for order, cell in enumerate(cells):
        if bright := _brightness(order, len(cells), progress):
            painter.blit_centered(_glow(cell.size, math.ceil(3 * bright)), cell.center)


def draw_flying_points(
    painter: Painter,
    start: tuple[int, int],
    total: tuple[int, int],
    words: str,
    progress: float,
    size: WinSize = WinSize.SMALL,
) -> None:
    """Draw points that rise from `start`, wait long enough to be read, and then fly to the total."""
    if 0 < progress < 1:
        top = start[1] - _RISE * eased(portion(progress, 0, 0.3))
        flown = portion(progress, 0.45, 1) ** 2
        at = round(start[0] + (total[0] - start[0]) * flown), round(top + (total[1] - top) * flown)
        font, fill = _BADGES[min(size, WinSize.LARGE)]
        painter.blit_centered(sprites.panel((font.width(words) + 8, font.height + 6), fill, WHITE), at)
        painter.blit_centered(sprites.text(font, words, WHITE), (at[0], at[1] + font.descent // 2))

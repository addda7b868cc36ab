"""The medals' pictures, and the plaque that announces them."""

import math
from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui.atlas import load_atlas
from game.ui.font import SMALL
from game.ui.motion import arc, eased, portion
from game.ui.painter import Painter
from game.ui.prizes import draw_sparkle_ring
from game.ui.theme import DARK_GOLD, GOLD, INK, UNIT

SMALL_MEDAL, LARGE_MEDAL = 25, 49
_MOST_ON_A_PLAQUE = 3
_STAGGER = 7
_SUNK = 3  # below the screen's edge, so that a medal clears the words on the button above
_SPARKLES = 7


def medal_picture(key: str, side: int, *, won: bool = True) -> Surface:
    return load_atlas(f"medals-{side}")[key if won else f"no-{key}"]


def draw_glitter(painter: Painter, center: tuple[int, int], side: int, progress: float) -> None:
    """A ring of sparkles that turns as it spreads from a medal."""
    if 0 < progress < 1:
        draw_sparkle_ring(painter, center, side * (0.45 + 0.4 * eased(progress)), _SPARKLES, progress)


def plaque_rect(footer: Rect, words: str, medals: int) -> Rect:
    pictures = SMALL_MEDAL + (min(medals, _MOST_ON_A_PLAQUE) - 1) * _STAGGER
    width = SMALL.width(words) + pictures + 3 * UNIT
    return Rect(footer.right - width, footer.y, width, footer.height)


def draw_plaque(painter: Painter, rect: Rect, words: str, keys: Sequence[str], progress: float) -> None:
    """It unrolls along the bottom strip. Each medal is tossed up from it, and comes to rest on its end."""
    width = rect.width * max(1, math.ceil(4 * portion(progress, 0, 0.12))) // 4
    painter.panel(Rect(rect.right - width, rect.y, width, rect.height), GOLD, DARK_GOLD)
    if width == rect.width:
        painter.text(words, Rect(rect.x + 4, rect.y, SMALL.width(words), rect.height), INK)
    for order, key in reversed(list(enumerate(keys[:_MOST_ON_A_PLAQUE]))):
        toss = portion(progress, 0.1 + 0.08 * order, 0.7 + 0.08 * order)
        height = arc(portion(toss, 0, 0.8), 44) + arc(portion(toss, 0.8, 1), 5)
        x = rect.right - 2 - SMALL_MEDAL // 2 - order * _STAGGER
        y = rect.bottom + _SUNK - SMALL_MEDAL // 2 - height
        if toss:
            painter.blit_centered(medal_picture(key, SMALL_MEDAL), (x, y))
            draw_glitter(painter, (x, y), SMALL_MEDAL, portion(toss, 0.2, 0.7))

"""The medals' pictures, and the plaque that announces them."""

import math
from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui import sprites
from game.ui.atlas import load_atlas
from game.ui.font import SMALL
from game.ui.motion import arc, eased, portion
from game.ui.painter import Painter
from game.ui.prizes import draw_sparkle_ring
from game.ui.theme import DARK_GOLD, GOLD, INK, UNIT

SMALL_MEDAL, LARGE_MEDAL = 25, 49
_MOST_ON_A_PLAQUE = 3
_STAGGER = 9
_LANDED = 0.8  # the share of a toss that a medal is in the air for
_SPARKLES = 7


def medal_picture(key: str, side: int, *, won: bool = True) -> Surface:
    return load_atlas(f"medals-{side}")[key if won else f"no-{key}"]


def draw_glitter(painter: Painter, center: tuple[int, int], side: int, progress: float) -> None:
    """Draw a ring of sparkles that turns as it spreads from a medal."""
    if 0 < progress < 1:
        draw_sparkle_ring(painter, center, side * (0.45 + 0.4 * eased(progress)), _SPARKLES, progress)


def plaque_rect(footer: Rect, words: str, medals: int) -> Rect:
    pictures = (SMALL_MEDAL + footer.height) // 2 + (min(medals, _MOST_ON_A_PLAQUE) - 1) * _STAGGER
    width = SMALL.width(words) + pictures + 3 * UNIT
    return Rect(footer.right - width, footer.y, width, footer.height)


def draw_plaque(painter: Painter, rect: Rect, words: str, keys: Sequence[str], progress: float) -> None:
    """Draw the plaque as it unrolls along the bottom strip. Each medal is tossed up and lands on it."""
    width = rect.width * max(1, math.ceil(4 * portion(progress, 0, 0.12))) // 4
    painter.panel(Rect(rect.right - width, rect.y, width, rect.height), GOLD, DARK_GOLD)
    if width == rect.width:
        painter.text(words, Rect(rect.x + 4, rect.y, SMALL.width(words), rect.height), INK)
    for order, key in reversed(list(enumerate(keys[:_MOST_ON_A_PLAQUE]))):
        toss = portion(progress, 0.1 + 0.08 * order, 0.7 + 0.08 * order)
        height = arc(portion(toss, 0, _LANDED), 44) + arc(portion(toss, _LANDED, 1), 5)
        x, y = rect.right - 1 - SMALL_MEDAL // 2 - order * _STAGGER, rect.centery - height
        if 0 < toss < _LANDED:
            painter.blit_centered(medal_picture(key, SMALL_MEDAL), (x, y))
            draw_glitter(painter, (x, y), SMALL_MEDAL, portion(toss, 0.2, 0.7))
        elif toss:
            painter.blit_centered(sprites.scaled(medal_picture(key, SMALL_MEDAL), (rect.height,) * 2), (x, y))

"""The medals' pictures, and the plaque that announces them."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface, transform

from game.ui import sprites
from game.ui.atlas import load_atlas
from game.ui.font import SMALL
from game.ui.motion import eased, portion
from game.ui.painter import Painter
from game.ui.prizes import draw_sparkle_ring
from game.ui.theme import DARK_GOLD, GOLD, INK, UNIT, WHITE

SMALL_MEDAL, LARGE_MEDAL = 25, 49
_MOST_ON_A_PLAQUE = 3
_STAGGER = 9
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
    """Draw the plaque as it unrolls. Each medal rolls along it, and nothing leaves the bottom strip."""
    rolled = eased(portion(progress, 0, 0.6))
    painter.panel(
        Rect(rect.topleft, (max(rect.height, rect.width * math.ceil(8 * rolled) // 8), rect.height)),
        GOLD,
        DARK_GOLD,
    )
    label = Rect(rect.x + 4, rect.y, SMALL.width(words), rect.height)
    front = rect.x + rect.height // 2 + round((rect.width - 1 - SMALL_MEDAL // 2 - rect.height // 2) * rolled)
    if rolled == 1:
        painter.text(words, label, INK)
    else:
        unrolled = Rect(rect.topleft, (front - rect.x, rect.height))
        letters = sprites.text(SMALL, words, INK)
        painter.blit_within(
            letters, (label.x, label.y + 3 + SMALL.height + SMALL.descent - letters.height), unrolled
        )
    for order, key in reversed(list(enumerate(keys[:_MOST_ON_A_PLAQUE]))):
        picture = _turned(key, rect.height, round(8 * (1 - rolled)) % 4)
        painter.blit_within(picture, (front - order * _STAGGER - rect.height // 2, rect.y), rect)
    if 0 < (glint := portion(progress, 0.6, 1)) < 1:
        shine = sprites.veil((8, rect.height - 2), WHITE, 150)
        painter.blit_within(shine, (rect.x + round(rect.width * glint), rect.y + 1), rect)


@lru_cache(maxsize=12)
def _turned(key: str, side: int, quarters: int) -> Surface:
    return transform.rotate(sprites.scaled(medal_picture(key, SMALL_MEDAL), (side, side)), 90 * quarters)

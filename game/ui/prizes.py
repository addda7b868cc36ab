"""Stars, a record's ribbon, and falling coins."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui.atlas import clear_surface, load_atlas
from game.ui.captions import Heard
from game.ui.font import SMALL
from game.ui.layout import clamp
from game.ui.motion import eased, portion, scatter
from game.ui.painter import Painter
from game.ui.theme import CORAL, DARK_RED, INK, RED, WHITE
from game.words.numbers import star_row

STAR_WIDTHS = (9, 15, 21, 29, 39)
MOST_STARS = 3
RIBBON_HEIGHT = 15
_TAIL = 8
_STRIKE = 0.35  # the share of a stamp that the star takes to come down
_SPIN = (0, 1, 2, 1)


def stars_width(width: int) -> int:
    return MOST_STARS * (width + 2)


def draw_stars(
    painter: Painter,
    center: tuple[int, int],
    width: int,
    stamps: Sequence[float],
    heard: Heard = Heard.ON_REQUEST,
) -> None:
    """Draw three places for stars, and stamp one in for each progress in `stamps`.

    `width` is one of STAR_WIDTHS.
    """
    sheet = load_atlas("prizes")
    places = [(center[0] + (place - 1) * (width + 2), center[1]) for place in range(MOST_STARS)]
    if painter.captioned:
        rect = Rect(0, 0, stars_width(width), width).move_to(center=center)
        painter.caption(rect, star_row(len(stamps)), heard)
    for place in places:
        painter.blit_centered(sheet[f"no-star-{width}"], place)
    for (x, y), progress in zip(places, stamps, strict=False):
        if progress:
            above = math.ceil(2 * (1 - portion(progress, 0, _STRIKE)))
            shown = STAR_WIDTHS[min(STAR_WIDTHS.index(width) + above, len(STAR_WIDTHS) - 1)]
            painter.blit_centered(sheet[f"star-{shown}"], (x, y + (_STRIKE <= progress < 0.6)))
            if 0 < (sparks := portion(progress, _STRIKE, 1)) < 1:
                draw_sparkle_ring(painter, (x, y), width * (0.5 + 0.6 * eased(sparks)), 5, math.tau / 10)


def draw_sparkle_ring(
    painter: Painter, center: tuple[int, int], reach: float, count: int, turn: float
) -> None:
    """Draw sparkles in a circle of radius `reach`. `turn` is the first one's angle from straight up."""
    for angle in (turn + math.tau * sparkle / count for sparkle in range(count)):
        x, y = center[0] + reach * math.sin(angle), center[1] - reach * math.cos(angle)
        draw_sparkle(painter, (round(x), round(y)))


def draw_sparkle(painter: Painter, center: tuple[int, int]) -> None:
    painter.blit_centered(load_atlas("prizes")["sparkle"], center)


@lru_cache(maxsize=8)
def _ribbon(width: int) -> Surface:
    surface = clear_surface((width, RIBBON_HEIGHT))
    pygame.draw.polygon(surface, DARK_RED, [(0, 4), (_TAIL + 3, 4), (_TAIL + 3, 14), (0, 14), (4, 9)])
    pygame.draw.polygon(surface, INK, [(_TAIL, 12), (_TAIL + 3, 12), (_TAIL + 3, 14)])
    surface.blit(pygame.transform.flip(surface, True, False))
    surface.fill(RED, (_TAIL, 0, width - 2 * _TAIL, 12))
    surface.fill(CORAL, (_TAIL, 0, width - 2 * _TAIL, 1))
    return surface


def draw_ribbon(painter: Painter, center: tuple[int, int], words: str, progress: float = 1) -> None:
    """Draw a ribbon that unrolls from the middle. Its words appear once it is fully open."""
    if progress:
        unrolled = math.ceil(4 * portion(progress, 0, 0.6))
        width = SMALL.width(words) + 10 + 2 * _TAIL
        ribbon = _ribbon(max(3 * _TAIL, width * unrolled // 4))
        rect = ribbon.get_rect(center=center)
        painter.blit(ribbon, rect.topleft)
        if unrolled == 4:
            painter.text(words, Rect(rect.x, rect.y + 1, rect.width, 11), WHITE)


def draw_coins(painter: Painter, area: Rect, progress: float) -> None:
    """Draw a shower of spinning coins, which fall from the top of `area` through its bottom."""
    sheet = load_atlas("prizes")
    for coin in range(clamp(area.width // 8, 14, 48)):
        spread, drift, delay = scatter(coin)
        if 0 < (age := portion(progress, 0.55 * delay, 0.55 * delay + 0.45)) < 1:
            picture = sheet[f"coin-{_SPIN[int(coin + 10 * age) % len(_SPIN)]}"]
            x = area.x + spread * area.width + (drift - 0.5) * 30 * age - picture.width // 2
            y = area.y - picture.height + (area.height + picture.height) * age * (0.35 + 0.65 * age)
            painter.blit_within(picture, (round(x), round(y)), area)

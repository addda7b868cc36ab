"""Celebrations: the top hand, the end of the time, and the tick for a bet that is won back."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui import sprites
from game.ui.atlas import clear_surface
from game.ui.card_motion import landing
from game.ui.headline import LARGE_HEIGHT, draw_headline, headline
from game.ui.layout import centered, centered_grid, inset, rows
from game.ui.motion import arc, eased, portion
from game.ui.painter import Painter, Sprite
from game.ui.pictures import icon
from game.ui.prizes import draw_coins, draw_sparkle
from game.ui.theme import BLUE, CREAM, INK, NAVY, UNIT, mix
from game.ui.widgets import draw_large

_NIGHT = (9, 10, 26)
_DARKEST = 232
_RAYS = 14
_SPARKLES = 8
_DETAIL = 16
_CHECK = 5  # the side of a square of the chequered flag


def draw_tick(painter: Painter, center: tuple[int, int], progress: float) -> None:
    """Draw the hopping tick that says that the bet is won back."""
    if 0 < progress < 1:
        painter.blit_centered(icon("check"), (center[0], center[1] - arc(portion(progress, 0, 0.4), 4)))


@lru_cache(maxsize=1)
def _rays(size: tuple[int, int], center: tuple[int, int]) -> Surface:
    surface = clear_surface(size)
    surface.fill((*_NIGHT, _DARKEST))
    for reach, light in ((sum(size), 0), (0.52 * min(size), 0.25), (0.36 * min(size), 0.55)):
        colour = (*mix(NAVY, BLUE, light), _DARKEST + 10)
        for ray in range(_RAYS):
            angles = (math.tau * (ray + side) / _RAYS for side in (-0.22, 0.22))
            ends = [(center[0] + reach * math.sin(a), center[1] - reach * math.cos(a)) for a in angles]
            pygame.draw.polygon(surface, colour, [center, *ends])
    return surface


@lru_cache(maxsize=3)
def _dusk(width: int, opacity: int) -> Surface:
    strip = clear_surface((width, 32))
    strip.fill((*_NIGHT, opacity))
    return strip


def darken(painter: Painter, area: Rect, opacity: int) -> None:
    """Darken an area in strips, so that no step of a fade needs a picture as large as the area."""
    for y in range(area.top, area.bottom, 32):
        painter.blit_within(_dusk(area.width, opacity), (area.x, y), area)


def draw_top_hand(
    painter: Painter, area: Rect, cards: Sequence[Sprite], name: str, detail: str, progress: float
) -> None:
    """Draw the best hand's celebration: the felt darkens, the cards gather, and the name drops in."""
    size = cards[0][0].size
    name_room = (area.width - 2 * UNIT, area.height - size[1] - _DETAIL - 4 * UNIT)
    letters = headline(name, *name_room)
    heights = (letters.size[1] if letters else LARGE_HEIGHT, size[1], _DETAIL)
    block = centered(area, name_room[0], sum(heights) + 2 * UNIT + 2)
    above, middle, below = rows(block, *heights, gap=UNIT + 1)
    if progress < 0.09:
        darken(painter, area, _DARKEST * math.ceil(progress / 0.03) // 4)
    else:
        painter.cover(area)
        painter.blit(_rays(area.size, (middle.centerx - area.x, middle.centery - area.y)), area.topleft)
    draw_coins(painter, area, portion(progress, 0.25, 1))
    gap = min(UNIT, (middle.width - len(cards) * size[0]) // len(cards))
    for order, place in enumerate(centered_grid(middle, (len(cards), 1), size, gap)):
        face, start = cards[order]
        x, y = landing(start, place.topleft, portion(progress, 0.01 * order, 0.01 * order + 0.12))
        wave = portion(3 * portion(progress, 0.4, 1) % 1, 0.1 * order, 0.1 * order + 0.45)
        painter.blit(face, (x, y - arc(wave, 5)))
    if progress >= 0.09:
        draw_headline(painter, above, name, portion(progress, 0.09, 0.42), area)
    if progress >= 0.42:
        draw_large(painter, below, detail, CREAM)
    for order in range(round(_SPARKLES * portion(progress, 0.4, 0.8))):
        margin = inset(area, 8)
        x = margin.right - order * 7 % 19 if order % 2 else margin.left + order * 7 % 19
        draw_sparkle(painter, (x, margin.y + round(margin.height * ((0.1 + order * 0.618034) % 1))))


def draw_finish(painter: Painter, board: Rect, words: str, progress: float) -> None:
    """Draw a chequered banner that is pulled across the board, with words such as "Time's up" on it."""
    darken(painter, board, 110)
    band = centered(board, board.width, LARGE_HEIGHT + 4 * _CHECK + 4 * UNIT)
    pulled = Rect(band.topleft, (round(band.width * eased(portion(progress, 0, 0.15))), band.height))
    painter.cover(pulled)
    painter.blit_within(sprites.block(band.size, INK), band.topleft, pulled)
    edge = sprites.chequers((band.width, 2 * _CHECK), (_CHECK, _CHECK))
    for y in (band.top, band.bottom - edge.height):
        painter.blit_within(edge, (band.x, y), pulled)
    draw_headline(painter, inset(band, 0, 2 * _CHECK), words, portion(progress, 0.05, 0.4), band)

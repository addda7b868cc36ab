"""The machine's red cabinet, with its bulbs, lamps, read-outs and keys. In high contrast it is outlines."""

from collections.abc import Collection
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.scenes.games.video.layout import Layout
from game.ui import sprites
from game.ui.atlas import clear_surface
from game.ui.captions import Heard
from game.ui.fitting import fitting
from game.ui.font import MEDIUM, SMALL
from game.ui.layout import REST, centered, headroom, inset, rows
from game.ui.painter import Painter
from game.ui.theme import BLACK, CORAL, CREAM, DARK_GOLD, DARK_RED, GOLD, INK, RED, WHITE, Colour, Theme, mix
from game.ui.widgets import largest_font
from game.words.lists import listed

_SHADE = mix(DARK_RED, INK, 0.5)
_KEY, _KEY_LIP = mix(CREAM, DARK_GOLD, 0.12), mix(CREAM, _SHADE, 0.45)
_BULB_PITCH, _PROGRESS_PITCH = 9, 6
_LAMP_HEIGHT = 9


def draw_cabinet(painter: Painter, layout: Layout, *, bulbs_swapped: bool) -> None:
    cabinet, theme = layout.cabinet, painter.theme
    window = tuple(layout.window.move(-cabinet.x, -cabinet.y))
    painter.blit(_cabinet(cabinet.size, layout.pay_table.y - cabinet.y, window, theme), cabinet.topleft)
    if not theme.high_contrast and not layout.has_goal:
        painter.blit_centered(_bulbs(layout.bulbs.width, bulbs_swapped), layout.bulbs.center)


@lru_cache(maxsize=1)
def _cabinet(size: tuple[int, int], crown: int, hole: tuple[int, int, int, int], theme: Theme) -> Surface:
    colours = _SHADE, RED, CORAL, DARK_RED, DARK_GOLD, theme.edge, theme.well
    surface, window = sprites.palette_surface(size, sprites.CLEAR, *colours), Rect(hole)
    whole = surface.get_rect()
    if theme.high_contrast:
        pygame.draw.rect(surface, theme.edge, window, 1, 2)
    else:
        sprites.fill_rounded(surface, _SHADE, whole)
        sprites.fill_rounded(surface, RED, inset(whole, 1, 0))
        surface.fill(CORAL, (3, 0, whole.width - 6, 1))
        surface.fill(DARK_RED, (window.x, 1, window.width, crown - 1))
        deck = Rect(1, window.bottom, whole.width - 2, whole.height - window.bottom)
        surface.fill(DARK_RED, deck)
        surface.fill(_SHADE, (0, whole.height - 1, whole.width, 1))
        if window.x > 4:  # a strip of trim down each side
            for x in (window.x // 2, whole.width - 1 - window.x // 2):
                surface.fill(CORAL, (x, crown, 1, window.bottom - crown - 2))
        sprites.fill_rounded(surface, DARK_GOLD, window)
        sprites.fill_rounded(surface, theme.well, inset(window, 1), 1)
        surface.fill(sprites.CLEAR, (window.x + 2, window.y + 3, window.width - 4, window.height - 4))
    surface.set_colorkey(sprites.CLEAR, pygame.RLEACCEL)
    return surface


@lru_cache(maxsize=2)
def _bulbs(width: int, swapped: bool) -> Surface:
    count = (width // _BULB_PITCH - 1) | 1
    surface = Surface(((count - 1) * _BULB_PITCH + 4, 4), 0, 32)
    surface.fill(DARK_RED)
    for bulb in range(count):
        lit = bulb % 2 == swapped
        sprites.fill_rounded(surface, GOLD if lit else DARK_GOLD, Rect(bulb * _BULB_PITCH, 0, 4, 4), 1)
        surface.fill(WHITE if lit else mix(DARK_GOLD, DARK_RED, 0.5), (bulb * _BULB_PITCH + 1, 1, 2, 2))
    return surface


def draw_progress_bulbs(painter: Painter, rect: Rect, share: float) -> None:
    """Draw a row of bulbs with this share of them lit. One that is out is smaller, as well as darker."""
    count = rect.width // _PROGRESS_PITCH
    if count > 0:
        painter.blit_centered(_progress_bulbs(count, int(share * count), painter.theme), rect.center)


@lru_cache(maxsize=4)
def _progress_bulbs(count: int, lit: int, theme: Theme) -> Surface:
    surface = clear_surface(((count - 1) * _PROGRESS_PITCH + 4, 4))
    for bulb in range(count):
        if bulb < lit:
            sprites.fill_rounded(surface, GOLD, Rect(bulb * _PROGRESS_PITCH, 0, 4, 4), 1)
        off = theme.edge if theme.high_contrast else DARK_GOLD
        surface.fill(WHITE if bulb < lit else off, (bulb * _PROGRESS_PITCH + 1, 1, 2, 2))
    return surface


def draw_lamps(painter: Painter, layout: Layout, lit: Collection[int], words: str, colour: Colour) -> Rect:
    """Draw a lamp above each card, and return their row. Those at the positions in `lit` show the words."""
    lamps = [
        centered(Rect(card.x - 3, card.y - _LAMP_HEIGHT - 5, card.width + 6, _LAMP_HEIGHT), 34, 99)
        for card in layout.cards
    ]
    for position, lamp in enumerate(lamps):
        painter.part(_lamp, lamp, words if position in lit else "", colour)
    return lamps[0].union(lamps[-1])


def _lamp(painter: Painter, rect: Rect, words: str, colour: Colour) -> None:
    painter.panel(rect, colour if words else painter.theme.well)
    painter.text(words, rect, INK)


def draw_readout(painter: Painter, rect: Rect, caption: str, value: str) -> None:
    painter.part(_readout, rect, caption, value)


def _readout(painter: Painter, rect: Rect, caption: str, value: str) -> None:
    plain = painter.theme.high_contrast
    painter.panel(rect, BLACK if plain else mix(INK, BLACK, 0.5), painter.theme.edge if plain else _SHADE)
    _captioned(painter, rect, caption, value, (WHITE if plain else CORAL, GOLD))


def draw_key(painter: Painter, rect: Rect, *wordings: str, value: str = "") -> None:
    """Draw a plastic button with the first wording that fits, over a value if it has one."""
    painter.part(_key, rect, wordings, value)


def _key(painter: Painter, rect: Rect, wordings: tuple[str, ...], value: str) -> None:
    painter.blit(sprites.panel(rect.size, _KEY, None, _KEY_LIP), rect.topleft)
    face = Rect(rect.x, rect.y, rect.width, rect.height - 2)
    words = fitting(wordings, face.width - 2)
    if value:
        _captioned(painter, face, words, value, (INK if painter.theme.high_contrast else DARK_RED, INK))
    else:
        painter.text(words, face, INK, font=largest_font(words, face.width - 12, face.height, (MEDIUM,)))


def _captioned(painter: Painter, rect: Rect, caption: str, value: str, inks: tuple[Colour, Colour]) -> None:
    rect = Rect(rect.x, rect.y + headroom(), rect.width, rect.height - headroom())
    font = largest_font(value, rect.width - 5, rect.height - 12)
    gap = 2 + (rect.height >= font.height + 18)
    top, bottom = rows(
        centered(rect, rect.width, SMALL.height + gap + font.height), SMALL.height, REST, gap=gap
    )
    painter.caption(rect, listed((caption, value)), Heard.AS_FIGURE)
    painter.text(caption, top, inks[0])
    painter.text(value, bottom, inks[1], font=font)

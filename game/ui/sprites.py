"""Small cached pictures. The same request gives the same surface, which is how a frame tells what changed."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui.atlas import clear_surface, load_atlas, tinted
from game.ui.font import Font
from game.ui.theme import CREAM, INK, Colour, Theme

CLEAR = (255, 0, 255)  # a colour key, which no theme has
_FELT_BAND = 48


def palette_surface(size: tuple[int, int], *colours: Colour) -> Surface:
    """Return a picture at a byte a pixel, filled with the first colour.

    Draw only these colours on it: any other comes out wrong.
    """
    surface = Surface((max(0, size[0]), max(0, size[1])), 0, 8)
    surface.set_palette(colours)
    return surface


def fill_rounded(
    surface: Surface, colour: Colour | tuple[int, int, int, int], rect: Rect, corner: int = 2
) -> None:
    """Fill a box with cut corners. No pixel is filled twice, which is much faster for a large panel."""
    surface.fill(colour, rect.inflate(0, -2 * corner))
    for row in range(min(corner, -(-rect.height // 2))):
        edge = rect.inflate(-2 * (corner - row), -2 * row)
        surface.fill(colour, (edge.x, edge.top, edge.width, 1))
        surface.fill(colour, (edge.x, edge.bottom - 1, edge.width, 1))


@lru_cache(maxsize=512)
def text(font: Font, words: str, colour: Colour) -> Surface:
    return font.render(words, colour)


@lru_cache(maxsize=96)
def panel(
    size: tuple[int, int], fill: Colour, edge: Colour | None = None, base: Colour | None = None
) -> Surface:
    """Return a rounded box, with an outline in `edge` and a lip below it in `base`, if they are given."""
    surface = palette_surface(size, CLEAR, fill, edge or fill, base or fill)
    surface.set_colorkey(CLEAR)
    rect = surface.get_rect()
    corner = 2 if min(size) > 8 else int(min(size) > 2)
    if base:
        fill_rounded(surface, base, rect, corner)
        rect.height -= 2
    fill_rounded(surface, edge or fill, rect, corner)
    if edge:
        fill_rounded(surface, fill, rect.inflate(-2, -2), max(0, corner - 1))
    return surface


@lru_cache(maxsize=32)
def ring(size: tuple[int, int], colour: Colour) -> Surface:
    """Return a bright ring between two dark lines, which shows against cream and felt alike."""
    surface = clear_surface(size)
    rect = surface.get_rect()
    fill_rounded(surface, INK, rect, 3)
    fill_rounded(surface, colour, rect.inflate(-2, -2), 2)
    fill_rounded(surface, INK, rect.inflate(-6, -6), 1)
    fill_rounded(surface, (0, 0, 0, 0), rect.inflate(-8, -8), 1)
    return surface


@lru_cache(maxsize=4)
def card_ring(size: tuple[int, int], colour: Colour) -> Surface:
    """Return a focus ring that stands out among bright cards: it has a dark lining and a corner arrow."""
    surface = ring(size, colour).copy()
    pygame.draw.rect(surface, INK, surface.get_rect().inflate(-8, -8), 1)
    left, bottom = 3, size[1] - 4
    for fill, inward, side in ((INK, 0, 14), (colour, 2, 7)):
        x, y = left + inward, bottom - inward
        pygame.draw.polygon(surface, fill, [(x, y), (x, y - side), (x + side, y)])
    return surface


@lru_cache(maxsize=16)
def dashed_ring(size: tuple[int, int], colour: Colour) -> Surface:
    surface = clear_surface(size)
    rect = surface.get_rect()
    fill_rounded(surface, colour, rect)
    fill_rounded(surface, (0, 0, 0, 0), rect.inflate(-4, -4), 1)
    for x in range(5, rect.width - 5, 6):
        surface.fill((0, 0, 0, 0), (x, 0, 2, rect.height))
    for y in range(5, rect.height - 5, 6):
        surface.fill((0, 0, 0, 0), (0, y, rect.width, 2))
    return surface


@lru_cache(maxsize=96)
def block(size: tuple[int, int], colour: Colour) -> Surface:
    return palette_surface(size, colour)


@lru_cache(maxsize=16)
def veil(size: tuple[int, int], colour: Colour, opacity: int) -> Surface:
    surface = clear_surface(size)
    fill_rounded(surface, (*colour, opacity), surface.get_rect())
    return surface


@lru_cache(maxsize=8)
def chequers(size: tuple[int, int], square: tuple[int, int], dark: Colour = INK) -> Surface:
    surface = Surface(size, 0, 32)
    surface.fill(dark)
    for row, y in enumerate(range(0, size[1], square[1])):
        for x in range(row % 2 * square[0], size[0], 2 * square[0]):
            surface.fill(CREAM, ((x, y), square))
    return surface


@lru_cache(maxsize=64)
def dots(width: int, colour: Colour) -> Surface:
    """Return a row of leader dots, counted from the right so that those of a column line up."""
    surface = clear_surface((width, 1))
    for x in range(width - 1, -1, -3):
        surface.set_at((x, 0), colour)
    return surface


@lru_cache(maxsize=8)
def diagonal_arrow(rising: bool, colour: Colour) -> Surface:
    surface = clear_surface((5, 5))
    pygame.draw.line(surface, colour, (0, 0), (4, 4))
    pygame.draw.lines(surface, colour, False, [(1, 4), (4, 4), (4, 1)])
    return pygame.transform.flip(surface, False, rising)


def _weave(theme: Theme) -> Surface:
    if theme.cloth:
        return tinted(load_atlas("cloths")[theme.cloth], theme.weave)
    tile = clear_surface((8, 8))
    pygame.draw.line(tile, theme.weave, (0, 0), (7, 7))
    pygame.draw.line(tile, theme.weave, (8, 0), (1, 7))
    return tile


def _woven(size: tuple[int, int], theme: Theme) -> Surface:
    tile = _weave(theme)
    strip = Surface((size[0], tile.height), 0, 32)
    strip.fill(theme.felt)
    strip.fblits([(tile, (x, 0)) for x in range(0, size[0], tile.width)])
    surface = Surface(size, 0, 32)
    surface.fblits([(strip, (0, y)) for y in range(0, size[1], tile.height)])
    return surface


@lru_cache(maxsize=8)
def swatch(size: tuple[int, int], theme: Theme) -> Surface:
    """Return a sample of a felt, with an outline."""
    surface = _woven(size, theme)
    pygame.draw.rect(surface, theme.edge, surface.get_rect(), 1)
    return surface


@lru_cache(maxsize=1)  # a room's is as large as the canvas
def felt(size: tuple[int, int], theme: Theme) -> Surface:
    """Return the ground of a canvas: all of it, or a band that repeats from the top down."""
    if theme.room is None:
        return _woven((size[0], _FELT_BAND - _FELT_BAND % _weave(theme).height), theme)
    from game.ui.scenery import faint_scenery  # start-up shows no room

    return faint_scenery(theme.room, size, theme.felt)


@lru_cache(maxsize=12)
def scaled(picture: Surface, size: tuple[int, int]) -> Surface:
    return pygame.transform.scale(picture, size)

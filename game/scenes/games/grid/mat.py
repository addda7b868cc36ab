"""The mat under the grid, and the chips that hold the lines' scores."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.rules.grid import DIAGONALS, RISING_DIAGONAL, SIDE
from game.rules.scoring import LineScore
from game.ui import sprites
from game.ui.atlas import clear_surface
from game.ui.cardart import CardSize
from game.ui.fitting import fitting
from game.ui.layout import grid, grid_size, inset
from game.ui.painter import Painter
from game.ui.theme import BLACK, CREAM, DARK_GOLD, GOLD, INK, MINT, Colour, Theme, mix
from game.words.numbers import short_numbers

RIM = 2
_STITCH = 4  # pixels from one stitch of a diagonal to the next


@lru_cache(maxsize=1)
def mat(card: CardSize, gap: int, diagonals: bool, theme: Theme) -> Surface:
    """Return a picture of the mat with its empty cells. It is opaque, which is quicker to draw."""
    width, height = grid_size((SIDE, SIDE), card, gap)
    surface = Surface((width + 2 * RIM, height + 2 * RIM), 0, 32)
    surface.fill(theme.felt)
    sprites.fill_rounded(surface, DARK_GOLD, surface.get_rect())
    sprites.fill_rounded(surface, mix(theme.felt, theme.well, 0.3), inset(surface.get_rect(), 1), 1)
    cells = grid((RIM, RIM), (SIDE, SIDE), card, gap)
    for cell in cells:
        sprites.fill_rounded(surface, mix(theme.well, BLACK, 0.25), inset(cell, 1))  # the hollow's upper wall
        sprites.fill_rounded(surface, theme.well, Rect(cell.x + 1, cell.y + 3, cell.w - 2, cell.h - 4))
    thread = mix(theme.well, GOLD, 0.45)
    for line in DIAGONALS if diagonals else ():
        _stitch(surface, cells[line[0]].center, cells[line[-1]].center, thread)
    return surface


def _stitch(surface: Surface, start: tuple[int, int], end: tuple[int, int], colour: Colour) -> None:
    steps = abs(end[1] - start[1])
    for step in range(0, steps, _STITCH):
        here, there = [
            [a + (b - a) * (step + reach) // steps for a, b in zip(start, end, strict=True)]
            for reach in (0, 1)
        ]
        pygame.draw.line(surface, colour, here, there)


@lru_cache(maxsize=8)
def _chip(size: tuple[int, int], fill: Colour, spots: Colour) -> Surface:
    surface = clear_surface((size[0], size[1] + 1))
    face = Rect((0, 0), size)
    sprites.fill_rounded(surface, mix(fill, BLACK, 0.4), face.move(0, 1), 3)
    sprites.fill_rounded(surface, fill, face, 3)
    for y in (face.top, face.bottom - 1):
        for x in (4, face.centerx - 1, face.right - 7):
            surface.fill(spots, (x, y, 3, 1))
    for x in (face.left, face.right - 1):
        surface.fill(spots, (x, face.centery - 1, 1, 3))
    return surface


def draw_chip(painter: Painter, rect: Rect, line: LineScore) -> None:
    """Draw a line's score: a gold chip once it counts, and until then only the place for one."""
    painter.part(_draw_chip, rect, line)


def _draw_chip(painter: Painter, rect: Rect, line: LineScore) -> None:
    theme = painter.theme
    scored = line.finished and line.points > 0
    colour = INK if scored else theme.text if line.finished else theme.dim
    if line.finished:
        painter.blit(
            _chip(rect.size, *((GOLD, CREAM) if scored else (theme.panel, theme.edge))), rect.topleft
        )
    else:
        painter.panel(rect, theme.well)
    _draw_points(painter, rect, line, colour)


def draw_preview_chip(painter: Painter, rect: Rect, line: LineScore, better: bool) -> None:
    """Draw what a line would score with the card in hand: outlined, or filled if the card adds to it."""
    painter.part(_draw_preview_chip, rect, line, better)


def _draw_preview_chip(painter: Painter, rect: Rect, line: LineScore, better: bool) -> None:
    painter.panel(rect.inflate(2, 2), MINT if better else painter.theme.panel, INK if better else MINT)
    _draw_points(painter, rect, line, INK if better else MINT)


def _draw_points(painter: Painter, rect: Rect, line: LineScore, colour: Colour) -> None:
    if line.line in DIAGONALS:
        painter.blit(sprites.diagonal_arrow(line.line == RISING_DIAGONAL, colour), (rect.x + 2, rect.y + 3))
        rect = Rect(rect.x + 8, rect.y, rect.width - 9, rect.height)
    figures = short_numbers(line.points) if line.points or line.finished else ("-",)
    painter.text(fitting(figures, rect.width - 2), rect, colour)

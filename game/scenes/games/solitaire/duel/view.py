"""Drawing what tells a Duel's sides apart. Each has a colour, and marks that run the way of its lines."""

from functools import lru_cache

from pygame import Rect, Surface, transform

from game.rules.scoring import LineScore
from game.rules.solitaire.duel import Side, side_of
from game.scenes.games.grid.mat import draw_chip
from game.ui.atlas import clear_surface
from game.ui.fitting import fitting
from game.ui.font import SMALL
from game.ui.layout import REST, centered, inset, rows
from game.ui.painter import Painter
from game.ui.theme import CORAL, CREAM, INK, UNIT, Colour, mix
from game.ui.widgets import draw_figure, largest_font
from game.words import tr_as

COLOURS: dict[Side, Colour] = {Side.ROWS: CORAL, Side.COLUMNS: (140, 200, 255)}


@lru_cache(maxsize=8)
def _arrow(side: Side, colour: Colour, scale: int) -> Surface:
    """Return an arrow with two heads, which lies the way of a side's lines."""
    surface = clear_surface((11, 7))
    surface.fill(colour, (1, 2, 9, 3))
    for step in range(4):
        for x in (step, 10 - step):
            surface.fill(colour, (x, 3 - step, 1, 2 * step + 1))
    return transform.scale_by(transform.rotate(surface, 90 * side), scale)


def draw_lanes(painter: Painter, cells: list[Rect], side: Side) -> None:
    """Run a stripe through each of these empty cells, along the lines of the side whose turn it is."""
    colour = mix(painter.theme.well, COLOURS[side], 0.55)
    for cell in cells:
        width, height, thickness = *cell.size, cell.width // 5
        painter.fill(
            centered(cell, *((width, thickness) if side is Side.ROWS else (thickness, height))), colour
        )


def draw_side_chip(painter: Painter, rect: Rect, line: LineScore) -> None:
    """Draw a line's chip, edged with its side's colour."""
    painter.panel(rect.inflate(2, 2), COLOURS[side_of(line.line)])
    draw_chip(painter, rect, line)


def draw_games(painter: Painter, rect: Rect, won: tuple[int, int]) -> None:
    """Draw how many games of the sitting the rows and the columns have won."""
    draw_figure(painter, rect, tr_as("won in this sitting", "GAMES"), f"{won[0]}-{won[1]}")


def draw_plate(
    painter: Painter, rect: Rect, side: Side, names: tuple[str, ...], score: str, *, lit: bool
) -> None:
    """Draw a side's name, arrow and score: light on dark, or dark on light when it is `lit`."""
    painter.part(_draw_plate, rect, side, names, score, lit)


def _draw_plate(
    painter: Painter, rect: Rect, side: Side, names: tuple[str, ...], score: str, lit: bool
) -> None:
    ink = INK if lit else COLOURS[side]
    painter.panel(rect, *((COLOURS[side], CREAM) if lit else (None, None)))
    room, roomy = inset(rect, 2, 0), rect.height >= 44 and rect.width >= 70
    icon = _arrow(side, ink, 2 if roomy else 1)
    font = largest_font(score, room.width - icon.width - 2 * UNIT, rect.height - 14)
    height, gap = max(font.height, icon.height), 2 if rect.height < 36 else UNIT + 1
    top, bottom = rows(centered(room, room.width, SMALL.height + gap + height), SMALL.height, REST, gap=gap)
    painter.text(fitting([name.upper() for name in names], top.width), top, ink)
    both = centered(bottom, icon.width + (font.width(score) + UNIT + 1 if score else 0), height)
    painter.blit(icon, icon.get_rect(midleft=both.midleft).topleft)
    painter.text(score, both, INK if lit else None, "right", font)

"""Fountains of suits and stars, for a royal flush or a record."""

from pygame import Rect

from game.ui import sprites
from game.ui.font import MEDIUM
from game.ui.motion import scatter
from game.ui.painter import Painter
from game.ui.theme import CORAL, CREAM, GOLD, MINT

_PIECES = 40
_MARKS = (("♥", CORAL), ("★", GOLD), ("♠", CREAM), ("♦", CORAL), ("★", GOLD), ("♣", MINT))


def draw_confetti(painter: Painter, area: Rect, progress: float) -> None:
    for piece in range(_PIECES):
        spread, power, delay = scatter(piece)
        age = (progress - 0.4 * delay) / 0.6
        if 0 < age < 1:
            mark, colour = _MARKS[piece % len(_MARKS)]
            x = area.centerx + (spread - 0.5) * area.width * 1.2 * age
            y = area.bottom - (0.5 + 0.5 * power) * area.height * 4 * age * (1 - age)
            painter.blit_within(sprites.text(MEDIUM, mark, colour), (round(x), round(y)), area)

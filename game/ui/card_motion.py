"""How a single card moves: under the focus, as it lands, and as it turns."""

import math

from pygame import Rect, Surface

from game.ui import sprites
from game.ui.motion import arc, between, draw_flip, portion
from game.ui.painter import Painter
from game.ui.theme import BLACK

LIFTED = 2  # pixels that a card rises when it has the focus
_OVERSHOOT = 2
_ARRIVAL = 0.7  # the share of a move that it takes to get there; the rest is settling
_TURN_HOP = 6


def lift(progress: float) -> int:
    """Return how many pixels the focused card has risen. It overshoots by one on the way."""
    return LIFTED + (0.25 < progress < 1)


def landing(start: tuple[int, int], end: tuple[int, int], progress: float) -> tuple[int, int]:
    """Return the position of a moving card, which overshoots `end` a little and then settles."""
    way = math.dist(start, end) or 1
    past = (
        round(end[0] + (end[0] - start[0]) * _OVERSHOOT / way),
        round(end[1] + (end[1] - start[1]) * _OVERSHOOT / way),
    )
    if progress <= _ARRIVAL:
        return between(start, past, progress / _ARRIVAL)
    return between(past, end, portion(progress, _ARRIVAL, 1) ** 2)


def draw_raised(painter: Painter, rect: Rect, face: Surface, height: int) -> Rect:
    """Draw a card `height` pixels above its shadow, and return where the card is."""
    if height > 0:
        painter.blit(sprites.veil(rect.size, BLACK, 110), (rect.x + 1, rect.y + 1))
    painter.blit(face, (rect.x, rect.y - height))
    return rect.move(0, -height)


def draw_turn(painter: Painter, rect: Rect, back: Surface, face: Surface, progress: float) -> None:
    """Draw a card that jumps, turns over, and dips a pixel as it lands."""
    dip = 0.85 < progress < 1
    draw_flip(painter, rect.move(0, dip - arc(portion(progress, 0, 0.85), _TURN_HOP)), back, face, progress)

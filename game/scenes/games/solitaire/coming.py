"""The cards to come in a finish."""

from pygame import Rect

from game.rules.cards import Card
from game.ui.cardart import SIZES, CardArt
from game.ui.layout import centered_grid, span
from game.ui.minicards import MINI, SLIP, any_face
from game.ui.painter import Painter
from game.ui.widgets import draw_titled_panel


def draw_coming(painter: Painter, rect: Rect, art: CardArt, cards: tuple[Card, ...], most: int) -> None:
    """In reading order, at the size at which the `most` that there will be have room."""
    room = draw_titled_panel(painter, rect, "TO COME" if cards else "LAST ONE")
    for size in (*SIZES, MINI, SLIP):
        across = max(1, min(most, (room.width + 2) // (size.width + 2)))
        down = -(-most // across)
        if size.width <= room.width and span(down, size.height, 1) <= room.height:
            break
    for card, place in zip(cards, centered_grid(room, (across, down), size, 1), strict=False):
        painter.blit(any_face(art, card, size), place.topleft)

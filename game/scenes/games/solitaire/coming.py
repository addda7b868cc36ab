"""The cards still to be placed in a finish."""

from pygame import Rect

from game.rules.cards import Card
from game.ui.cardart import SIZES, CardArt
from game.ui.layout import centered_grid, span
from game.ui.minicards import MINI, SLIP, draw_cards
from game.ui.painter import Painter
from game.ui.theme import GOLD
from game.ui.widgets import draw_titled_panel


def draw_coming(painter: Painter, rect: Rect, art: CardArt, cards: tuple[Card, ...], most: int) -> None:
    """In reading order from the one in hand, at the size at which the `most` of the start have room."""
    room = draw_titled_panel(painter, rect, "TO PLACE")
    for size in (*SIZES, MINI, SLIP):
        across = max(1, min(most, (room.width + 2) // (size.width + 2)))
        down = -(-most // across)
        if size.width <= room.width and span(down, size.height, 2) <= room.height:
            break
    places = centered_grid(room, (across, down), size, 2)
    if cards:
        painter.panel(places[0].inflate(4, 4), GOLD)
    draw_cards(painter, art, cards, places)

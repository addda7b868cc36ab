"""The cards still to be placed in a finish."""

from pygame import Rect

from game.rules.cards import Card
from game.ui.cardart import SIZES, CardArt
from game.ui.layout import centered_grid, span
from game.ui.minicards import MINI, SLIP, draw_cards
from game.ui.painter import Painter
from game.ui.theme import GOLD
from game.ui.widgets import draw_titled_panel
from game.words import tr


def draw_coming(painter: Painter, rect: Rect, art: CardArt, cards: tuple[Card, ...], most: int) -> None:
    """Draw the cards in order, from the one in hand, at a size at which `most` of them would fit."""
    room = draw_titled_panel(painter, rect, tr("TO PLACE"))
    for size in (*SIZES, MINI, SLIP):
        across = max(1, min(most, (room.width + 2) // (size.width + 2)))
        down = -(-most // across)
        if size.width <= room.width and span(down, size.height, 2) <= room.height:
            break
    places = centered_grid(room, (across, down), size, 2)
    if cards:
        painter.panel(places[0].inflate(4, 4), GOLD)
    draw_cards(painter, art, cards, places)

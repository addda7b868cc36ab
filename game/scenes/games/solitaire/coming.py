"""The cards still to be placed in a finish."""

from itertools import product

from pygame import Rect

from game.rules.cards import Card
from game.ui.captions import Heard
from game.ui.cardart import SIZES, CardArt
from game.ui.layout import centered_grid, inset, span
from game.ui.minicards import MINI, SLIP, draw_cards
from game.ui.painter import Painter
from game.ui.theme import GOLD
from game.ui.widgets import draw_titled_panel
from game.words import tr
from game.words.aloud import line_words


def draw_coming(painter: Painter, rect: Rect, art: CardArt, cards: tuple[Card, ...], most: int) -> None:
    """Draw the cards in order, from the one in hand, at a size at which `most` of them would fit."""
    places = card_places(draw_titled_panel(painter, rect, tr("TO PLACE")), most)
    if cards:
        painter.panel(places[0].inflate(2, 2), GOLD)
    draw_cards(painter, art, cards, places, captioned=False)
    if cards and painter.captioned:
        painter.caption(rect, line_words(tr("TO PLACE"), cards), Heard.ALWAYS)


def card_places(room: Rect, count: int) -> list[Rect]:
    """Return places for the largest cards that fit, with a pixel to spare for the frame of the first."""
    room = inset(room, 1)
    for size, gap in product((*SIZES, MINI, SLIP), (2, 1)):
        across = max(1, min(count, (room.width + gap) // (size.width + gap)))
        down = -(-count // across)
        if size.width <= room.width and span(down, size.height, gap) <= room.height:
            break
    return centered_grid(room, (across, down), size, gap)

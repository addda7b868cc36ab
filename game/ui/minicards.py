"""Cards too small for art: just a rank and a suit, for lists and side-by-side grids."""

from functools import lru_cache

from pygame import Surface

from game.rules.cards import CLUBS, DIAMONDS, JOKER, SUIT_MARKS, Card, is_red, rank_label, rank_of, suit_of
from game.ui import sprites
from game.ui.cardart import SIZES, CardArt, CardSize, CardStyle
from game.ui.font import MEDIUM, SMALL
from game.ui.layout import span
from game.ui.theme import BLUE, CREAM, GREEN, INK, RED, Color

MINI = CardSize(21, 26)
SLIP = CardSize(21, 11)  # sits in a line of text


def _suit_color(card: Card, style: CardStyle) -> Color:
    if style.four_colour and suit_of(card) in (CLUBS, DIAMONDS):
        return GREEN if suit_of(card) == CLUBS else BLUE
    return RED if is_red(card) else INK


@lru_cache(maxsize=128)
def mini_face(card: Card, size: CardSize, style: CardStyle) -> Surface:
    surface = sprites.panel(size, CREAM).copy()
    words, mark = ("J", "★") if card == JOKER else (rank_label(rank_of(card)), SUIT_MARKS[suit_of(card)])
    color = BLUE if card == JOKER else _suit_color(card, style)
    font = MEDIUM if size == MINI else SMALL
    rank = font.render(words, color if style.red_numbers else INK)
    suit = font.render(mark, color)
    if size == MINI:
        surface.blit(rank, (2, 2))
        surface.blit(suit, (size.width - suit.get_width() - 2, size.height - font.height - 2))
    else:
        x = (size.width - rank.get_width() - suit.get_width() - 1) // 2
        surface.blit(rank, (x, 2))
        surface.blit(suit, (x + rank.get_width() + 1, 2))
    return surface


def any_face(art: CardArt, style: CardStyle, card: Card, size: CardSize) -> Surface:
    return art.face(card, size) if size in SIZES else mini_face(card, size, style)


def largest_size(shape: tuple[int, int], width: int, height: int) -> CardSize:
    """The largest card of which `shape` (across, down) fit in this room, a pixel apart."""
    for size in SIZES:
        if span(shape[0], size.width, 1) <= width and span(shape[1], size.height, 1) <= height:
            return size
    return MINI

"""Cards too small for art: just a rank and a suit, for lists and side-by-side grids."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from pygame import Rect, Surface

from game.rules.cards import CLUBS, DIAMONDS, JOKER, SUIT_MARKS, Card, is_red, rank_label, rank_of, suit_of
from game.ui import sprites
from game.ui.atlas import clear_surface
from game.ui.cardart import SIZES, CardArt, CardSize, CardStyle
from game.ui.font import MEDIUM, SMALL
from game.ui.layout import grid, span
from game.ui.painter import Painter
from game.ui.theme import BLUE, CREAM, GREEN, INK, RED, UNIT, Colour
from game.words import tr
from game.words.aloud import line_words
from game.words.cards import card_labels
from game.words.lists import listed

MINI = CardSize(21, 26)
SLIP = CardSize(21, 11)  # sits in a line of text
THIN = CardSize(10, 17)  # five fit beside the grid on the smallest screen


def _suit_colour(card: Card, style: CardStyle) -> Colour:
    if style.four_colour and suit_of(card) in (CLUBS, DIAMONDS):
        return GREEN if suit_of(card) == CLUBS else BLUE
    return RED if is_red(card) else INK


@lru_cache(maxsize=128)
def mini_face(card: Card, size: CardSize, style: CardStyle) -> Surface:
    surface = clear_surface(size)
    surface.blit((sprites.block if size == THIN else sprites.panel)(size, CREAM))
    words, mark = ("J", "★") if card == JOKER else (rank_label(rank_of(card)), SUIT_MARKS[suit_of(card)])
    colour = BLUE if card == JOKER else _suit_colour(card, style)
    font = MEDIUM if size == MINI else SMALL
    rank = font.render(words, colour if style.red_numbers else INK)
    suit = font.render(mark, colour)
    if size == MINI:
        surface.blit(rank, (2, 2))
        surface.blit(suit, (size.width - suit.get_width() - 2, size.height - font.height - 2))
    elif size == THIN:
        surface.blit(rank, ((size.width + 1 - rank.get_width()) // 2, 1))
        surface.blit(suit, (2, size.height - font.height - 1))
    else:
        x = (size.width - rank.get_width() - suit.get_width() - 1) // 2
        surface.blit(rank, (x, 2))
        surface.blit(suit, (x + rank.get_width() + 1, 2))
    return surface


def any_face(art: CardArt, card: Card, size: CardSize) -> Surface:
    return art.face(card, size) if size in SIZES else mini_face(card, size, art.style)


def draw_cards(
    painter: Painter,
    art: CardArt,
    cards: Iterable[Card | None],
    places: Iterable[Rect],
    *,
    captioned: bool = True,
    owner: str = "",
) -> None:
    """Draw each card at the size of its place, and an empty place for each None. Speech names `owner`."""
    placed = list(zip(cards, places, strict=False))
    if captioned and painter.captioned:
        _caption_rows(painter, placed, owner)
    for card, place in placed:
        if card is None:
            painter.panel(place, painter.theme.well)
        else:
            painter.blit(any_face(art, card, CardSize(*place.size)), place.topleft)


def _caption_rows(painter: Painter, placed: Sequence[tuple[Card | None, Rect]], owner: str) -> None:
    rows = [list(row) for _, row in groupby(placed, key=lambda each: each[1].y)]
    for number, row in enumerate(rows, 1):
        cards, places = zip(*row, strict=True)
        name = tr("Row {number}", number=number) if len(rows) > 1 else ""
        painter.caption(places[0].unionall(places), line_words(listed((owner, name)), cards))


def largest_size(shape: tuple[int, int], width: int, height: int) -> CardSize:
    """Return the largest card size at which a grid of `shape` (across, down) fits, with 1-pixel gaps."""
    for size in SIZES:
        if span(shape[0], size.width, 1) <= width and span(shape[1], size.height, 1) <= height:
            return size
    return MINI


def draw_mini_row(
    painter: Painter, rect: Rect, cards: Sequence[Card | None], size: CardSize, style: CardStyle
) -> Rect:
    """Draw cards at the left of `rect`, with an empty place for each None. Returns the room beside them."""
    places = grid((rect.x, rect.centery - size.height // 2), (len(cards), 1), size, 1)
    for card, place in zip(cards, places, strict=True):
        picture = sprites.panel(size, painter.theme.well) if card is None else mini_face(card, size, style)
        painter.blit(picture, place.topleft)
    if painter.captioned:
        painter.caption(places[0].unionall(places), card_labels(card for card in cards if card is not None))
    left = places[-1].right + 2 * UNIT
    return Rect(left, rect.y, rect.right - left, rect.height)

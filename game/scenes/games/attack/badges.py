"""The badge at the left of each row, which shows the row's hand."""

from functools import lru_cache

from pygame import Rect, Surface

from game.rules.attack import COLUMN_COUNT, POINTS
from game.rules.cards import DIAMONDS, HEARTS, SUIT_MARKS, Card, suit_of
from game.rules.hands import Hand, classify
from game.ui import sprites
from game.ui.atlas import clear_surface
from game.ui.fitting import fitting
from game.ui.font import MEDIUM, SMALL
from game.ui.hand_shapes import hand_shape
from game.ui.layout import centered, inset, rows
from game.ui.ledger import draw_name
from game.ui.painter import Painter
from game.ui.theme import CORAL, CREAM, GOLD, MINT, UNIT, Colour, mix
from game.words import tr
from game.words.hands import hand_names

# The groups of equal ranks in each hand that is made of them.
_GROUPS = {
    Hand.PAIR: (2,),
    Hand.TWO_PAIR: (2, 2),
    Hand.THREE_OF_A_KIND: (3,),
    Hand.FULL_HOUSE: (3, 2),
    Hand.FOUR_OF_A_KIND: (4,),
}
_FLUSHES = (Hand.FLUSH, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)
_PIP = 8
_NAME_ROOM = 44  # the narrowest badge gives up its margins, rather than shorten "Royal flush"
_GRAPHIC_HEIGHT = 11


@lru_cache(maxsize=32)
def _hand_graphic(hand: Hand, suit: int | None, idle: Colour) -> Surface:
    """Draw a hand as five marks: blocks for equal ranks, a staircase for a straight, the suit for a flush."""
    surface = clear_surface((COLUMN_COUNT * _PIP, _GRAPHIC_HEIGHT))
    climbs = hand in (Hand.STRAIGHT, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)
    if suit is not None:
        colour = GOLD if hand == Hand.ROYAL_FLUSH else CORAL if suit in (DIAMONDS, HEARTS) else CREAM
        mark = SMALL.render(SUIT_MARKS[suit], colour)
        for place in range(COLUMN_COUNT):
            surface.blit(mark, (place * _PIP + (_PIP - mark.get_width()) // 2, 4 - place if climbs else 2))
        return surface
    # The second group is lower, so that two pair and four of a kind differ without colour.
    groups = [group for group, count in enumerate(_GROUPS.get(hand, ())) for _ in range(count)]
    for place in range(COLUMN_COUNT):
        group = groups[place] if place < len(groups) else None
        height = 3 + 2 * place if climbs else 2 if group is None else 6 if group else 9
        rect = Rect(place * _PIP + 1, _GRAPHIC_HEIGHT - 1 - height + climbs, _PIP - 2, height)
        sprites.fill_rounded(surface, MINT if climbs or group else idle if group is None else GOLD, rect, 1)
    return surface


def draw_badge(painter: Painter, rect: Rect, row: tuple[Card, ...], lit: bool) -> None:
    hand = classify(row)
    painter.part(_badge, rect, hand, suit_of(row[0]) if hand in _FLUSHES else None, bool(row), lit)


def _badge(painter: Painter, rect: Rect, hand: Hand, suit: int | None, face_up: bool, lit: bool) -> None:
    painter.panel(rect, mix(painter.theme.panel, GOLD, 0.35 * lit), GOLD if hand else None)
    font = MEDIUM if rect.height >= 48 else SMALL
    gap = 2 if rect.height < 48 else UNIT + 1
    block = centered(inset(rect, 2, 0), rect.width, _GRAPHIC_HEIGHT + SMALL.height + font.height + 2 * gap)
    graphic, name, points = rows(block, _GRAPHIC_HEIGHT, SMALL.height, font.height, gap=gap)
    painter.blit_centered(_hand_graphic(hand, suit, painter.theme.edge), graphic.center)
    if hand:
        names = hand_names(hand)
        width = SMALL.width(fitting(names, max(_NAME_ROOM, name.width - 3)))
        width = width if width <= name.width else hand_shape(hand).width
        draw_name(painter, centered(name, width, name.height), names, painter.theme.text)
        painter.text(str(POINTS[hand]), points, GOLD, font=font)
    elif face_up:
        painter.text(tr("No hand"), name, painter.theme.dim)

"""A tiny picture of each poker hand, which stands for its name where the words do not fit."""

from functools import cache

from pygame import Rect, Surface

from game.rules.hands import Hand
from game.ui.atlas import clear_surface
from game.ui.captions import Label
from game.ui.painter import Painter
from game.ui.theme import CREAM, INK, RED, Colour, mix
from game.words.hands import HandName

HEIGHT = 7
# The rows of each mark, from the top. "t" is the ten, and "h" a heart that fits on a card.
_MARKS = {
    "2": "### ..# ### #.. ###",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "t": "#.### #.#.# #.#.# #.#.# #.###",
    "j": "..# ..# ..# #.# ###",
    "q": ".#. #.# #.# ##. .##",
    "k": "#.# #.# ##. #.# #.#",
    "a": ".#. #.# ### #.# #.#",
    "h": "... #.# ### ### .#.",
    "♥": ".#.#. ##### ##### .###. ..#..",
}
# Each hand's cards, and the colour of each: red or black.
_SHAPES = {
    Hand.NOTHING: ("279qa", "brbrb"),
    Hand.PAIR: ("77", "br"),
    Hand.TWO_PAIR: ("7722", "brbr"),
    Hand.THREE_OF_A_KIND: ("777", "brb"),
    Hand.STRAIGHT: ("56789", "brrbr"),
    Hand.FLUSH: ("hhhhh", "rrrrr"),
    Hand.FULL_HOUSE: ("77722", "brbrb"),
    Hand.FOUR_OF_A_KIND: ("7777", "brbr"),
    Hand.STRAIGHT_FLUSH: ("56789♥", "rrrrrr"),
    Hand.ROYAL_FLUSH: ("tjqka♥", "rrrrrr"),
}


@cache
def hand_shape(hand: Hand) -> Surface:
    """Return a hand's cards in a row. Those of a straight flush are fanned, with their suit after them."""
    marks, colours = _SHAPES[hand]
    fanned = marks.endswith("♥")
    widths = [len(_MARKS[mark].split()[0]) + (1 if fanned else 3) for mark in marks]
    surface, x = clear_surface((sum(widths) + (1 if fanned else -1), HEIGHT)), 0
    for mark, colour, width in zip(marks, colours, widths, strict=True):
        surface.fill(CREAM, (x, 0, width + (1 if fanned else -1), HEIGHT))
        if fanned and x and mark != "♥":
            surface.fill(mix(CREAM, INK, 0.2), (x, 0, 1, HEIGHT))
        _draw_mark(surface, mark, x + 1, RED if colour == "r" else INK)
        x += width
    return surface


def _draw_mark(surface: Surface, mark: str, left: int, colour: Colour) -> None:
    for y, row in enumerate(_MARKS[mark].split(), 1):
        for x, pixel in enumerate(row, left):
            if pixel == "#":
                surface.set_at((x, y), colour)


def draw_hand_shape(painter: Painter, room: Rect, name: HandName) -> Rect:
    """Draw a hand's picture at the left of `room`, labelled with its name, and return where it is."""
    picture = hand_shape(name.hand)
    rect = picture.get_rect(x=room.x, y=room.y + (room.height - HEIGHT) // 2)
    painter.blit(picture, rect.topleft)
    painter.labels.append(Label(str(name), rect, room))
    return rect

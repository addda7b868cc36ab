"""How a game describes a page of the shelf."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.painter import Painter


class Exhibit(NamedTuple):
    """A thing on the shelf, won or not, and all that is said of it."""

    id: str  # the id of its target
    title: str
    where: str  # the game that gives it, or what kind of thing it is
    words: str  # what it does, or what must be done to win it
    standing: str  # how far the player has come
    won: bool
    pictures: tuple[Surface, ...] = ()  # square, and the largest first
    share: float | None = None  # the share of the way to winning it, if that can be measured
    is_new: bool = False  # won since the last visit


class ShelfPage(NamedTuple):
    key: str
    title: str  # a word for its tab
    tally: str  # for the top strip: "3 of 45 charms"
    rows: Sequence[Sequence[Exhibit]]  # five fit on the smallest screen
    how_to_win: str  # said when something that is not won is chosen
    # Draws an exhibit in its share of a row. Without it, the largest of its pictures that fits is drawn.
    draw: Callable[[Painter, Rect, Exhibit], None] | None = None
    captioned: bool = False  # whether each row is named by its `where`, if there is room

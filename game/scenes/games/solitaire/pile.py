"""The cards that Waste and Reserve keep off the grid."""

from pygame import Rect

from game.rules.cards import Card
from game.rules.solitaire.reserve import PILE
from game.ui.captions import Heard
from game.ui.cardart import SIZES, CardArt
from game.ui.fitting import in_whole
from game.ui.layout import centered, clamp, grid, grid_size, inset
from game.ui.minicards import MINI, SLIP, draw_cards
from game.ui.painter import Painter
from game.ui.widgets import draw_titled_panel
from game.words.aloud import line_words

_TITLED = 52  # a panel of this height has room for a title
_TITLE = 12


def slots(panel: Rect) -> list[Rect]:
    """Return the top card's place, and then smaller places for the cards under it."""
    room = inset(panel, 1)
    if panel.height >= _TITLED:
        room = Rect(room.x, room.y + _TITLE, room.width, room.height - _TITLE)
    under = MINI if room.height >= 60 and room.width >= 100 else SLIP
    down = 2 if room.width >= 80 else PILE - 1
    shape = (PILE - 1) // down, down
    width, height = grid_size(shape, under, 1)
    top = next(
        (size for size in SIZES if size.width + width < room.width and size.height <= room.height), MINI
    )
    gap = clamp((room.width - top.width - width) // 3, 1, 6)
    block = centered(room, top.width + gap + width, max(top.height, height))
    first = Rect((block.x, block.centery - top.height // 2), top)
    return [first, *grid((first.right + gap, block.centery - height // 2), shape, under, 1)]


def draw_pile(
    painter: Painter, panel: Rect, art: CardArt, title: str, cards: tuple[Card | None, ...]
) -> None:
    """Draw a pile, whose top card is the last of `cards`."""
    if panel.height >= _TITLED:
        draw_titled_panel(painter, panel, title)
    else:
        painter.panel(panel)
        painter.text(title, inset(panel, 5, 0), painter.theme.dim, "left")
    if painter.captioned:
        painter.caption(panel, line_words(in_whole(title), cards[::-1] or [None]), Heard.ALWAYS)
    draw_cards(painter, art, (*reversed(cards), *[None] * PILE), slots(panel), captioned=False)

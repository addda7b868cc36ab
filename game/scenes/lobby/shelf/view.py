"""Drawing the shelf."""

from collections.abc import Sequence

from pygame import Rect

from game.scenes.games.shelf_page import Exhibit
from game.scenes.lobby.shelf.layout import PLANK, Board
from game.ui import cardart
from game.ui.atlas import load_atlas
from game.ui.font import MEDIUM, SMALL
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.medals import draw_glitter
from game.ui.motion import arc
from game.ui.painter import Painter
from game.ui.theme import GOLD, INK, LINE, MINT, UNIT
from game.ui.widgets import draw_meter, draw_paragraph, largest_font
from game.words import tr_as

_WOOD, _LIT_WOOD = (122, 70, 38), (190, 128, 72)


def draw_board(painter: Painter, board: Board, row: Sequence[Exhibit]) -> None:
    """Draw the plank that a row stands on, and any caption."""
    plank = Rect(board.rect.x, board.rect.bottom - PLANK, board.rect.width, PLANK)
    painter.fill(plank, _WOOD)
    painter.fill(Rect(plank.topleft, (plank.width, 1)), _LIT_WOOD)
    if board.caption:
        painter.text(row[0].where, board.caption, painter.theme.dim, "left")
        count = tr_as("medals", "{won} of {all}", won=sum(shown.won for shown in row), all=len(row))
        painter.text(count, board.caption, painter.theme.dim, "right")


def draw_exhibit(painter: Painter, place: Rect, shown: Exhibit, hop: float) -> None:
    _draw_picture(painter, place.move(0, -arc(hop, 5)), shown)
    draw_glitter(painter, place.center, place.width, hop)
    if shown.is_new:
        painter.blit_centered(load_atlas("prizes")["star-9"], (place.right - 4, place.y + 4))
    elif shown.share and not shown.won:
        draw_meter(painter, Rect(place.x + 2, place.bottom - 5, place.width - 4, 4), shown.share, MINT, INK)


def draw_details(painter: Painter, rect: Rect, shown: Exhibit) -> None:
    """Describe an exhibit: its name, its words, and how far the player has come."""
    painter.panel(rect)
    draw = _draw_tall_details if rect.height > rect.width else _draw_wide_details
    draw(painter, inset(rect, 4, 2), shown)


def _draw_wide_details(painter: Painter, rect: Rect, shown: Exhibit) -> None:
    if rect.height >= 60:
        picture, rect = columns(rect, 58, REST, gap=2 * UNIT)
        _draw_picture(painter, picture, shown)
    top, words, bottom = rows(centered(rect, rect.width, 54), LINE + 1, REST, LINE - 1, gap=0)
    painter.text(shown.title, top, GOLD if shown.won else None, "left")
    painter.text(shown.where, top, painter.theme.dim, "right")
    draw_paragraph(painter, words, shown.words, align="left")
    meter, standing = columns(bottom, REST, SMALL.width(shown.standing), gap=2 * UNIT)
    _draw_progress(painter, meter, standing, shown)


def _draw_tall_details(painter: Painter, rect: Rect, shown: Exhibit) -> None:
    picture, title, where, words, meter, standing = rows(
        centered(rect, rect.width, 200), cardart.LARGE.height + 8, MEDIUM.height + 4, LINE, REST, 5, LINE
    )
    _draw_picture(painter, picture, shown)
    font = largest_font(shown.title, title.width, title.height, (MEDIUM,))
    painter.text(shown.title, title, GOLD if shown.won else None, font=font)
    painter.text(shown.where, where, painter.theme.dim)
    draw_paragraph(painter, words, shown.words)
    _draw_progress(painter, inset(meter, 4, 0), standing, shown)


def _draw_picture(painter: Painter, rect: Rect, shown: Exhibit) -> None:
    fitting = (picture for picture in shown.pictures if picture.height <= rect.height)
    painter.blit_centered(next(fitting, shown.pictures[-1]), rect.center)


def _draw_progress(painter: Painter, meter: Rect, words: Rect, shown: Exhibit) -> None:
    colour = GOLD if shown.won else MINT if shown.share else painter.theme.dim
    if shown.share is not None:
        draw_meter(painter, centered(meter, meter.width, 5), shown.share, colour, painter.theme.well)
    painter.text(shown.standing, words, colour)

"""Drawing the shelf."""

from collections.abc import Sequence

from pygame import Rect

from game.scenes.lobby.shelf.exhibits import Exhibit
from game.scenes.lobby.shelf.layout import PLANK, Board
from game.ui import cardart, sprites
from game.ui.atlas import load_atlas
from game.ui.cardart import CardSize, won_back
from game.ui.font import MEDIUM, SMALL
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.medals import LARGE_MEDAL, draw_glitter, medal_picture
from game.ui.motion import arc
from game.ui.painter import Painter
from game.ui.rivals import portrait
from game.ui.theme import GOLD, INK, LINE, MINT, UNIT, theme_for
from game.ui.widgets import draw_meter, draw_paragraph, draw_tag, largest_font
from game.words import tr, tr_as

_WOOD, _LIT_WOOD = (122, 70, 38), (190, 128, 72)


def draw_board(
    painter: Painter, board: Board, side: int, medals: Sequence[Exhibit], hops: Sequence[float]
) -> None:
    plank = Rect(board.rect.x, board.rect.bottom - PLANK, board.rect.width, PLANK)
    painter.fill(plank, _WOOD)
    painter.fill(Rect(plank.topleft, (plank.width, 1)), _LIT_WOOD)
    if board.caption:
        painter.text(medals[0].where, board.caption, painter.theme.dim, "left")
        count = tr_as("medals", "{won} of {all}", won=sum(shown.won for shown in medals), all=len(medals))
        painter.text(count, board.caption, painter.theme.dim, "right")
    for place, shown, hop in zip(board.places, medals, hops, strict=True):
        painter.blit(medal_picture(shown.key, side, won=shown.won), (place.x, place.y - arc(hop, 5)))
        draw_glitter(painter, place.center, side, hop)
        if shown.is_new:
            painter.blit_centered(load_atlas("prizes")["star-9"], (place.right - 4, place.y + 4))
        elif 0 < shown.share < 1:
            draw_meter(painter, Rect(place.x + 2, place.bottom - 5, side - 4, 4), shown.share, MINT, INK)


def draw_prize(painter: Painter, rect: Rect, prize: Exhibit, size: CardSize) -> None:
    """Draw a prize's card back on its felt or, until it is won, the host who gives it."""
    if prize.won:
        painter.blit(
            sprites.swatch(rect.size, theme_for(prize.key, painter.theme.high_contrast)), rect.topleft
        )
        painter.blit_centered(won_back(prize.key, size), rect.center)
    else:
        painter.panel(rect)
        face = portrait(prize.room, large=min(rect.size) >= 56)
        painter.blit_centered(face, rect.center)
        painter.blit(sprites.veil(rect.size, painter.theme.panel, 170), rect.topleft)
    if prize.in_use:
        draw_tag(painter, (rect.centerx, rect.bottom - 6), tr("In use"), GOLD)


def draw_details(painter: Painter, rect: Rect, shown: Exhibit) -> None:
    """Describe a medal or a prize: its name, what it asks, and how far the player has come."""
    painter.panel(rect)
    draw = _draw_tall_details if rect.height > rect.width else _draw_wide_details
    draw(painter, inset(rect, 4, 2), shown)


def _draw_wide_details(painter: Painter, rect: Rect, shown: Exhibit) -> None:
    if rect.height >= 60:
        picture, rect = columns(rect, 58, REST, gap=2 * UNIT)
        _draw_picture(painter, centered(picture, 58, 58), shown, cardart.MEDIUM)
    top, words, bottom = rows(centered(rect, rect.width, 54), LINE + 1, REST, LINE - 1, gap=0)
    painter.text(shown.title, top, GOLD if shown.won else None, "left")
    painter.text(shown.where, top, painter.theme.dim, "right")
    draw_paragraph(painter, words, shown.asks, align="left")
    meter, standing = columns(bottom, REST, SMALL.width(shown.standing), gap=2 * UNIT)
    _draw_progress(painter, meter, standing, shown)


def _draw_tall_details(painter: Painter, rect: Rect, shown: Exhibit) -> None:
    picture, title, where, words, meter, standing = rows(
        centered(rect, rect.width, 200), cardart.LARGE.height + 8, MEDIUM.height + 4, LINE, REST, 5, LINE
    )
    _draw_picture(painter, centered(picture, 96, picture.height), shown, cardart.LARGE)
    font = largest_font(shown.title, title.width, title.height, (MEDIUM,))
    painter.text(shown.title, title, GOLD if shown.won else None, font=font)
    painter.text(shown.where, where, painter.theme.dim)
    draw_paragraph(painter, words, shown.asks)
    _draw_progress(painter, inset(meter, 4, 0), standing, shown)


def _draw_picture(painter: Painter, rect: Rect, shown: Exhibit, size: CardSize) -> None:
    if shown.room:  # in full before it is won too, so that the player knows what is at stake
        draw_prize(painter, rect, shown._replace(share=1, in_use=False), size)
    else:
        painter.blit_centered(medal_picture(shown.key, LARGE_MEDAL, won=shown.won), rect.center)


def _draw_progress(painter: Painter, meter: Rect, words: Rect, shown: Exhibit) -> None:
    colour = GOLD if shown.won else MINT
    draw_meter(painter, centered(meter, meter.width, 5), shown.share, colour, painter.theme.well)
    painter.text(shown.standing, words, colour if shown.share else painter.theme.dim)

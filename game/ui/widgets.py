"""Buttons, figures, tags and paragraphs."""

from collections.abc import Sequence

from pygame import Rect

from game.ui import sprites
from game.ui.captions import Heard
from game.ui.fitting import balanced, fitting, in_whole, shortened
from game.ui.font import LARGE, MEDIUM, SMALL, Font
from game.ui.layout import centered, inset, rows, tightest_row
from game.ui.painter import Align, Painter
from game.ui.theme import DARK_GOLD, GOLD, INK, LINE, MINT, UNIT, Colour
from game.words.lists import listed

TAG_HEIGHT = 11


def largest_font(words: str, width: int, height: int, fonts: Sequence[Font] = (LARGE, MEDIUM)) -> Font:
    return next((font for font in fonts if font.height <= height and font.width(words) <= width), SMALL)


def draw_large(painter: Painter, room: Rect, words: str, colour: Colour) -> None:
    """Draw one line, as large as its room allows."""
    font = largest_font(words, *room.size)
    painter.text(shortened(words, room.width, font), room, colour, font=font)


def draw_button(painter: Painter, rect: Rect, *wordings: str, primary: bool = False) -> None:
    """Draw a button with the first wording that fits, or else on two lines."""
    painter.part(_button, rect, wordings, primary)


def _button(painter: Painter, rect: Rect, wordings: tuple[str, ...], primary: bool) -> None:
    theme = painter.theme
    look = (GOLD, None, DARK_GOLD) if primary else (theme.button, theme.edge, theme.panel)
    painter.blit(sprites.panel(rect.size, *look), rect.topleft)
    room = Rect(rect.x + 2, rect.y, rect.width - 4, rect.height - 2)
    words = fitting(wordings, room.width)
    if SMALL.width(words) > room.width and room.height >= 2 * LINE:
        draw_paragraph(painter, room, wordings[0], INK if primary else theme.text)
        return
    prominent = primary or (len(words) == 1 and words.isalnum())
    font = largest_font(words, room.width - 4, room.height - 9, (MEDIUM,)) if prominent else SMALL
    painter.text(words, room, INK if primary else theme.text, font=font)


def draw_figure(painter: Painter, rect: Rect, caption: str, value: str, colour: Colour | None = None) -> None:
    """Draw a number under a caption, as large as its box allows."""
    painter.part(_figure_box, rect, caption, value, colour)


def _figure_box(painter: Painter, rect: Rect, caption: str, value: str, colour: Colour | None) -> None:
    painter.panel(rect)
    draw_captioned(painter, rect, caption, value, colour)


def draw_captioned(
    painter: Painter, rect: Rect, caption: str, value: str, colour: Colour | None = None
) -> None:
    room = inset(rect, 2, 0)
    font = largest_font(value, room.width - 3, rect.height - 14)
    gap = tightest_row() - SMALL.height if rect.height < font.height + 18 else UNIT
    block = centered(room, room.width, SMALL.height + gap + font.height)
    top, bottom = rows(block, SMALL.height, font.height, gap=gap)
    painter.caption(rect, listed((in_whole(caption), in_whole(value))), Heard.AS_FIGURE)
    painter.text(caption, top.inflate(2, 0), painter.theme.dim)
    painter.text(value, bottom, colour, font=font)


def draw_tag(painter: Painter, center: tuple[int, int], words: str, fill: Colour, ink: Colour = INK) -> None:
    painter.part(_tag, Rect(center, (0, 0)), words, fill, ink)


def _tag(painter: Painter, center: Rect, words: str, fill: Colour, ink: Colour) -> None:
    rect = Rect(0, 0, SMALL.width(words) + 6, TAG_HEIGHT)
    rect.center = center.topleft
    painter.panel(rect, fill)
    painter.text(words, rect, ink)


def draw_ring(painter: Painter, rect: Rect, colour: Colour = GOLD) -> None:
    around = rect.inflate(6, 6)
    painter.blit(sprites.ring(around.size, colour), around.topleft)


def draw_dashed_ring(painter: Painter, rect: Rect) -> None:
    """Draw the mark of a hint, which differs from the focus in shape as well as in colour."""
    around = rect.inflate(2, 2)
    painter.blit(sprites.dashed_ring(around.size, MINT), around.topleft)


def draw_card_focus(painter: Painter, rect: Rect) -> None:
    around = rect.inflate(6, 6)
    painter.blit(sprites.card_ring(around.size, GOLD), around.topleft)


def draw_part_focus(painter: Painter, whole: Rect, part: Rect) -> None:
    """Ring a button of several parts, and underline the part that a press would choose."""
    draw_ring(painter, whole)
    painter.fill(Rect(part.x + UNIT, part.bottom - 2, part.width - 2 * UNIT, 2), GOLD)


def draw_faded(painter: Painter, rect: Rect) -> None:
    """Dim a card that takes no part in the hand."""
    painter.blit(sprites.veil(rect.size, painter.theme.panel, 130), rect.topleft)


def draw_paragraph(
    painter: Painter, rect: Rect, words: str, colour: Colour | None = None, align: Align = "center"
) -> None:
    """Draw wrapped text, centred in the height of `rect`."""
    painter.part(_paragraph, rect, words, colour, align)


def _paragraph(painter: Painter, rect: Rect, words: str, colour: Colour | None, align: Align) -> None:
    lines = balanced(words, rect.width)
    top = rect.y + (rect.height - len(lines) * LINE) // 2
    for index, line in enumerate(lines):
        room = Rect(rect.x, top + index * LINE, rect.width, LINE)
        painter.text(line, room.clip(rect), colour, align)


def draw_meter(painter: Painter, rect: Rect, share: float, colour: Colour, track: Colour) -> None:
    painter.panel(rect, track)
    width = round((rect.width - 2) * share)
    if width > 0:
        painter.panel(Rect(rect.x + 1, rect.y + 1, width, rect.height - 2), colour)


def draw_titled_panel(painter: Painter, rect: Rect, title: str) -> Rect:
    """Draw a panel with a small heading, and return the room under the heading."""
    painter.panel(rect)
    painter.text(title, Rect(rect.x + 5, rect.y + 2, rect.width - 10, 11), painter.theme.dim, "left")
    return Rect(rect.x + 2, rect.y + 13, rect.width - 4, rect.height - 15)

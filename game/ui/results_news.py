"""The news on a results panel, which stands in place of the lines where the score is known already."""

from collections.abc import Sequence

from pygame import Rect

from game.ui import sprites
from game.ui.fitting import balanced
from game.ui.font import MEDIUM, SMALL, Font
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.lines import draw_light
from game.ui.motion import Motion, arc, portion
from game.ui.painter import Painter
from game.ui.results import ITEM, News
from game.ui.rivals import LARGE_PORTRAIT, SMALL_PORTRAIT, portrait
from game.ui.theme import GOLD, LINE, UNIT, mix

_ROOMY = 180  # from this width, headings are larger and items have a margin
_TALLEST = 60


def draw_news(painter: Painter, room: Rect, cells: list[Rect], news: Sequence[News], motion: Motion) -> None:
    """Draw as many items as fit, each from its beat on. The first with cards keeps them tinted."""
    places = news_places(room, news)
    tinted = next((item for item in news if item.cells), None)
    for index, (item, rect) in enumerate(zip(news, places, strict=False)):
        if motion.reached((ITEM, index)):
            progress = motion.progress((ITEM, index))
            with painter.shifted(0, -arc(portion(progress, 0, 0.35), 2)):
                painter.part(_draw_item, rect, item)
            own = [cells[cell] for cell in item.cells]
            if item is tinted:
                painter.blits((sprites.veil(cell.size, GOLD, 64), cell.topleft) for cell in own)
            draw_light(painter, own, progress)


def news_places(room: Rect, news: Sequence[News]) -> list[Rect]:
    """Return a place for each item, as far down the list as there is room."""
    heights = [_height(item, room.width) for item in news]
    while sum(heights) + len(heights) - 1 > room.height:
        heights.pop()
    if not heights:
        return []
    gap = min(UNIT, (room.height - sum(heights)) // max(1, len(heights) - 1))
    share = (room.height - sum(heights) - gap * (len(heights) - 1)) // len(heights)
    heights = [max(height, min(height + share, _TALLEST)) for height in heights]
    return rows(centered(room, room.width, sum(heights) + gap * (len(heights) - 1)), *heights, gap=gap)


def _margin(width: int) -> int:
    return 2 * UNIT if width >= _ROOMY else 1


def _height(item: News, width: int) -> int:
    face = (LARGE_PORTRAIT if width >= _ROOMY else SMALL_PORTRAIT)[0] + UNIT if item.rival else 0
    lines = _lines(item, width - 2 * _margin(width) - face - UNIT, width)
    return max(_text_height(lines) + 2, SMALL_PORTRAIT[1] if item.rival else 0)


def _lines(item: News, width: int, whole: int) -> list[tuple[str, Font, bool]]:
    """Return the lines of an item's text, each with its font and whether it belongs to the heading."""
    if whole >= _ROOMY and MEDIUM.width(item.heading) <= width:
        heading = [(item.heading, MEDIUM, True)]
    else:
        heading = [(line, SMALL, True) for line in balanced(item.heading, width)]
    return [*heading, *((line, SMALL, False) for line in balanced(item.detail, width))]


def _pitch(font: Font) -> int:
    return LINE if font is SMALL else LINE + 5


def _text_height(lines: Sequence[tuple[str, Font, bool]]) -> int:
    return sum(_pitch(font) for _, font, _ in lines)


def _draw_item(painter: Painter, rect: Rect, item: News) -> None:
    painter.panel(rect, mix(painter.theme.panel, painter.theme.button, 0.6))
    room = inset(rect, _margin(rect.width), 0)
    if item.rival:
        large = rect.width >= _ROOMY and rect.height >= LARGE_PORTRAIT[1]
        face = portrait(item.rival, item.mood, large=large)
        place, room = columns(room, face.width, REST)
        painter.blit_centered(face, place.center)
    lines = _lines(item, room.width - UNIT, rect.width)
    block = centered(room, room.width - UNIT, _text_height(lines))
    places = rows(block, *(_pitch(font) for _, font, _ in lines), gap=0)
    for (words, font, heads), place in zip(lines, places, strict=True):
        painter.text(words, place, GOLD if heads else None, "left", font)

"""The host's few words on what a challenge asks."""

from pygame import Rect

from game.ui.fitting import wrapped
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.painter import Painter
from game.ui.rivals import portrait
from game.ui.scenery import scenery
from game.ui.theme import CREAM, INK, LINE, UNIT
from game.ui.widgets import draw_paragraph

_WIDEST = 260
_MARGINS = (2 * UNIT, UNIT, 0)


def draw_brief(painter: Painter, rect: Rect, host: int, words: str) -> None:
    """In the host's room, with the host above or beside them, as large as they leave room for."""
    painter.blit(scenery(host, rect.size, rect.height * 2 // 5, painter.theme.high_contrast), rect.topleft)
    bubble = rect
    faces = [(face, margin) for face in (portrait(host, large=True), portrait(host)) for margin in _MARGINS]
    for face, margin in faces:
        room = centered(inset(rect, margin), _WIDEST, rect.height)
        if places := _above(room, face.size, words) or _beside(room, face.size, words):
            painter.blit_centered(face, places[0].center)
            bubble = places[1]
            break
    painter.panel(bubble, CREAM)
    draw_paragraph(painter, inset(bubble, 2, 0), words, INK)


def _height(words: str, width: int) -> int:
    return LINE * len(wrapped(words, width - 4)) + UNIT


def _above(room: Rect, face: tuple[int, int], words: str) -> list[Rect]:
    height = face[1] + 2 + _height(words, room.width)
    whole = all(word in " ".join(wrapped(words, room.width - 4)) for word in words.split())
    fits = whole and height <= room.height and face[0] <= room.width
    return rows(centered(room, room.width, height + UNIT), face[1], REST, gap=2) if fits else []


def _beside(room: Rect, face: tuple[int, int], words: str) -> list[Rect]:
    place, bubble = columns(room, face[0], REST, gap=2)
    if bubble.width < 80 or (height := max(face[1], _height(words, bubble.width))) > room.height:
        return []
    return [place, centered(bubble, bubble.width, height)]

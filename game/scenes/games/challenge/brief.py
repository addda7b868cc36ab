"""The host's few words on what a challenge asks."""

from collections.abc import Callable

from pygame import Rect

from game.ui.fitting import wrapped
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.painter import Painter
from game.ui.rivals import portrait
from game.ui.scenery import scenery
from game.ui.theme import CREAM, INK, LINE, UNIT
from game.ui.widgets import draw_paragraph
from game.words import tr_asset

_WIDEST = 260
_MARGINS = (2 * UNIT, UNIT, 0)


class Brief:
    """On a small screen it lies over the buttons and figures, which are not needed before a move."""

    def __init__(self, host: int, teaching: str, needed: Callable[[], bool]) -> None:
        """`needed` says whether to show it now, where it would cover something."""
        self._host, self._teaching, self.needed = host, teaching, needed
        self.asked_for = False  # from the menu, and so shown until the next press

    def place(self, rect: Rect, *, stays: bool) -> None:
        """A brief `stays` on show where it has room of its own."""
        self.rect, self.stays = rect, stays

    @property
    def covers(self) -> bool:
        """Whether it hides part of the screen now."""
        return not self.stays and (self.asked_for or self.needed())

    def draw(self, painter: Painter) -> None:
        if self.stays or self.covers:
            painter.cover(self.rect)
            painter.part(_draw_brief, self.rect, self._host, tr_asset(self._teaching))


def _draw_brief(painter: Painter, rect: Rect, host: int, words: str) -> None:
    """Draw the words in the host's room, with the host above or beside them, as large as will fit."""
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

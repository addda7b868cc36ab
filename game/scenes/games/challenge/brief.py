"""A challenge's host on the playing screen: with a few words on the task, or as a small portrait."""

from collections.abc import Callable
from itertools import product

from pygame import Rect

from game.ui.captions import Heard
from game.ui.fitting import wrapped
from game.ui.focus import Target
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.painter import Painter
from game.ui.rivals import LARGE_PORTRAIT, SMALL_PORTRAIT, Mood, portrait
from game.ui.scenery import scenery
from game.ui.theme import CREAM, INK, LINE, UNIT
from game.ui.widgets import draw_paragraph, draw_tag
from game.words import tr

SEAT = SMALL_PORTRAIT[0]  # the width and the height that a seat should have
_WIDEST = 260
_MARGINS = (2 * UNIT, UNIT, 0)


class Brief:
    """The host's words before a challenge.

    On a small screen they lie over the buttons and figures, which are not needed before a move.
    """

    def __init__(
        self, host: int, words: Callable[[], str], needed: Callable[[], bool], ask: Callable[[], None]
    ) -> None:
        """`needed` says whether to show it now, where it would cover something. `ask` opens it in full."""
        self._host, self._words, self.needed, self._ask = host, words, needed, ask

    def place(self, rect: Rect, seat: Rect, *, stays: bool) -> None:
        """Set where the brief goes.

        It `stays` on show if it covers nothing. While it is hidden, the host's portrait is drawn in `seat`.
        """
        self.rect, self.seat, self.stays = rect, seat, stays

    @property
    def covers(self) -> bool:
        """Whether it hides part of the screen now."""
        return not self.stays and self.needed()

    @property
    def on_show(self) -> bool:
        return self.stays or self.needed()

    def target(self) -> Target:
        rect = self.rect if self.on_show else self.seat
        return Target("brief", rect, self._ask, tr("What to do, and what each hand scores"), rules_word())

    def draw(self, painter: Painter, mood: Mood = "calm") -> None:
        """Draw the host with the words, or else in the seat."""
        if self.on_show:
            painter.cover(self.rect)
            painter.part(draw_brief, self.rect, self._host, self._words())
            painter.caption(self.rect, self._words(), Heard.ALWAYS)
            if self.stays:
                draw_question_mark(painter, self.rect)
        else:
            painter.cover(self.seat)
            painter.part(_draw_seat, self.seat, self._host, mood)


def rules_word() -> str:
    # Translators: opens a page that says what a challenge asks, and what each hand scores.
    return tr("Rules")


def draw_question_mark(painter: Painter, seat: Rect) -> None:
    """Draw a question mark on the host's portrait, to show that it can be chosen."""
    draw_tag(painter, (seat.right - 5, seat.top + 6), "?", CREAM)


def _draw_seat(painter: Painter, rect: Rect, host: int, mood: Mood) -> None:
    face = portrait(host, mood, large=min(rect.size) >= LARGE_PORTRAIT[1])
    painter.blit(scenery(host, rect.size, rect.height * 2 // 3, painter.theme.high_contrast), rect.topleft)
    painter.blit_within(face, face.get_rect(center=rect.center).topleft, rect)
    draw_question_mark(painter, rect)


def draw_brief(painter: Painter, rect: Rect, host: int, words: str) -> None:
    """Draw the words in the host's room, with the host above or beside them, as large as will fit."""
    painter.blit(scenery(host, rect.size, rect.height * 2 // 5, painter.theme.high_contrast), rect.topleft)
    bubble = rect
    faces = portrait(host, large=True), portrait(host)
    for splits_words, face, margin in product((False, True), faces, _MARGINS):
        room = centered(inset(rect, margin), _WIDEST, rect.height)
        if places := _above(room, face.size, words, splits_words) or _beside(room, face.size, words):
            painter.blit_within(face, face.get_rect(center=places[0].center).topleft, rect)
            bubble = places[1]
            break
    painter.panel(bubble, CREAM)
    draw_paragraph(painter, inset(bubble, 2, 0), words, INK)


def _height(words: str, width: int) -> int:
    return LINE * len(wrapped(words, width - 4)) + UNIT


def _above(room: Rect, face: tuple[int, int], words: str, splits_words: bool) -> list[Rect]:
    """`splits_words` lets a line end at a hyphen, as within 4-5-6-7-8."""
    height = face[1] + 2 + _height(words, room.width)
    lines = wrapped(words, room.width - 4)
    whole = "".join(lines).count("…") == words.count("…")
    whole &= splits_words or not any(line.endswith("-") for line in lines)
    fits = whole and height <= room.height and face[0] <= room.width
    return rows(centered(room, room.width, height + UNIT), face[1], REST, gap=2) if fits else []


def _beside(room: Rect, face: tuple[int, int], words: str) -> list[Rect]:
    place, bubble = columns(room, face[0], REST, gap=2)
    if bubble.width < 80 or (face[1] > room.height and face != SMALL_PORTRAIT):  # a small one may be cropped
        return []
    height = _height(words, bubble.width)
    return (
        [place, centered(bubble, bubble.width, max(face[1], height))] if height - UNIT <= room.height else []
    )

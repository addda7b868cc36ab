"""A rival's face, with what it says in a bubble."""

from typing import NamedTuple

from pygame import Rect

from game.ui.captions import Heard
from game.ui.fitting import balanced
from game.ui.font import SMALL
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.painter import Painter
from game.ui.rivals import LARGE_PORTRAIT, RIVALS, Mood, portrait
from game.ui.theme import CREAM, INK, LINE, UNIT
from game.ui.widgets import draw_paragraph
from game.words import tr


class Remark(NamedTuple):
    rival: int
    mood: Mood
    words: str

    def aloud(self) -> str:
        return tr("{rival}: {remark}", rival=RIVALS[self.rival].name, remark=self.words)


def draw_remark(painter: Painter, rect: Rect, remark: Remark) -> None:
    number, face, words = remark
    picture = portrait(number, face, large=rect.height >= LARGE_PORTRAIT[1])
    width = SMALL.width(words) + 4 * UNIT
    if under := rect.width < 160 and rect.height >= picture.height + 30:
        place, room = rows(centered(rect, width, picture.height + 30), picture.height, REST, gap=2 * UNIT)
    else:
        block = centered(rect, picture.width + 2 * UNIT + width, picture.height)
        place, room = columns(block, picture.width, REST, gap=2 * UNIT)
    painter.blit_centered(picture, place.center)
    bubble = centered(room, room.width, len(balanced(words, room.width - 2 * UNIT)) * LINE + 2 * UNIT)
    painter.panel(bubble, CREAM)
    painter.caption(bubble, remark.aloud(), Heard.IN_FULL)
    for step in range(1, 4):  # its tail
        tail = Rect(0, 0, 7 - 2 * step, 1) if under else Rect(0, 0, 1, 7 - 2 * step)
        tail.center = (bubble.centerx, bubble.y - step) if under else (bubble.x - step, bubble.centery)
        painter.fill(tail, CREAM)
    draw_paragraph(painter, inset(bubble, UNIT, 0), words, INK)

"""A screen of pages to read: the wheel turns them, and a press of the wheel leaves."""

from collections.abc import Iterator
from typing import ClassVar

from pygame import Rect

from game.engine.actions import Action
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.screen import Screen
from game.ui.captions import Heard
from game.ui.fitting import fitting
from game.ui.painter import Painter
from game.ui.theme import GOLD, INK
from game.words import Phrase, tr_as
from game.words.lists import sentences


class ReadingScreen(Screen):
    turn_verb: ClassVar[Phrase]  # the prompt for turning the wheel
    text_is_heard = Heard.ON_REQUEST
    scrolls = False  # else a notch turns a whole page

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus.stays_on_first = True  # the first target is the way out

    def focus_words(self) -> str:
        return sentences(
            tr_as("spoken", "Down, or a turn of the wheel, reads on. Select goes back."),
            tr_as("spoken", "Left and right turn the pages."),
        )

    def prompts(self) -> Iterator[Prompt]:
        yield Action.NEXT, str(self.turn_verb)


def draw_tab(painter: Painter, rect: Rect, wordings: tuple[str, ...], chosen: bool) -> None:
    painter.panel(rect, GOLD if chosen else None)
    painter.text(fitting(wordings, rect.width - 4), rect, INK if chosen else painter.theme.dim)

"""A screen of pages to read: the wheel turns them, and a press of the wheel leaves."""

from collections.abc import Iterator
from typing import ClassVar

from pygame import Rect

from game.engine.actions import Action
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.screen import Screen
from game.ui.fitting import fitting
from game.ui.painter import Painter
from game.ui.theme import GOLD, INK
from game.words import Phrase


class ReadingScreen(Screen):
    turn_verb: ClassVar[Phrase]  # the prompt for turning the wheel

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus.stays_on_first = True  # the first target is the way out

    def prompts(self) -> Iterator[Prompt]:
        yield Action.NEXT, str(self.turn_verb)


def draw_tab(painter: Painter, rect: Rect, wordings: tuple[str, ...], chosen: bool) -> None:
    painter.panel(rect, GOLD if chosen else None)
    painter.text(fitting(wordings, rect.width - 4), rect, INK if chosen else painter.theme.dim)

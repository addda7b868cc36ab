"""A screen to read rather than to work: the wheel turns its pages, and a press of the wheel leaves."""

from collections.abc import Iterator
from typing import ClassVar

from pygame import Rect

from game.engine.actions import Action
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.screen import Screen
from game.ui.fitting import fitting
from game.ui.focus import Target
from game.ui.painter import Painter
from game.ui.theme import GOLD, INK


class ReadingScreen(Screen):
    turn_verb: ClassVar[str]

    @property
    def focus(self) -> Target:
        """Always the first target, which is the way out. The other targets are for a pointer."""
        return self.choices[0]

    def prompts(self) -> Iterator[Prompt]:
        yield Action.NEXT, self.turn_verb


def draw_tab(painter: Painter, rect: Rect, wordings: tuple[str, ...], chosen: bool) -> None:
    painter.panel(rect, GOLD if chosen else None)
    painter.text(fitting(wordings, rect.width - 4), rect, INK if chosen else painter.theme.dim)

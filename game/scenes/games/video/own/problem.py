"""Why a file of the player's could not be used as a pay table."""

from collections.abc import Iterator

from pygame import Rect

from game.scenes.games.video.modes import OWN_GROUP
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.ui.focus import Target, main_button
from game.ui.font import MEDIUM
from game.ui.layout import REST, centered, inset, rows
from game.ui.painter import Painter
from game.ui.theme import CORAL, UNIT
from game.ui.widgets import draw_button, draw_paragraph
from game.words import tr


class ProblemScreen(Screen):
    name = "table-problem"

    def __init__(self, context: Context, problem: str) -> None:
        super().__init__(context)
        self.problem = problem

    def arrange(self, body: Rect) -> None:
        self.box = centered(inset(body, UNIT), 300, 150)
        self.title_room, self.words_room, button = rows(inset(self.box, 2 * UNIT), 18, REST, 24)
        self.button = centered(button, 90, button.height)

    def targets(self) -> Iterator[Target]:
        yield main_button(self.button, self.leave, tr("Close"))
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return str(OWN_GROUP), ""

    def paint(self, painter: Painter) -> None:
        painter.panel(self.box, edge=painter.theme.edge)
        painter.text(tr("This file is left out"), self.title_room, CORAL, font=MEDIUM)
        draw_paragraph(painter, self.words_room, self.problem)
        draw_button(painter, self.button, tr("Close").upper(), primary=True)

"""The last screen after an unexpected error."""

import re
from collections.abc import Iterator

from pygame import Rect

from game.scenes.shell.context import Context
from game.scenes.shell.countdown import CountdownScreen
from game.ui.focus import Target, main_button
from game.ui.layout import REST, centered, inset, rows
from game.ui.painter import Painter
from game.ui.theme import UNIT
from game.ui.widgets import draw_button, draw_paragraph
from game.words import tr

_PIECE = re.compile(r"\S{1,36}")  # a path has no spaces to break at


class ApologyScreen(CountdownScreen):
    name = "error"
    seconds = 15

    def __init__(self, context: Context, message: str) -> None:
        super().__init__(context)
        self.message = " ".join(_PIECE.findall(message))

    def arrange(self, body: Rect) -> None:
        self.box = centered(body, 232, 180)
        self.words, self.go = rows(inset(self.box, 2 * UNIT), REST, 24)

    def targets(self) -> Iterator[Target]:
        yield main_button(self.go, self.leave, tr("Quit"))
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return tr("Sorry"), ""

    def paint(self, painter: Painter) -> None:
        painter.panel(self.box)
        draw_paragraph(painter, self.words, self.message)
        draw_button(painter, self.go, tr("Quit").upper(), primary=True)

"""A question before something that cannot be taken back."""

from collections.abc import Callable, Iterator

from pygame import Rect

from game.cues import Cue
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.ui.focus import Target
from game.ui.font import MEDIUM
from game.ui.layout import REST, centered, columns, for_thumb, inset, rows
from game.ui.painter import Painter
from game.ui.theme import GOLD, UNIT
from game.ui.widgets import draw_button, draw_paragraph
from game.words import Phrase, later, tr

_Words = str | Phrase


class QuestionScreen(Screen):
    name = "question"
    title = later("Are you sure?")

    def __init__(
        self,
        context: Context,
        question: _Words,
        detail: _Words,
        verb: _Words,
        act: Callable[[], None],
        yes: _Words,
    ) -> None:
        """`verb` is the prompt for agreeing ("Reset"), and `yes` is on its button ("Yes, reset")."""
        super().__init__(context)
        self.question, self.detail, self.verb, self.act = question, detail, verb, act
        self.yes_words = yes

    def arrange(self, body: Rect) -> None:
        button = for_thumb(body, 24)
        self.box = centered(body, 224, 88 + button)
        self.question_room, self.detail_room, buttons = rows(inset(self.box, 3 * UNIT), 16, REST, button)
        self.no, self.yes = columns(buttons, REST, REST, gap=2 * UNIT)

    def targets(self) -> Iterator[Target]:
        yield Target("no", self.no, self.leave, tr("Cancel"))
        yield Target("yes", self.yes, self._agree, str(self.verb), guarded=True)
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return str(self.title), ""

    def paint(self, painter: Painter) -> None:
        painter.panel(self.box, edge=painter.theme.edge)
        painter.text(str(self.question), self.question_room, GOLD, font=MEDIUM)
        draw_paragraph(painter, self.detail_room, str(self.detail))
        draw_button(painter, self.no, tr("No, cancel"))
        draw_button(painter, self.yes, str(self.yes_words))

    def _agree(self) -> None:
        self.leave(Cue.SELECT)
        self.act()

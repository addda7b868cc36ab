"""One line's pay, set by turning the wheel."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.patterns import Pattern
from game.rules.paytables import MOST_PAY
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.routing import Commands
from game.scenes.shell.screen import Screen
from game.ui.fitting import fitting
from game.ui.focus import Target, main_button
from game.ui.font import LARGE, MEDIUM
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.painter import Painter
from game.ui.theme import DARK_GOLD, GOLD, UNIT
from game.ui.widgets import draw_button
from game.words import number, tr, tr_as
from game.words.pay_lines import line_names

# The pays at which the dial stops: close together where real machines differ, and far apart above.
_NOTCHES = (
    *range(30), *range(30, 100, 5), *range(100, 300, 10), *range(300, 1000, 50),
    *range(1000, 10_000, 500), *range(10_000, MOST_PAY + 1, 5000),
)  # fmt: skip
_UP = (Action.NEXT, Action.UP, Action.RIGHT, Action.MORE)
_DOWN = (Action.PREV, Action.DOWN, Action.LEFT, Action.LESS)


def next_pay(pay: int, direction: int, first: int = 0) -> int:
    """Return the next pay up (1) or down (-1) on the dial. It also stops at `first`, where it began."""
    beyond = (notch for notch in (*_NOTCHES, first) if (notch - pay) * direction > 0)
    return min(beyond, key=lambda notch: abs(notch - pay), default=pay)


class DialScreen(Screen):
    name = "table-pay"

    def __init__(self, context: Context, line: Pattern, pay: int, accept: Callable[[int], None]) -> None:
        super().__init__(context)
        self.line, self.accept = line, accept
        self.first = self.pay = pay

    def arrange(self, body: Rect) -> None:
        self.box = centered(body, 216, 136)
        self.title_room, dial, self.note_room, button = rows(inset(self.box, 3 * UNIT), 18, 38, REST, 26)
        self.less, self.field, self.more = columns(dial, 38, REST, 38, gap=2 * UNIT)
        self.go = centered(button, 100, button.height)

    def targets(self) -> Iterator[Target]:
        pay = number(self.pay)
        yield main_button(self.go, self._set, tr_as("a pay", "Set"))
        yield Target(
            "less", self.less, partial(self._turn, -1), tr("Pay less than {pay}", pay=pay), tr("Less")
        )
        yield Target(
            "more", self.more, partial(self._turn, 1), tr("Pay more than {pay}", pay=pay), tr("More")
        )
        yield self.back_target()

    def commands(self) -> Commands:
        return {action: partial(self._turn, 1 if action in _UP else -1) for action in (*_UP, *_DOWN)}

    def prompts(self) -> Iterator[Prompt]:
        yield from [(Action.NEXT, tr("Change")), (Action.BACK, tr("Cancel"))]

    def heading(self) -> tuple[str, str]:
        return tr("Copy and edit"), tr("It was {pay}", pay=number(self.first))

    def paint(self, painter: Painter) -> None:
        painter.panel(self.box, edge=painter.theme.edge)
        painter.text(
            fitting(line_names(self.line), self.title_room.width, MEDIUM), self.title_room, font=MEDIUM
        )
        painter.panel(self.field, painter.theme.well, DARK_GOLD)
        painter.text(number(self.pay), self.field, GOLD, font=LARGE)
        note = tr("times the bet, stake included") if self.pay else tr("This hand will be left out")
        painter.text(note, self.note_room, painter.theme.dim)
        draw_button(painter, self.less, "◀")
        draw_button(painter, self.more, "▶")
        draw_button(painter, self.go, tr_as("a pay", "Set").upper(), primary=True)

    def _turn(self, direction: int) -> None:
        before, self.pay = self.pay, next_pay(self.pay, direction, self.first)
        self.focus.wanted = "go"
        self.feedback.sound(Cue.BET if self.pay != before else Cue.DENY)

    def _set(self) -> None:
        self.leave(Cue.SELECT)
        self.accept(self.pay)

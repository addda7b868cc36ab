"""Entering a few characters with any control: initials, and deal numbers."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action, Input, Listening, Typed
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.routing import Commands
from game.scenes.shell.screen import Screen
from game.ui.captions import Heard
from game.ui.focus import Target, main_button
from game.ui.font import LARGE
from game.ui.layout import REST, centered, columns, for_thumb, grid, inset, rows, span
from game.ui.painter import Painter
from game.ui.theme import GOLD, UNIT
from game.ui.widgets import draw_button, draw_paragraph
from game.words import Phrase, plural, tr, tr_as
from game.words.lists import listed


class KeypadScreen(Screen):
    listening = Listening.TEXT
    keys: ClassVar[str]
    across: ClassVar[int]
    longest: ClassVar[int]
    verb: ClassVar[Phrase]  # on the button that accepts the text

    def __init__(self, context: Context, offered: str) -> None:
        super().__init__(context)
        self.offered = offered  # shown, and accepted, until the first character is entered
        self.entered = ""

    @abstractmethod
    def accept(self, text: str) -> None:
        """Act on the finished text."""

    @abstractmethod
    def caption(self) -> str:
        """Return the words above the text."""

    def arrange(self, body: Rect) -> None:
        room = centered(inset(body, 2 * UNIT), 290, 250)
        down = -(-len(self.keys) // self.across)
        button = for_thumb(body, 28)
        key_width = (room.width + UNIT) // self.across - UNIT
        key_height = min(34, (room.height - 110) // down - UNIT)
        room = centered(room, span(self.across, key_width, UNIT), 76 + button + span(down, key_height, UNIT))
        self.caption_room, self.field, keys, buttons = rows(room, 22, 36, REST, button, gap=2 * UNIT)
        self.key_rects = grid(keys.topleft, (self.across, down), (key_width, key_height), UNIT)
        self.delete, self.go = columns(buttons, REST, REST)

    def targets(self) -> Iterator[Target]:
        for key, rect in zip(self.keys, self.key_rects, strict=False):
            yield Target(
                f"key-{key}", rect, partial(self._enter, key), key, tr_as("a key of the keypad", "Type")
            )
        yield Target("delete", self.delete, self._delete, tr("Delete"))
        yield main_button(self.go, lambda: self.accept(self.entered or self.offered), str(self.verb))
        yield self.back_target()

    def commands(self) -> Commands:
        return {Action.UNDO: self._delete} if self.entered else {}

    def prompts(self) -> Iterator[Prompt]:
        yield (Action.UNDO, tr("Delete")) if self.entered else (Action.BACK, tr("Back"))

    def handle(self, event: Input) -> None:
        super().handle(event)
        if not isinstance(event, Typed):
            return
        if event.text == "\b":
            self._delete()
        elif event.text in self.keys:
            self._enter(event.text)
        else:
            return
        self.focus.wanted = "go"

    def paint(self, painter: Painter) -> None:
        draw_paragraph(painter, self.caption_room, self.caption())
        painter.panel(self.field, edge=painter.theme.edge)
        text, ink = (self.entered, GOLD) if self.entered else (self.offered, painter.theme.dim)
        if painter.captioned:
            spelled = listed(text.lower())  # a capital could pass for a rank
            typed = tr_as("spoken", "Typed: {text}", text=spelled)
            painter.caption(self.field, typed if self.entered else spelled, Heard.ALWAYS)
        slots = columns(centered(self.field, 18 * self.longest, 22), *[REST] * self.longest, gap=2)
        for index, slot in enumerate(slots):
            painter.text(text[index : index + 1], slot.move(0, -2), ink, font=LARGE)
            underline = Rect(slot.x + 1, slot.bottom - 1, slot.width - 2, 2)
            painter.fill(underline, GOLD if index == len(self.entered) else painter.theme.edge)
        for key, rect in zip(self.keys, self.key_rects, strict=False):
            draw_button(painter, rect, key)
        draw_button(painter, self.delete, tr("← Delete"))
        draw_button(painter, self.go, str(self.verb).upper(), primary=True)

    def _enter(self, key: str) -> None:
        if len(self.entered) == self.longest:
            self.feedback.refuse(
                plural("{count} character at most", "{count} characters at most", self.longest)
            )
            return
        self.feedback.sound(Cue.SELECT)
        self.entered += key
        if len(self.entered) == self.longest:
            self.focus.wanted = "go"

    def _delete(self) -> None:
        self.feedback.sound(Cue.UNDO)
        self.entered = self.entered[:-1]

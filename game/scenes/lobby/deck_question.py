"""Asking which card a numbered picture of the player's deck shows: "Is this the ace?"."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Rect

from game.cues import Cue
from game.engine.actions import Input, Point
from game.engine.scene import Pace
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.storage.packs.card_words import KNIGHT
from game.storage.packs.numbering import UNKNOWN_ORDER, Question, next_question, orders_after
from game.storage.packs.problems import pack_name, shown
from game.storage.settings import DeckAnswer
from game.ui.cardart import LARGE
from game.ui.fitting import shortened
from game.ui.focus import Target
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.own_deck import OrderDoubt
from game.ui.painter import Painter
from game.ui.theme import GOLD, UNIT
from game.ui.widgets import draw_button, draw_large, draw_paragraph
from game.words import tr

_REACTION_STEPS = 24  # a press that comes sooner was begun before the question was seen
_PICTURE = 3 * LARGE.width // 2, 3 * LARGE.height // 2


class DeckQuestionScreen(Screen):
    """Asks which card a picture shows. Most decks need one answer, and a few need two or three."""

    name = "deck-question"
    plays_in_a_pause = True

    def __init__(
        self, context: Context, doubt: OrderDoubt, put_off: Callable[[], None] | None = None
    ) -> None:
        """`put_off` is given if the question opened by itself, and is called if the player was busy."""
        super().__init__(context)
        context.packs.is_to_be_asked = False
        self._doubt, self._orders, self._put_off = doubt, doubt.orders, put_off
        self._unseen_steps = _REACTION_STEPS if put_off else 0
        question = next_question(doubt.orders, doubt.samples)
        assert question, "a doubt always has a first question"
        self._show(question)

    def arrange(self, body: Rect) -> None:
        self.box = centered(body, 228, 202)
        self.question_room, middle, self.note = rows(
            inset(self.box, 3 * UNIT), 16, _PICTURE[1] + 12, REST, gap=2 * UNIT
        )
        picture, buttons = columns(middle, _PICTURE[0] + 8, REST)
        self.picture_room, self.caption = rows(picture, _PICTURE[1], REST, gap=1)
        self.buttons = rows(buttons, REST, REST, REST, REST, gap=2 * UNIT)

    def targets(self) -> Iterator[Target]:
        _, rank, other_rank = self._question
        answers = [("yes", tr("Yes"), rank), ("no", tr("No"), None)]
        if other_rank:
            answers[1:] = (
                ("no", _wordings(other_rank)[1], other_rank),
                ("neither", tr("Something else"), None),
            )
        for (name, label, answer), rect in zip(answers, self.buttons, strict=False):
            yield Target(name, rect, partial(self._answer, answer), label, guarded=True)
        yield Target("later", self.buttons[len(answers)], self.leave, tr("Not now"), guarded=True)
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return tr("Deck {deck}", deck=pack_name(self._doubt.deck)), ""

    def paint(self, painter: Painter) -> None:
        painter.panel(self.box, edge=painter.theme.edge)
        draw_large(painter, self.question_room, _wordings(self._question.rank)[0], GOLD)
        painter.blit(self._picture, self._picture.get_rect(center=self.picture_room.center).topleft)
        painter.text(shortened(self._file, self.caption.width), self.caption, painter.theme.dim)
        for target in self.focus.targets[:-1]:
            draw_button(painter, target.rect, target.label)
        draw_paragraph(
            painter,
            self.note,
            tr("Decks number their cards in different ways. You can change your answer in Settings."),
        )

    @property
    def pace(self) -> Pace:
        return max(super().pace, Pace.TIMED if self._unseen_steps else Pace.STILL)

    def step(self) -> None:
        super().step()
        self._unseen_steps = max(self._unseen_steps - 1, 0)

    def handle(self, event: Input) -> None:
        if self._put_off and self._unseen_steps and not isinstance(event, Point):
            self.context.stack.pop()
            self._put_off()
            self.context.stack.top.handle(event)
        else:
            super().handle(event)

    def _show(self, question: Question) -> None:
        self._question = question
        file, picture = self._doubt.samples[question.number]
        self._file = shown(file, 16)
        self._picture = pygame.transform.smoothscale(picture, _PICTURE)

    def _answer(self, rank: str | None) -> None:
        self._orders = orders_after(self._orders, self._question, rank)
        if question := next_question(self._orders, self._doubt.samples, confirm=rank is None):
            self.feedback.sound(Cue.SELECT)
            self._show(question)
            return
        answer = DeckAnswer(self._doubt.names, self._orders[0] if self._orders else UNKNOWN_ORDER)
        self.leave(Cue.SELECT)
        self.context.change_settings(
            deck_answers=self.context.settings.deck_answers | {self._doubt.deck: answer}
        )


def _wordings(rank: str) -> tuple[str, str]:
    """Return the question that suggests this rank, and the answer that corrects another to it."""
    return {
        "A": (tr("Is this the ace?"), tr("No, the ace")),
        "2": (tr("Is this the two?"), tr("No, the two")),
        "3": (tr("Is this the three?"), tr("No, the three")),
        "4": (tr("Is this the four?"), tr("No, the four")),
        "5": (tr("Is this the five?"), tr("No, the five")),
        "6": (tr("Is this the six?"), tr("No, the six")),
        "7": (tr("Is this the seven?"), tr("No, the seven")),
        "8": (tr("Is this the eight?"), tr("No, the eight")),
        "9": (tr("Is this the nine?"), tr("No, the nine")),
        "T": (tr("Is this the ten?"), tr("No, the ten")),
        "J": (tr("Is this the jack?"), tr("No, the jack")),
        # Translators: the knight stands between the jack and the queen in tarot and Spanish decks.
        KNIGHT: (tr("Is this the knight?"), tr("No, the knight")),
        "Q": (tr("Is this the queen?"), tr("No, the queen")),
        "K": (tr("Is this the king?"), tr("No, the king")),
    }[rank]

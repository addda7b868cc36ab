"""One hold of one deal, with all that the trainer has to say of it."""

from collections.abc import Callable, Iterator

from pygame import Rect

from game.rules.cards import card_labels
from game.rules.video import VideoHand
from game.scenes.games.video import hold_view, messages
from game.scenes.games.video.advice import Verdict
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.ui.focus import Target, main_button
from game.ui.layout import REST, centered, clamp, inset, rows
from game.ui.painter import Painter
from game.ui.theme import UNIT
from game.ui.widgets import draw_button
from game.words.numbers import dollars, price


class LessonScreen(Screen):
    name = "lesson"

    def __init__(
        self, context: Context, hand: VideoHand, verdict: Verdict, all_holds: Callable[[], None] | None = None
    ) -> None:
        super().__init__(context)
        self.hand, self.verdict, self.all_holds = hand, verdict, all_holds
        cost = f"This hold costs {price(verdict.shown_cost)}" if verdict.cost else "No hold is better"
        self.sentences = [f"{sentence}." for sentence in (cost, *verdict.remarks)]
        if hand.drawn:
            self.sentences.append(f"The draw: {card_labels(hand.cards)}. {messages.result(hand)}.")

    def arrange(self, body: Rect) -> None:
        room = centered(inset(body, 2 * UNIT, UNIT), 330, body.height)
        words = hold_view.sentences_height(self.sentences, room.width)
        holds = clamp(room.height - words - 22 - 2 * UNIT, hold_view.LESSON_HEIGHT, 96)
        room = centered(room, room.width, holds + words + 22 + 2 * UNIT)
        self.holds, self.words, button = rows(room, holds, REST, 22)
        self.button = centered(button, 150, button.height)

    def targets(self) -> Iterator[Target]:
        yield main_button(self.button, self.all_holds or self.leave, self._verb)
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return "Lesson", f"Bet {dollars(self.hand.stake)}"

    def paint(self, painter: Painter) -> None:
        hold_view.draw_lesson(painter, self.holds, self.context.art, self.verdict)
        hold_view.draw_sentences(painter, self.words, self.sentences)
        draw_button(painter, self.button, self._verb.upper(), primary=True)

    @property
    def _verb(self) -> str:
        return "All holds and odds" if self.all_holds else "Done"

"""One hold of one deal, with all that the trainer has to say of it."""

from collections.abc import Callable, Iterator

from pygame import Rect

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
from game.words import tr, tr_as
from game.words.cards import card_labels
from game.words.lessons import finding_words
from game.words.numbers import dollars, price


class LessonScreen(Screen):
    name = "lesson"

    def __init__(
        self, context: Context, hand: VideoHand, verdict: Verdict, all_holds: Callable[[], None] | None = None
    ) -> None:
        super().__init__(context)
        self.hand, self.verdict, self.all_holds = hand, verdict, all_holds

    def arrange(self, body: Rect) -> None:
        room = centered(inset(body, 2 * UNIT, UNIT), 330, body.height)
        words = hold_view.sentences_height(self._sentences(), room.width)
        holds = clamp(room.height - words - 22 - 2 * UNIT, hold_view.LESSON_HEIGHT, 96)
        room = centered(room, room.width, holds + words + 22 + 2 * UNIT)
        self.holds, self.words, button = rows(room, holds, REST, 22)
        self.button = centered(button, 150, button.height)

    def targets(self) -> Iterator[Target]:
        yield main_button(self.button, self.all_holds or self.leave, self._verb)
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return tr("Lesson"), tr("Bet {amount}", amount=dollars(self.hand.stake))

    def paint(self, painter: Painter) -> None:
        hold_view.draw_lesson(painter, self.holds, self.context.art, self.verdict)
        hold_view.draw_sentences(painter, self.words, self._sentences())
        draw_button(painter, self.button, self._verb.upper(), primary=True)

    def _sentences(self) -> list[str]:
        verdict, hand = self.verdict, self.hand
        costs = tr("This hold costs {amount}.", amount=price(verdict.shown_cost))
        said = [costs if verdict.cost else tr("No hold is better.")]
        said += (tr_as("full stop", "{sentence}.", sentence=finding_words(each)) for each in verdict.findings)
        if hand.drawn:
            # Translators: the result is a sentence, such as "Two pair wins $10".
            said.append(
                tr(
                    "The draw: {cards}. {result}.",
                    cards=card_labels(hand.cards),
                    result=messages.result(hand),
                )
            )
        return said

    @property
    def _verb(self) -> str:
        return tr("All holds and odds") if self.all_holds else tr("Done")

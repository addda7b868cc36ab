"""An exam, on the Video Poker machine: one of the Circuit's, or the daily one."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.circuit.exam import MOST_MISTAKES, Exam, Question
from game.rules.video import HAND_SIZE, VideoHand
from game.scenes.games.answers import card_list
from game.scenes.games.button import Button
from game.scenes.games.challenge.brief import SEAT
from game.scenes.games.challenge.rules import HandValue
from game.scenes.games.challenge.screen import ChallengeScreen
from game.scenes.games.challenge_source import ChallengeSource
from game.scenes.games.kind import GameKind
from game.scenes.games.video import advice, cabinet, machine, messages, view
from game.scenes.games.video.advice import Verdict
from game.scenes.games.video.layout import arrange
from game.scenes.games.video.messages import Message
from game.scenes.games.video.modes import title_of
from game.scenes.shell.context import Context
from game.storage.tables import built_in
from game.ui.captions import Heard
from game.ui.focus import Target, main_button
from game.ui.font import SMALL
from game.ui.layout import REST, centered, columns, rows
from game.ui.ledger import Entry, draw_ledger_panel
from game.ui.motion import NEWS, Beat
from game.ui.painter import Painter
from game.ui.results import Measure, ResultLine, Results
from game.ui.stories import turning
from game.ui.theme import CORAL, MINT
from game.ui.widgets import draw_button
from game.words import plural, tr, tr_as
from game.words.cards import card_labels
from game.words.lists import listed
from game.words.numbers import dollars
from game.words.pay_lines import line_names


class ExamScreen(ChallengeScreen[Exam]):
    ends_by_itself = False  # the last hand has its lesson first
    shortcuts: ClassVar[dict[Action, str]] = {**ChallengeScreen.shortcuts, **machine.CARD_SHORTCUTS}

    def __init__(self, context: Context, kind: GameKind, source: ChallengeSource) -> None:
        super().__init__(context, kind, source, Exam)
        self.pay_table = built_in(self.mode)
        self.show_game()

    @property
    def hand(self) -> VideoHand:
        question = self.attempt.question
        return VideoHand(self.pay_table, 1, question.cards, question.held)

    def needs_brief(self) -> bool:
        """Return True at the first hand, and at each one that follows a mistake."""
        return not self.attempt.question.answered and not any(self.attempt.results[-1:])

    def lay_out(self) -> None:
        self._hint_shown = False
        self._verdict: Verdict | None = None
        self.rest_focus()
        if self.attempt.question.answered:
            self.think(
                partial(advice.judge_hold, self.hand, self.context.data_dir, for_learner=True),
                partial(self._teach, self.attempt),
                awaited=True,
            )

    def _teach(self, asked_at: Exam, verdict: Verdict) -> None:
        if self.attempt == asked_at:
            self._verdict = verdict

    def rest_focus(self) -> None:
        if self.ending:
            super().rest_focus()
        else:
            self.focus.wanted = "go" if self.attempt.question.answered else "card-0"

    def describe_board(self) -> dict[str, object]:
        question, results = self.attempt.question, self.attempt.results
        cards = card_list(question.cards)
        return {
            "phase": "bet" if question.answered else "hold",
            "cards": cards,
            "held": sorted(question.held),
            "winning": [],
            **dict.fromkeys(("cash", "bet", "win"), 0),
            "hands": [{"cards": cards, "win": 0}],
            "answers": list(results),
        }

    def arrange_board(self, body: Rect) -> None:
        self.layout = layout = arrange(body, len(self.pay_table.lines))
        seat, self._tally = columns(layout.cash, SEAT, REST, gap=1)
        self.brief.place(layout.chart or layout.pay_table, seat, stays=layout.chart is not None)

    def hand_values(self) -> tuple[HandValue, ...]:
        return tuple(HandValue(line_names(line.pattern), dollars(line.pay)) for line in self.pay_table.lines)

    def _buttons(self) -> list[tuple[Button, Rect]]:
        """Return Hint and Restart, or Undo after a restart. The first try of a daily exam has neither."""
        if not self.progress.source.may_restart or self.attempt.over:
            return []
        hint = [] if self.attempt.question.answered else [(self.helps.hint_button(), self.layout.bet)]
        second = self.helps.undo_button() if self.progress.can_restore else self.helps.restart_button()
        return [*hint, (second, self.layout.second)]

    def _main_button(self) -> Target:
        if not self.attempt.question.answered:
            return main_button(self.layout.go, self._check, tr_as("an answer", "Check"))
        if self.attempt.over:
            return main_button(self.layout.go, self.end, tr("Results"))
        return main_button(self.layout.go, self._next_hand, tr("Next"))

    def board_targets(self) -> Iterator[Target]:
        if not self.attempt.question.answered:
            yield from machine.card_targets(self.layout, self.hand, self._toggle)
        yield self._main_button()
        yield from (button.target(rect) for button, rect in self._buttons())

    def _toggle(self, position: int) -> None:
        self.progress.keep(self.attempt.toggle(position))
        self.feedback.sound(machine.cue_for_toggle(self.hand, position))

    def _check(self) -> None:
        self.progress.keep(self.attempt.answer())
        self.lay_out()
        self.feedback.sound(Cue.WIN if self.attempt.question.right else Cue.LOSE)

    def _next_hand(self) -> None:
        self.progress.keep(self.attempt.next_hand())
        self.lay_out()
        self.motion.tell(*turning(range(HAND_SIZE)), Beat(NEWS, 0))

    def point_out(self, move: str) -> None:
        self._hint_shown = True

    def aims(self) -> Sequence[str]:
        number, total = self.attempt.index + 1, len(self.attempt.game)
        return (
            tr("{game}, hand {number} of {total}", game=title_of(self.pay_table), number=number, total=total),
            tr("Hand {number} of {total}", number=number, total=total),
            tr("{number} of {total}", number=number, total=total),
        )

    def results(self) -> tuple[Results, Sequence[Button]]:
        results = self.attempt.results
        lines = tuple(map(_result_line, self.attempt.game, range(1, len(results) + 1)))
        measures = (
            Measure((tr_as("how many an exam had", "Hands"),), len(results)),
            Measure((tr("Mistakes"),), results.count(False)),
        )
        return Results((), lines, tr("Right answers").upper(), sum(results), measures), ()

    def verdict(self) -> str:
        stars = self.attempt.stars or 0
        if stars == len(MOST_MISTAKES):
            return ""
        most, more = MOST_MISTAKES[stars], "★" * (stars + 1)
        if not most:
            return tr("Get every hand right for {stars}", stars=more)
        return plural(
            "For {stars}, make only {count} mistake",
            "For {stars}, make only {count} mistakes",
            most,
            stars=more,
        )

    def _message(self) -> Message:
        question = self.attempt.question
        if self._verdict:
            return messages.in_drill(self._verdict)
        if self._hint_shown:
            return Message(tr("Hint: hold {cards}", cards=_best_cards(question)), MINT, from_coach=True)
        if question.answered:
            return Message("")
        return Message(
            tr("Choose the cards to hold, then Check"),
            None,
            tr("Get every hand right for {stars}", stars="★★★"),
        )

    def paint_board(self, painter: Painter) -> None:
        layout, question, results = self.layout, self.attempt.question, self.attempt.results
        shows_best = self._hint_shown or (question.answered and not question.right)
        best = question.best if shows_best else frozenset()
        shown = view.MachineView(
            self.pay_table, self.hand, 1, self._message(), best, self.focus.target.rect, self._verdict
        )
        view.draw_machine(painter, self.context.art, layout, self.motion, shown)
        painter.part(_draw_tally, layout.cash if self.brief.on_show else self._tally, results)
        for button, rect in self._buttons():
            cabinet.draw_key(painter, rect, *button.captions or [button.label])
        draw_button(painter, layout.go, self._main_button().label.upper(), primary=True)
        if layout.figures:
            marks = [("✗", "✓")[right] for right in results] + [""] * (len(self.attempt.game) - len(results))
            entries = tuple(
                Entry((tr("Hand {number}", number=number),), mark) for number, mark in enumerate(marks, 1)
            )
            painter.part(draw_ledger_panel, layout.figures, tr("Your answers").upper(), entries)
        self.brief.draw(painter, ("glad" if question.right else "glum") if question.answered else "calm")

    def paint_card_focus(self, painter: Painter, card: Rect) -> None:
        view.draw_lifted_focus(painter, self.motion, card)


def _draw_tally(painter: Painter, rect: Rect, results: tuple[bool, ...]) -> None:
    """Draw how many answers were right, and how many wrong."""
    painter.panel(rect)
    right, wrong = results.count(True), results.count(False)
    lines = (
        plural("{count} right", "{count} right", right),
        # Translators: the number of wrong answers.
        plural("{count} wrong", "{count} wrong", wrong),
    )
    painter.caption(rect, listed(lines), Heard.AS_FIGURE)
    if max(map(SMALL.width, lines)) > rect.width - 2:
        lines = f"✓ {right}", f"✗ {wrong}"
    top, bottom = rows(centered(rect, rect.width, 20), REST, REST, gap=0)
    painter.text(lines[0], top, MINT)
    painter.text(lines[1], bottom, CORAL)


def _best_cards(question: Question) -> str:
    return card_labels(sorted(question.cards[position] for position in question.best))


def _result_line(question: Question, number: int) -> ResultLine:
    cards = _best_cards(question)
    words = (
        tr("✓ You held {cards}", cards=cards) if question.right else tr("✗ The best was {cards}", cards=cards)
    )
    return ResultLine(
        (tr("Hand {number}", number=number), str(number)),
        (words, "✓" if question.right else "✗"),
        question.right * 1,
    )

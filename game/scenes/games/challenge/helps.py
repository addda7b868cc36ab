"""A challenge's Hint, Undo and Restart."""

from collections.abc import Callable
from typing import Any

from game.cues import Cue
from game.rules.circuit import FAILURES_BEFORE_HINT
from game.scenes.games.button import Button, undo_button
from game.scenes.games.challenge.progress import Progress
from game.scenes.shell.feedback import Feedback
from game.scenes.shell.focus import Focus
from game.ui.theme import MINT
from game.words import plural, tr, tr_as


class Helps:
    def __init__(
        self,
        progress: Progress[Any],
        focus: Focus,
        feedback: Feedback,
        lay_out: Callable[[], None],
        point_out: Callable[[str], None],
        restart: Callable[[], None],
    ) -> None:
        """`lay_out` shows the attempt anew, and `point_out` shows a move as the hint."""
        self._progress, self._focus, self._feedback = progress, focus, feedback
        self._lay_out, self._point_out, self._restart = lay_out, point_out, restart
        self.take_back: Callable[[], None] = self._rewind  # a board that shows its own undo replaces this

    def hint_button(self) -> Button:
        if self._progress.hint_is_earned and not self._progress.attempt.hinted:
            return Button(
                "hint", tr("Hint, which costs a star"), self._hint, (tr("Hint, costs ★"), tr("Hint"))
            )
        return Button("hint", tr("Hint"), self._hint, guarded=False)

    def undo_button(self) -> Button:
        return undo_button(self._undo)

    def restart_button(self) -> Button:
        captions = tr("Restart"), tr_as("short for: Restart", "Again")
        return Button("restart", captions[0], self._restart, captions)

    def _hint(self) -> None:
        progress = self._progress
        if not progress.source.may_restart:
            self._feedback.refuse(tr("The first try has no hints"))
            return
        if not progress.hint_is_earned:
            left = FAILURES_BEFORE_HINT - progress.source.standing.failures
            self._feedback.refuse(
                plural(
                    "Hints unlock after {count} more try",
                    "Hints unlock after {count} more tries",
                    left,
                )
            )
            return
        if back := progress.take_hint():
            self._lay_out()
        self._point_out(progress.attempt.rest_of_solution[0])
        self._feedback.sound(Cue.HINT)
        if back:
            words = plural(
                "Went back {count} move. Now try this", "Went back {count} moves. Now try this", back
            )
            self._feedback.say(words, MINT)

    def restore(self) -> None:
        self._progress.restore()
        self._lay_out()
        self._feedback.sound(Cue.UNDO)
        self._feedback.say(tr("Your moves are back"), MINT)

    def _undo(self) -> None:
        if self._progress.can_restore:
            self.restore()
            return
        if not self._progress.attempt.moves:
            self._feedback.refuse(tr("Nothing to undo yet"))
            return
        on_button = self._focus.wanted == "undo"
        self.take_back()
        if on_button and self._progress.attempt.moves:  # where the next press takes back another move
            self._focus.wanted = "undo"
        elif on_button:
            self._lay_out()

    def _rewind(self) -> None:
        attempt = self._progress.attempt
        self._progress.keep(attempt.rewound(len(attempt.moves) - 1))
        self._lay_out()
        self._feedback.sound(Cue.UNDO)

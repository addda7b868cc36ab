"""The clock of an Attack round."""

import math
from collections.abc import Callable

from game.cues import Cue
from game.engine.actions import Click, Input, Press
from game.rules.attack import STEPS_PER_SECOND, Attack
from game.scenes.shell.feedback import Feedback
from game.words import plural, tr_as

LAST_SECONDS = 10  # the last seconds of a round, which tick aloud
_SPOKEN_SECONDS = (30, LAST_SECONDS)
_GRACE_STEPS = 45
_BUSY_SECONDS = 3.0  # a press this soon after another was meant for the cards


class RoundClock:
    """Runs a round's time down. Just after it runs out, presses that were meant for the cards are ignored."""

    def __init__(self, feedback: Feedback, show_second: Callable[[], None]) -> None:
        self._feedback, self._show_second = feedback, show_second
        self._grace = 0
        self._quiet_steps = math.inf  # since the last press of any control

    def needs_steps(self, game: Attack) -> bool:
        return bool(self._grace) or game.clock_runs

    def ignores(self, event: Input) -> bool:
        if not isinstance(event, Press | Click) or event.gap == math.inf:  # as in a script
            return False
        was_busy, self._quiet_steps = self._quiet_steps < _BUSY_SECONDS * STEPS_PER_SECOND, 0
        return bool(self._grace) and (was_busy or event.gap < _BUSY_SECONDS)

    def step(self, game: Attack) -> Attack:
        """Return the game one step later."""
        self._grace = max(0, self._grace - 1)
        self._quiet_steps += 1
        if not game.clock_runs:
            return game
        game = game.tick()
        seconds, steps = divmod(game.round.steps_left, STEPS_PER_SECOND)
        if game.round_is_over:
            self._grace = _GRACE_STEPS
            self._feedback.ear.tell(tr_as("spoken", "Time is up"))
        elif not steps:
            self._show_second()
            if seconds <= LAST_SECONDS:
                self._feedback.sound(Cue.TICK)
            if seconds in _SPOKEN_SECONDS:
                self._feedback.ear.tell(plural("{count} second left", "{count} seconds left", seconds))
        return game

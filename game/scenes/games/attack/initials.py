"""Signing a place in a Best Score list. The score is in the list already, under the last initials used."""

from collections.abc import Callable

from game.cues import Cue
from game.rules.attack import MODES
from game.scenes.shell.context import Context
from game.scenes.shell.keypad import KeypadScreen
from game.storage.attack import AttackOptions, AttackRecord, BestScore


class InitialsScreen(KeypadScreen):
    name = "initials"
    keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-"  # importing `string` for them takes a millisecond
    across = 9
    longest = 3
    verb = "Sign"

    def __init__(
        self, context: Context, mode: str, entry: BestScore, place: int, sign: Callable[[str], None]
    ) -> None:
        super().__init__(context, context.preferences.options(AttackRecord).initials)
        self.mode, self.entry, self.place, self.sign = mode, entry, place, sign
        if self.offered != AttackOptions().initials:
            self.focus.wanted = "go"

    def heading(self) -> tuple[str, str]:
        return "Best Score", MODES[self.mode].title

    def caption(self) -> str:
        score = f"{'assisted ' * self.entry.assisted}{self.entry.score}"
        return f"Your {score} is number {self.place + 1} in the Best Scores. Enter your initials."

    def accept(self, text: str) -> None:
        self.leave(Cue.WIN)
        self.sign(text)

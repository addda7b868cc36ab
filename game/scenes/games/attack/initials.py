"""Signing a place in a Best Score list. The score is in the list already, under the last initials used."""

from collections.abc import Callable
from string import ascii_uppercase

from game.cues import Cue
from game.rules.attack import Attack
from game.scenes.shell.context import Context
from game.scenes.shell.keypad import KeypadScreen
from game.storage.settings import Settings


class InitialsScreen(KeypadScreen):
    name = "initials"
    keys = ascii_uppercase + "-"
    across = 9
    longest = 3
    verb = "Sign"

    def __init__(self, context: Context, game: Attack, place: int, sign: Callable[[str], None]) -> None:
        super().__init__(context, context.settings.initials)
        self.game, self.place, self.sign = game, place, sign
        if self.offered != Settings().initials:
            self.focus_id = "go"

    def heading(self) -> tuple[str, str]:
        return "Best Score", self.game.mode.title

    def caption(self) -> str:
        return f"Your {self.game.score} is number {self.place + 1} in the Best Scores. Enter your initials."

    def accept(self, text: str) -> None:
        self.leave(Cue.WIN)
        self.sign(text)

"""Signing a place in a Best Score list. The score is in the list already, under the last initials used."""

from string import ascii_uppercase
from typing import TYPE_CHECKING

from game.cues import Cue
from game.scenes.keypad import KeypadScreen
from game.storage.settings import Settings

if TYPE_CHECKING:
    from game.scenes.attack.play import AttackScreen


class InitialsScreen(KeypadScreen):
    name = "initials"
    keys = ascii_uppercase + "-"
    across = 9
    longest = 3
    verb = "Sign"

    def __init__(self, table: "AttackScreen") -> None:
        super().__init__(table.context, table.context.settings.initials)
        self.table = table
        self.place = (table.saved.unsigned or 0) + 1
        if self.offered != Settings().initials:
            self.focus_id = "go"

    def heading(self) -> tuple[str, str]:
        return "Best Score", self.table.game.mode.title

    def caption(self) -> str:
        return f"Your {self.table.game.score} is number {self.place} in the Best Scores. Enter your initials."

    def accept(self, text: str) -> None:
        table = self.table
        if entry := table.record.unsigned_entry(table.saved):
            entry.initials = text
        table.signed, table.saved.unsigned = table.saved.unsigned, None
        if not table.practice:
            self.context.change_settings(initials=text)
        self.sound(Cue.WIN)
        self.context.stack.pop()
        table.say(f"{text} is number {self.place}, with {table.game.score}")

"""Signing a place in a Best Score list. The score is in the list already, under the last initials used."""

from collections.abc import Callable

from game.cues import Cue
from game.scenes.games.attack.words import TITLES
from game.scenes.shell.context import Context
from game.scenes.shell.keypad import KeypadScreen
from game.storage.attack import AttackOptions, AttackRecord, BestScore
from game.words import later, tr


class InitialsScreen(KeypadScreen):
    name = "initials"
    keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-"
    across = 9
    longest = 3
    verb = later("Sign")

    def __init__(
        self, context: Context, mode: str, entry: BestScore, place: int, sign: Callable[[str], None]
    ) -> None:
        super().__init__(context, context.preferences.options(AttackRecord).initials)
        self.mode, self.entry, self.place, self.sign = mode, entry, place, sign
        if self.offered != AttackOptions().initials:
            self.focus.wanted = "go"

    def heading(self) -> tuple[str, str]:
        return tr("Best Score"), str(TITLES[self.mode])

    def caption(self) -> str:
        score, place = self.entry.score, self.place + 1
        if self.entry.assisted:
            return tr(
                "Your assisted {score} is number {place} in the Best Scores. Enter your initials.",
                score=score,
                place=place,
            )
        return tr(
            "Your {score} is number {place} in the Best Scores. Enter your initials.",
            score=score,
            place=place,
        )

    def accept(self, text: str) -> None:
        self.leave(Cue.WIN)
        self.sign(text)


def signed_words(entry: BestScore, place: int) -> str:
    """Return the banner for an entry that has just been signed. `place` counts from 0."""
    initials, score = entry.initials, entry.score
    if entry.assisted:
        return tr(
            "{initials} is number {place}, with {score} (assisted)",
            initials=initials,
            place=place + 1,
            score=score,
        )
    return tr("{initials} is number {place}, with {score}", initials=initials, place=place + 1, score=score)

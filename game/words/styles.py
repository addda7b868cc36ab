"""Choosing among the wordings of a hold, by its place in a sentence and the room for it."""

from enum import IntEnum
from typing import NamedTuple

from game.words import later_as


class Brevity(IntEnum):
    """Each step makes the words shorter, and harder to read."""

    FULL = 0
    SHORT = 1
    SHORTER = 2
    TIGHT = 3
    TIGHTEST = 4


class Style(NamedTuple):
    opens: bool  # whether the words begin a line or a sentence
    brevity: Brevity = Brevity.FULL

    @property
    def inside(self) -> "Style":
        """Return the style for words that follow others."""
        return Style(False, self.brevity)

    def pick(self, opening: str, inside: str, **briefer: str) -> str:
        """Return the right wording. Each of `briefer` is named for the step from which it is used."""
        steps = [name for name in briefer if Brevity[name.upper()] <= self.brevity]
        return briefer[steps[-1]] if steps else opening if self.opens else inside


OPENING, INSIDE = Style(True), Style(False)

_NUMBERS = (
    (later_as("number of cards", "One"), later_as("number of cards", "one")),
    (later_as("number of cards", "Two"), later_as("number of cards", "two")),
    (later_as("number of cards", "Three"), later_as("number of cards", "three")),
    (later_as("number of cards", "Four"), later_as("number of cards", "four")),
    (later_as("number of cards", "Five"), later_as("number of cards", "five")),
)


def spelled(count: int, style: Style = INSIDE) -> str:
    """Write a number of cards, from one to five, as a word."""
    return style.pick(*map(str, _NUMBERS[count - 1]))

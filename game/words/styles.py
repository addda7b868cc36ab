"""Choosing between the wordings of a hold, by its place in a sentence."""

from typing import NamedTuple

from game.words import later_as


class Style(NamedTuple):
    opens: bool  # whether the words begin a line or a sentence

    def pick(self, opening: str, inside: str) -> str:
        return opening if self.opens else inside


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

"""The names of Attack's modes. The first three are also the names of its levels. And its moves in words."""

from game.rules.attack import Move, Round
from game.words import later, later_as, tr
from game.words.cards import card_label

TITLES = {
    "any": later("Any-Switch"),
    "adjacent": later("Adjacent-Switch"),
    "slider": later("Slider"),
    "tournament": later("Tournament"),
}
SHORT_TITLES = {
    "any": later_as("short for Any-Switch", "Any"),
    "adjacent": later_as("short for Adjacent-Switch", "Adjacent"),
    "slider": later_as("short for Slider", "Slider"),
    "tournament": later_as("short for Tournament", "Tourney"),
}


def move_words(before: Round, move: Move) -> str:
    if move[0] == "switch":
        first, second = (card_label(before.grid[cell]) for cell in move[1:])
        return tr("Switch {first} and {second}", first=first, second=second)
    if move[0] == "row":
        return tr("Slide row {row} right", row=move[1] + 1)
    return tr("Slide column {column} down", column=move[1] + 1)

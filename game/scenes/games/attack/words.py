"""The names of Attack's modes. The first three are also the names of its levels."""

from game.words import later, later_as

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

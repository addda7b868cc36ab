"""The names of poker hands."""

from game.rules.hands import Hand
from game.words import later, later_as

# Each hand's name, and then any shorter one that is just as plain. Where neither fits, cards are shown.
_NAMES = {
    Hand.NOTHING: (later("Nothing"),),
    Hand.PAIR: (later("Pair"),),
    Hand.TWO_PAIR: (later("Two pair"), later_as("short for: Two pair", "2 pair")),
    Hand.THREE_OF_A_KIND: (later("Three of a kind"), later_as("short for: Three of a kind", "3 of a kind")),
    Hand.STRAIGHT: (later("Straight"), later_as("short for: Straight", "Straight")),
    Hand.FLUSH: (later("Flush"),),
    Hand.FULL_HOUSE: (later("Full house"), later_as("short for: Full house", "Full house")),
    Hand.FOUR_OF_A_KIND: (later("Four of a kind"), later_as("short for: Four of a kind", "4 of a kind")),
    Hand.STRAIGHT_FLUSH: (later("Straight flush"), later_as("short for: Straight flush", "Straight flush")),
    Hand.ROYAL_FLUSH: (later("Royal flush"), later_as("short for: Royal flush", "Royal")),
}
_IN_A_SENTENCE = {
    Hand.NOTHING: later_as("hand", "nothing"),
    Hand.PAIR: later_as("hand", "pair"),
    Hand.TWO_PAIR: later_as("hand", "two pair"),
    Hand.THREE_OF_A_KIND: later_as("hand", "three of a kind"),
    Hand.STRAIGHT: later_as("hand", "straight"),
    Hand.FLUSH: later_as("hand", "flush"),
    Hand.FULL_HOUSE: later_as("hand", "full house"),
    Hand.FOUR_OF_A_KIND: later_as("hand", "four of a kind"),
    Hand.STRAIGHT_FLUSH: later_as("hand", "straight flush"),
    Hand.ROYAL_FLUSH: later_as("hand", "royal flush"),
}


class HandName(str):
    """A hand's name that knows its hand, so that a list with no room for the words can show cards."""

    hand: Hand


def hand_name(hand: Hand) -> str:
    return str(_NAMES[hand][0])


def hand_names(hand: Hand) -> tuple[str, ...]:
    """Return a hand's name as a `HandName`, and then any shorter one."""
    full = HandName(hand_name(hand))
    full.hand = hand
    return (full, *(short for short in map(str, _NAMES[hand][1:]) if short != full))


def hand_noun(hand: Hand) -> str:
    """Return a hand's name as it stands inside a sentence or a list."""
    return str(_IN_A_SENTENCE[hand])

"""How numbers and hands are written on screen."""

from game.rules.cards import JOKER, RANK_WORDS, SUIT_WORDS, Card, rank_of, suit_of
from game.rules.hands import Hand

# Each hand's shorter names, for narrow places.
_SHORTER: dict[str, tuple[str, ...]] = {
    "royal flush": ("Royal",),
    "straight flush": ("Str. flush", "St. fl."),
    "four of a kind": ("Quads",),
    "full house": ("Full",),
    "straight": ("Strt",),
    "three of a kind": ("Trips",),
    "two pair": ("2 pair",),
    "natural royal flush": ("Natural royal", "Nat. royal"),
    "wild royal flush": ("Wild royal",),
    "four deuces with ace": ("Four deuces + A", "Deuces + A", "2222 + A"),
    "four deuces": ("4 deuces",),
    "five of a kind": ("5 of a kind",),
    "five 3s-5s": ("Five 3-5",),
    "five 6s-Ks": ("Five 6-K",),
    "four aces with 2-4": ("Four aces + 2-4", "Aces + 2-4", "Aces+2-4"),
    "four 2s-4s with A-4": ("Four 2s-4s + A-4", "2s-4s + A-4", "2-4 + A-4"),
    "four aces or 8s": ("Four A or 8", "4 A or 8"),
    "four Js-Ks": ("Four J-K",),
    "four 2s-4s": ("Four 2-4",),
    "four 5s-10s": ("Four 5-10",),
    "four 5s-Ks": ("Four 5-K",),
    "four 2s-10s": ("Four 2-10",),
    "jacks or better": ("Jacks +",),
    "kings or better": ("Kings +",),
    "tens or better": ("Tens +",),
}


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def hand_names(hand: Hand | str) -> tuple[str, ...]:
    """A hand's name, then shorter and shorter ones."""
    name = hand if isinstance(hand, str) else hand.label
    return (sentence(name), *_SHORTER.get(name, ()))


def card_words(card: Card) -> str:
    return (
        "Joker" if card == JOKER else sentence(f"{RANK_WORDS[rank_of(card)]} of {SUIT_WORDS[suit_of(card)]}")
    )


def place_words(cell: int, across: int) -> str:
    row, column = divmod(cell, across)
    return f"row {row + 1}, column {column + 1}"


def dollars(amount: int) -> str:
    return f"${amount:,}"


def short_dollars(amount: int) -> str:
    """For a narrow place. Only a table of the player's own makes such sums."""
    for unit, letter in ((10**12, "T"), (10**9, "B"), (10**6, "M")):
        if amount >= max(10**8, 10 * unit):
            return f"${amount // unit:,}{letter}"
    return dollars(amount)


def cents(amount: float) -> str:
    return f"${amount:,.2f}"


def price(amount: float) -> str:
    return cents(amount) if amount >= 0.005 else "under a cent"


def percent(part: float, whole: float) -> str:
    return f"{100 * part / whole:.1f}%" if whole else "-"


def mean(total: int, count: int) -> str:
    return f"{total / count:,.0f}" if count else "-"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (3 - stars)

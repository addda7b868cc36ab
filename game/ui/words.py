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
    "natural royal flush": ("Natural royal", "Royal"),
    "wild royal flush": ("Wild royal",),
    "five of a kind": ("5 of a kind",),
    "four aces with 2-4": ("Four aces + 2-4", "Aces + 2-4"),
    "four 2s-4s with A-4": ("Four 2s-4s + A-4", "2s-4s + A-4"),
    "jacks or better": ("Jacks +",),
    "kings or better": ("Kings +",),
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

"""How numbers and hands are written on screen."""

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


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"

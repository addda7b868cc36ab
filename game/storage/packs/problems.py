"""What can be wrong with a deck or a sound set, in lines short enough for a small screen."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from game.storage.packs.limits import MOST_MEGABYTES, MOST_PIXELS, MOST_SECONDS
from game.text import printable
from game.words import Phrase, later

SUMMARY_WIDTH = 44  # letters
_NAME_WIDTH = 12

RENAME_CARDS = later("Rename its cards like As.png and Kh.png")
RENAME_SOUNDS = later("Rename files like deal.wav and win.wav")
SAVE_AS_PNG = later("Save each card as a PNG, like As.png")
CUT_UP = later("Cut it up into As.png, Kh.png and so on")


class Fault(Enum):
    """Why one file cannot be used."""

    NOT_A_FILE = auto()
    EMPTY = auto()
    UNREADABLE = auto()
    TOO_MANY_BYTES = auto()
    TOO_MANY_PIXELS = auto()
    TOO_LONG = auto()
    NOT_A_PICTURE = auto()
    NOT_A_SOUND = auto()
    BROKEN = auto()
    BLANK = auto()
    SHEET = auto()
    SVG_TEXT = auto()
    SVG_PICTURE = auto()
    SVG_EFFECT = auto()
    SVG_STYLE = auto()
    SVG_LINK = auto()
    SVG_TOO_COMPLEX = auto()


class BadFileError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class Footnote(Phrase, frozen=True):
    """A problem too long for a notice, which only Settings shows."""


def shown(name: str, width: int = 28) -> str:
    """Return a file's or folder's name, printable, and cut in the middle if it is long."""
    plain = printable(name)
    if len(plain) <= width:
        return plain
    tail = (width - 2) // 2
    return f"{plain[: width - 2 - tail]}..{plain[-tail:]}"


def pack_name(name: str) -> str:
    """Return the name of a deck or sound set, short enough to stand in a sentence of one line."""
    return shown(name, _NAME_WIDTH)


def file_problem(name: str, fault: Fault) -> Phrase:
    file = shown(name)
    return {
        Fault.NOT_A_FILE: later("{file} is not a file", file=file),
        Fault.EMPTY: later("{file} is empty", file=file),
        Fault.UNREADABLE: later("{file} cannot be read", file=file),
        Fault.TOO_MANY_BYTES: later("{file} is over {limit} MB", file=file, limit=MOST_MEGABYTES),
        Fault.TOO_MANY_PIXELS: later("{file} is over {limit}x{limit} pixels", file=file, limit=MOST_PIXELS),
        Fault.TOO_LONG: later("{file} is over {limit} seconds", file=file, limit=MOST_SECONDS),
        Fault.NOT_A_PICTURE: later("{file} is not a readable picture", file=file),
        Fault.NOT_A_SOUND: later("{file} is not a readable WAV, OGG or MP3", file=file),
        Fault.BROKEN: later("{file} is broken", file=file),
        Fault.BLANK: later("{file} is blank", file=file),
        # Translators: a sheet is one picture that holds many cards.
        Fault.SHEET: later("{file} is a sheet of cards", file=file),
        Fault.SVG_TEXT: later("{file} has text that we cannot draw", file=file),
        Fault.SVG_PICTURE: later("{file} has an embedded picture", file=file),
        Fault.SVG_EFFECT: later("{file} has a mask, pattern or effect", file=file),
        Fault.SVG_STYLE: later("{file} has styles that we cannot read", file=file),
        Fault.SVG_LINK: later("{file} uses a part that is not in it", file=file),
        Fault.SVG_TOO_COMPLEX: later("{file} has too many parts", file=file),
    }[fault]


def remedy(fault: Fault) -> Phrase | None:
    """Return what to do about a file, where its problem does not make that plain."""
    if fault is Fault.SHEET:
        return CUT_UP
    return SAVE_AS_PNG if fault.name.startswith("SVG_") else None


def lacking_cards(name: str, cards: Sequence[str]) -> list[Phrase]:
    deck = pack_name(name)
    return _lacking(
        cards,
        lambda names: later("Deck {deck} lacks {cards}: using ours", deck=deck, cards=names),
        lambda names: later("Deck {deck} lacks {cards}", deck=deck, cards=names),
        lambda names, more: later(
            "Deck {deck} lacks {cards} and {more} more", deck=deck, cards=names, more=more
        ),
    )


def lacking_sounds(name: str, sounds: Sequence[str]) -> list[Phrase]:
    name = pack_name(name)
    return _lacking(
        sounds,
        lambda names: later("Sound set {name} lacks {sounds}: using ours", name=name, sounds=names),
        lambda names: later("Sound set {name} lacks {sounds}", name=name, sounds=names),
        lambda names, more: later(
            "Sound set {name} lacks {sounds} and {more} more", name=name, sounds=names, more=more
        ),
    )


def _lacking(
    names: Sequence[str],
    in_full: Callable[[str], Phrase],
    in_short: Callable[[str], Phrase],
    in_part: Callable[[str, int], Phrase],
) -> list[Phrase]:
    """Return the fullest wording that fits on a line, and a footnote if that leaves names out."""
    if not names:
        return []
    everything = " ".join(names)
    whole = [in_full(everything), in_short(everything)]
    parts = [in_part(" ".join(names[:count]), len(names) - count) for count in range(len(names) - 1, 0, -1)]
    line = next((line for line in whole + parts if len(str(line)) <= SUMMARY_WIDTH), (whole + parts)[-1])
    rest = later("Using ours for {names}", names=everything)
    return [line] if line in whole else [line, Footnote(rest.context, rest.message, rest.values)]

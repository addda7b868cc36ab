"""Telling from a file's name which card or event it is for."""

import re
import unicodedata
from typing import NamedTuple

from game.cues import Cue
from game.rules.cards import (
    ACE,
    JOKER,
    RANK_WORDS,
    RANKS,
    SUIT_WORDS,
    SUITS,
    TEN,
    TYPED_SUIT_MARKS,
    card_name,
    make_card,
)

BACK = "back"


class Meaning(NamedTuple):
    key: str  # a card's name, BACK or a cue
    spare_words: int = 0  # of two files for one card, the plainer name wins


_RANKS = (
    {letter.lower(): rank for rank, letter in enumerate(RANKS)}
    | {word: rank for rank, word in enumerate(RANK_WORDS)}
    | {f"{rank + 2:0{digits}}": rank for rank in range(len(RANKS)) for digits in (1, 2)}
    | {"1": ACE, "01": ACE, "0": TEN}
)
_SUIT_WORDS = {form: suit for suit, word in enumerate(SUIT_WORDS) for form in (word, word[:-1])}
_SUITS = _SUIT_WORDS | {letter: suit for suit, letter in enumerate(SUITS)}
_MARKS = {ord(mark): f" {word} " for mark, word in zip(TYPED_SUIT_MARKS, SUIT_WORDS * 2, strict=True)}

_RANK = f"(?P<rank>{'|'.join(_RANKS)})"
_SUIT = f"(?P<suit>{'|'.join(_SUITS)})"
_CARD_PATTERNS = (re.compile(f"(?:card)?{_RANK}(?:of)?{_SUIT}"), re.compile(f"(?:card)?{_SUIT}{_RANK}"))
_JOKER = re.compile(r"(?:card|red|black)?(?:joker|jk)|[12]j|j[12]|0[12]z")
_BACK = re.compile(r"(?:card|red|blue)?back(?:side)?|[12]b")
_WORD = re.compile(r"\d+|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_]+")
_LONGEST_PHRASE = 4  # card, ace, of, spades
_CUES = {cue.replace("-", ""): cue.value for cue in Cue}


def _words(stem: str) -> list[str]:
    """`cardHearts10` as card, hearts, 10."""
    return [word.lower() for word in _WORD.findall(unicodedata.normalize("NFKC", stem).translate(_MARKS))]


def _picture_key(phrase: str) -> str | None:
    for pattern in _CARD_PATTERNS:
        if match := pattern.fullmatch(phrase):
            return card_name(make_card(_RANKS[match["rank"]], _SUITS[match["suit"]]))
    if _JOKER.fullmatch(phrase):
        return card_name(JOKER)
    return BACK if _BACK.fullmatch(phrase) else None


def picture_meaning(stem: str, folder: str = "") -> Meaning | None:
    """The card named by the longest run of words in `stem`, or by it and a folder called after a suit."""
    words = [word for word in _words(stem) if word != "cards"]  # or `cards2` would be the two of spades
    if key := _picture_key("".join(words)):
        return Meaning(key)
    if folder.lower() in _SUIT_WORDS and (key := _picture_key(folder.lower() + "".join(words))):
        return Meaning(key)
    for length in range(min(len(words) - 1, _LONGEST_PHRASE), 0, -1):
        for start in range(len(words) - length + 1):
            if key := _picture_key("".join(words[start : start + length])):
                return Meaning(key, len(words) - length)
    return None


def sound_meaning(stem: str, folder: str = "") -> Meaning | None:
    """The event that `stem` names, whatever its letter case, separators and numbering."""
    words = _words(stem)
    letters = [word for word in words if not word.isdigit()]
    name = "".join(letters)
    key = _CUES.get(name) or _CUES.get(name + "".join(words[-1:]).lstrip("0"))  # `tally-3` needs its number
    return Meaning(key, len(words) - len(letters)) if key else None

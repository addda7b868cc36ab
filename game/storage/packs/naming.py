"""Telling from one file's name what it could be for. `whole_deck` decides, from all the names together."""

import re
import unicodedata
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.cues import Cue
from game.rules.cards import JOKER, TYPED_SUIT_MARKS, card_name
from game.storage.packs import card_words
from game.storage.packs.card_words import RANK_LETTERS, RANK_WORDS, SUIT_WORDS, Rank
from game.storage.packs.names import BACK, MUSIC, SOUND_SUFFIXES


class Meaning(NamedTuple):
    key: str  # a card's name, BACK, a cue or a piece of music
    spare_words: int = 0  # of two files for one card, the plainer name wins


class Reading(NamedTuple):
    """The rank and suit that one file's name spells."""

    rank: Rank
    suit: str  # our letter for the suit
    suit_word: str  # empty if the name has only a letter
    rank_first: bool
    spare: tuple[str, ...] = ()  # the other words of the name


_SPELLED = str.maketrans(
    dict(zip(TYPED_SUIT_MARKS, [" clubs ", " diamonds ", " hearts ", " spades "] * 2, strict=True))
    | {"œ": "oe", "Œ": "OE", "ß": "ss"}
    | dict.fromkeys(map(chr, range(0x300, 0x370)), "")  # accents
)
_WORD = re.compile(r"\d+x\d+|(?<=@)\dx|\(\d+\)|\d+|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_]+")
_UNICODE_CARD = re.compile(r"(?i)[\U0001f0a0-\U0001f0df]|(?<![0-9a-f])1f0[a-d][0-9a-f]\b")

_RANK = rf"(?P<rank>{'|'.join(RANK_WORDS)}|[0-9]{{1,2}}|[a-z])"
_SUIT = f"(?P<suit>{'|'.join(SUIT_WORDS)}|[cdhs])"
_RANK_FIRST = re.compile(f"(?:card)?{_RANK}(?:{'|'.join(card_words.OF)})?{_SUIT}")
_SUIT_FIRST = re.compile(f"(?:card)?{_SUIT}(?:card)?{_RANK}")
_LONGEST_PHRASE = 3  # ace, of, spades
_EXTRAS = {
    card_name(JOKER): re.compile(f"(?:card|red|black)?(?:{'|'.join(card_words.JOKER_WORDS)})"),
    BACK: re.compile(f"(?:card|red|blue)?(?:{'|'.join(card_words.BACK_WORDS)})"),
}
_CUES = {cue.replace("-", ""): cue.value for cue in Cue}


def words_of(stem: str) -> list[str]:
    """Split `cardHearts10` into card, hearts, 10. A size (`88x124`, `@2x`) or a `(1)` is one word."""
    named = _UNICODE_CARD.sub(_unicode_name, stem)
    return [word.lower() for word in _WORD.findall(unicodedata.normalize("NFKD", named).translate(_SPELLED))]


def _unicode_name(match: re.Match[str]) -> str:
    return f" {unicodedata.name(match[0] if len(match[0]) == 1 else chr(int(match[0], 16)), '')} "


@lru_cache(maxsize=1024)
def _read_phrase(phrase: str) -> Reading | None:
    for pattern in (_RANK_FIRST, _SUIT_FIRST):
        match = pattern.fullmatch(phrase)
        if match is None or phrase in SUIT_WORDS:
            continue
        word, suit = match["rank"], SUIT_WORDS.get(match["suit"])
        rank = int(word) if word.isdigit() else RANK_LETTERS.get(word)
        if suit:
            rank = RANK_WORDS.get(word, suit.courts.get(word, rank))
        elif word in card_words.ENGLISH_RANKS:  # a letter for a suit is English, or `red` would be a king
            rank = RANK_WORDS[word]
        if rank is not None:
            letter, suit_word = (suit.letter, match["suit"]) if suit else (match["suit"], "")
            return Reading(rank, letter, suit_word, pattern is _RANK_FIRST)
    return None


def readings_of(words: Sequence[str]) -> list[Reading]:
    """Return the cards that a name most likely means: usually one, but two for `2_hearts_10`."""
    # In `hearts_14_king` the word is to be believed.
    courts = [len(word) > 2 and isinstance(RANK_WORDS.get(word), str) for word in words]
    words = [
        word for at, word in enumerate(words) if not (word.isdigit() and any(courts[max(at - 1, 0) : at + 2]))
    ]
    named_suits = {SUIT_WORDS[word].letter for word in words if word in SUIT_WORDS}
    found: dict[tuple[object, ...], list[Reading]] = {}
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
            phrase = words[start:end]
            reading = _read_phrase("".join(phrase)) if sum(map(str.isdigit, phrase)) < 2 else None
            if reading and (not named_suits or reading.suit in named_suits):
                is_word = isinstance(reading.rank, str)
                merit = is_word or reading.rank in range(15), bool(reading.suit_word), is_word, end - start
                found.setdefault(merit, []).append(reading._replace(spare=(*words[:start], *words[end:])))
    return found[max(found)] if found else []


def extra_of(words: Sequence[str]) -> str | None:
    """Return the key of the joker or the back, if one of the words names it."""
    return next((key for key, pattern in _EXTRAS.items() if any(map(pattern.fullmatch, words))), None)


def sound_meaning(stem: str, games: Container[str] = ()) -> Meaning | None:
    """Return the event or the music that `stem` names, whatever its letter case, separators and numbering."""
    # Where Windows hides suffixes, renaming a file leaves it with two.
    words = words_of(stem.rpartition(".")[0] if stem.lower().endswith(SOUND_SUFFIXES) else stem)
    letters = [word for word in words if word.isalpha()]
    name = "".join(letters)
    key = _CUES.get(name) or _CUES.get(name + "".join(words[-1:]).lstrip("0"))  # `tally-3` needs its number
    if MUSIC in letters:
        key = next((f"{MUSIC}-{word}" for word in letters if word in games), MUSIC)
    return Meaning(key, len(words) - len(letters)) if key else None

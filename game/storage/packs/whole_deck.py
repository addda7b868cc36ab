"""Reading a deck's names all together, so that a picture is used only for the card that it surely is."""

import filecmp
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from game.rules.cards import JOKER, card_name
from game.storage.packs.card_words import CARD_WORDS, KNIGHT, RANK_WORDS, SUIT_WORDS
from game.storage.packs.names import BACK
from game.storage.packs.naming import Meaning, Reading, extra_of, readings_of, words_of
from game.storage.packs.numbering import numbering_of

Names = dict[Path, list[str]]
Readings = dict[Path, Reading]

_OWN_DECK = 48  # a folder with this many pictures is read alone; smaller ones are parts of one deck
_TWO_SUITS = 26
_FEW = 3
_SHORT_EXTRAS = dict.fromkeys(("1j", "2j", "j1", "j2", "01z", "02z"), card_name(JOKER)) | dict.fromkeys(
    ("1b", "2b", "dos"), BACK
)


def read_deck(top: Path, pictures: Sequence[Path]) -> tuple[dict[Path, Meaning], list[str]]:
    """What each picture is, and why some that seem to be cards are left out."""
    in_folder = Counter(path.parent for path in pictures)
    decks: dict[Path | None, Names] = defaultdict(dict)
    for path in pictures:
        count = in_folder[path.parent]
        words = [word for word in words_of(path.stem) if word not in CARD_WORDS]
        if count <= _TWO_SUITS:
            words = _with_folder(words, path.parent.name, is_top=path.parent == top)
        decks[path.parent if count >= _OWN_DECK else None][path] = words
    meanings: dict[Path, Meaning] = {}
    doubts = []
    for names in decks.values():
        keys, doubt = _read_names(_without_label(names))
        meanings |= {path: Meaning(key, len(names[path])) for path, key in keys.items()}
        doubts += doubt
    return meanings, doubts


def _with_folder(words: list[str], folder: str, is_top: bool) -> list[str]:
    """A folder may give the suit, as in `coeur/as`, or the rank. The deck's own name is a last resort."""
    named = [word for word in words_of(folder) if word not in CARD_WORDS]
    if len(named) != 1 or (named[0] not in SUIT_WORDS and named[0] not in RANK_WORDS):
        return words
    alone, together = readings_of(words), readings_of(named + words)
    is_better = not alone or (not is_top and words == ["as"])
    return named + words if together and is_better else words


def _without_label(names: Names) -> Names:
    """Words in most of the names are the deck's label, even `diamond` or `back`."""
    counts = Counter(
        word for words in names.values() for word in set(words) if word.isalpha() and len(word) > 1
    )
    label = {word for word, count in counts.items() if count > max(_TWO_SUITS, 0.6 * len(names))}
    return {
        path: [word for at, word in enumerate(words) if word not in label or word in words[:at]]
        for path, words in names.items()
    }


def _read_names(names: Names) -> tuple[dict[Path, str], list[str]]:
    choices = {path: readings_of(words) for path, words in names.items()}
    readings = _in_one_order(
        {path: each for path, each in choices.items() if each and not extra_of(names[path])}
    )
    unread = {path: words for path, words in names.items() if not choices[path]}
    extras = _extras(unread)
    strays = [words for path, words in unread.items() if path not in extras]

    if _has_other_suits(readings.values(), strays):
        # Among other suits a `c` may be cups or coeur, and a numbered heart may be no card at all.
        has_courts = any(isinstance(each.rank, str) and each.suit_word for each in readings.values())
        if not has_courts:
            return {}, ["Its suits are not c, d, h and s"]
        readings = {path: each for path, each in readings.items() if each.suit_word}
    certain = _without_chance(readings, len(strays))
    numbering = numbering_of(list(certain.values()), _has_ace_twice(certain))
    in_words = {(each.rank, each.suit) for each in certain.values()}
    cards = {}
    for path, (written, suit, *_) in certain.items():
        rank = written if isinstance(written, str) else numbering.ranks.get(written)
        if rank and rank != KNIGHT and (rank == written or (rank, suit) not in in_words):
            cards[path] = rank + suit
    if numbering.doubt and not cards:
        extras = {}
    return cards | extras, [numbering.doubt] if numbering.doubt else []


def _in_one_order(choices: dict[Path, list[Reading]]) -> Readings:
    """In `2_hearts_10` the rank is on whichever side gives the deck more different cards."""
    every = [reading for each in choices.values() for reading in each]
    first = max(
        (True, False), key=lambda side: len(_cards(each for each in every if each.rank_first == side))
    )
    return {
        path: max(each, key=lambda reading: reading.rank_first == first) for path, each in choices.items()
    }


def _cards(readings: Iterable[Reading]) -> set[tuple[object, str]]:
    return {(reading.rank, reading.suit) for reading in readings}


def _extras(names: Names) -> dict[Path, str]:
    """Jokers and backs. PySolFC's `01z` is a joker where there are two, and a trump where there are more."""
    joined = {path: "".join(words) for path, words in names.items()}
    has_trumps = "03z" in joined.values()
    keys = {
        path: extra_of(names[path]) or (None if has_trumps else _SHORT_EXTRAS.get(name))
        for path, name in joined.items()
    }
    return {path: key for path, key in keys.items() if key}


def _has_other_suits(readings: Iterable[Reading], strays: Sequence[list[str]]) -> bool:
    """Whether files such as `7b` or `star_7` run alongside our suits: in place of one, or by the dozen."""
    ours: dict[str, set[str]] = defaultdict(set)
    for reading in readings:
        ours[reading.suit].add(str(reading.rank).lower())
    others: dict[str, set[str]] = defaultdict(set)
    for words in strays:
        parts = list(words[0]) if len(words) == 1 and words[0].isalpha() else words
        if len(parts) == 2:
            for family, rank in (parts, parts[::-1]):
                if family.isalpha() and re.fullmatch(r"[ajqk]|[0-9]{1,2}", rank):
                    others[family].add(rank.lstrip("0") or "0")
    by_letter = [ranks for family, ranks in others.items() if len(family) == 1]
    by_word = [ranks for family, ranks in others.items() if len(family) > 1 and len(ranks) > _FEW]
    alike = [ranks for ranks in by_letter + by_word if ranks in ours.values()]
    alike = alike or [ranks for ranks in by_letter if len(ranks) > 6]
    return len(alike) > 8 if len(ours) == 4 else bool(ours) and sum(map(len, alike)) > 1


def _without_chance(readings: Readings, strays: int) -> Readings:
    """Two letters in a longer name may be chance, as in `a3d9f2` or the Polish `as_kier`.

    They are believed where most of a deck is named to one pattern, or where little else is left unexplained.
    """
    patterns: dict[tuple[str, ...], Readings] = defaultdict(dict)
    for path, reading in readings.items():
        spare = () if reading.suit_word else reading.spare
        patterns[tuple("#" if word.isdigit() else word for word in spare)][path] = reading
    sure = patterns.pop((), {})
    for alike in patterns.values():
        if len(_cards(alike.values())) > _TWO_SUITS:
            sure |= alike
    claims = Counter((each.rank, each.suit) for path, each in readings.items() if path not in sure)
    if strays > len(sure) + _FEW:
        return sure
    return sure | {path: each for path, each in readings.items() if claims[each.rank, each.suit] < _FEW}


def _has_ace_twice(readings: Readings) -> bool:
    paths = {(reading.rank, reading.suit): path for path, reading in readings.items()}
    with suppress(OSError):
        return any(
            filecmp.cmp(paths[low, suit], paths[14, suit], shallow=False)
            for suit in "cdhs"
            for low in (1, "A")
            if (low, suit) in paths and (14, suit) in paths
        )
    return False

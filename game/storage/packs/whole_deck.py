"""Reading a deck's names all together, so that a picture is used only for the card that it surely is."""

import filecmp
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.rules.cards import JOKER, card_name
from game.storage.packs.card_words import BLANK_WORDS, CARD_WORDS, KNIGHT, RANK_WORDS, SUIT_WORDS
from game.storage.packs.names import BACK
from game.storage.packs.naming import Meaning, Reading, extra_of, readings_of, words_of
from game.storage.packs.numbering import agreed_rank, next_question, possible_orders
from game.storage.settings import DeckAnswer
from game.words import Phrase, later

Names = dict[Path, list[str]]
Readings = dict[Path, Reading]

_OWN_DECK = 48  # a folder with this many pictures is read alone; smaller ones are parts of one deck
_TWO_SUITS = 26
_FEW = 3
_SHORT_EXTRAS = dict.fromkeys(("1j", "2j", "j1", "j2", "01z", "02z"), card_name(JOKER)) | dict.fromkeys(
    ("1b", "2b", "dos"), BACK
)


class Doubt(NamedTuple):
    """Numbered pictures whose names fit several orders."""

    orders: list[str]
    pictures: dict[int, list[Path]]  # by number
    names: int  # a checksum of the pictures' names, since an answer holds for no others

    def is_answered_by(self, answer: DeckAnswer | None) -> bool:
        return answer is not None and answer.names == self.names


class DeckReading(NamedTuple):
    meanings: dict[Path, Meaning]  # only of the pictures that are certain
    obstacle: Phrase | None = None  # why some that seem to be cards can never be used
    doubt: Doubt | None = None  # it stays when it has been answered, so that the answer can be changed


def read_deck(
    top: Path, pictures: Sequence[Path], answer: DeckAnswer | None = None, blank: Container[Path] = ()
) -> DeckReading:
    """Tell what each picture is. `blank` has those that have turned out to show nothing."""
    in_folder = Counter(path.parent for path in pictures)
    decks: dict[Path | None, Names] = defaultdict(dict)
    for path in pictures:
        count = in_folder[path.parent]
        words = [word for word in words_of(path.stem) if word not in CARD_WORDS]
        if count <= _TWO_SUITS:
            words = _with_folder(words, path.parent.name, is_top=path.parent == top)
        decks[path.parent if count >= _OWN_DECK else None][path] = words
    whole = DeckReading({})
    for names in sorted(decks.values(), key=len, reverse=True):
        part = _read_names(top, _without_label(names), answer, blank)
        meanings = {path: Meaning(each.key, len(names[path])) for path, each in part.meanings.items()}
        whole = DeckReading(
            whole.meanings | meanings, whole.obstacle or part.obstacle, whole.doubt or part.doubt
        )
    return whole


def _with_folder(words: list[str], folder: str, is_top: bool) -> list[str]:
    """Add the folder's name to a file's words if it gives the suit or the rank, as in `coeur/as`."""
    named = [word for word in words_of(folder) if word not in CARD_WORDS]
    if len(named) != 1 or (named[0] not in SUIT_WORDS and named[0] not in RANK_WORDS):
        return words
    alone, together = readings_of(words), readings_of(named + words)
    is_better = not alone or (not is_top and words == ["as"])
    return named + words if together and is_better else words


def _without_label(names: Names) -> Names:
    """Drop the words that most names share. They are the deck's label, even `diamond` or `back`."""
    counts = Counter(
        word for words in names.values() for word in set(words) if word.isalpha() and len(word) > 1
    )
    label = {word for word, count in counts.items() if count > max(_TWO_SUITS, 0.6 * len(names))}
    return {
        path: [word for at, word in enumerate(words) if word not in label or word in words[:at]]
        for path, words in names.items()
    }


def _read_names(top: Path, names: Names, answer: DeckAnswer | None, blank: Container[Path]) -> DeckReading:
    """Read the names of one deck, of which a folder may hold several."""
    choices = {path: readings_of(words) for path, words in names.items() if BLANK_WORDS.isdisjoint(words)}
    readings = _with_rank_on_one_side(
        {path: each for path, each in choices.items() if each and not extra_of(names[path])}
    )
    unread = {path: words for path, words in names.items() if not choices.get(path)}
    extras = _extras(unread)
    strays = [words for path, words in unread.items() if path not in extras]

    if _has_other_suits(readings.values(), strays):
        # Among other suits a `c` may be cups or coeur, and a numbered heart may be no card at all.
        has_courts = any(isinstance(each.rank, str) and each.suit_word for each in readings.values())
        if not has_courts:
            return DeckReading({}, later("Its suits are not c, d, h and s"))
        readings = {path: each for path, each in readings.items() if each.suit_word}
    readings = _without_chance(readings, len(strays))
    orders, doubt = _orders(top, readings, blank)
    obstacle = None if orders else later("Its numbers go past 14")
    if doubt and answer and doubt.is_answered_by(answer):
        orders = [order for order in orders if order == answer.order]
    cards = _cards_in(readings, orders)
    keys = cards | extras if cards or not obstacle else {}
    return DeckReading({path: Meaning(key) for path, key in keys.items()}, obstacle, doubt)


def _orders(top: Path, readings: Readings, blank: Container[Path]) -> tuple[list[str], Doubt | None]:
    """Return the orders that the numbered pictures could be in, and a doubt if those differ."""
    numbered: dict[int, list[Path]] = defaultdict(list)
    for path, reading in sorted(readings.items()):
        if isinstance(reading.rank, int):
            numbered[reading.rank].append(path)
    blank_numbers = [number for number, paths in numbered.items() if all(path in blank for path in paths)]
    orders = possible_orders(list(readings.values()), blank_numbers, _has_ace_twice(readings))
    if not next_question(orders, numbered):
        return orders, None
    every = sorted(path.relative_to(top).as_posix() for paths in numbered.values() for path in paths)
    return orders, Doubt(orders, dict(numbered), zlib.crc32(ascii(every).encode()))


def _cards_in(readings: Readings, orders: Sequence[str]) -> dict[Path, str]:
    """Return each picture's card, where these orders agree on it. A named card beats a numbered one."""
    named = _cards(readings.values())
    cards = {}
    for path, (written, suit, *_) in readings.items():
        rank = written if isinstance(written, str) else agreed_rank(orders, written)
        if rank and rank != KNIGHT and (rank == written or (rank, suit) not in named):
            cards[path] = rank + suit
    return cards


def _with_rank_on_one_side(choices: dict[Path, list[Reading]]) -> Readings:
    """Read names like `2_hearts_10` with the rank on the side that gives more different cards."""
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
    """Find the jokers and backs. PySolFC's `01z` is a joker, but a trump if there is a `03z`."""
    joined = {path: "".join(words) for path, words in names.items()}
    has_trumps = "03z" in joined.values()
    keys = {
        path: extra_of(names[path]) or (None if has_trumps else _SHORT_EXTRAS.get(name))
        for path, name in joined.items()
    }
    return {path: key for path, key in keys.items() if key}


def _has_other_suits(readings: Iterable[Reading], strays: Sequence[list[str]]) -> bool:
    """Return whether unread names such as `7b` or `star_7` are the suits of some other kind of deck."""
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
    """Drop the names that spell a card only by chance, such as `a3d9f2` or the Polish `as_kier`.

    Two letters count where most of a deck is named to one pattern, or where few names are left unread.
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
    """Return whether a picture numbered 14 is a copy of its suit's ace or number 1."""
    paths = {(reading.rank, reading.suit): path for path, reading in readings.items()}
    with suppress(OSError):
        return any(
            filecmp.cmp(paths[low, suit], paths[14, suit], shallow=False)
            for suit in "cdhs"
            for low in (1, "A")
            if (low, suit) in paths and (14, suit) in paths
        )
    return False

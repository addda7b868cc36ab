"""The English names of pay lines: how each is written in a file, and the many ways in which it may be typed.

line    = fixed hand | count ["of a kind"] [ranks] ["with" ranks] | rank "or better"
ranks   = rank or range, with commas, "or" or spaces between several | rank "or better"
range   = rank ("-" | "to" | "thru" | "through") rank
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Literal

from game.rules import patterns
from game.rules.cards import RANKS
from game.rules.patterns import Pattern, of_a_kind, rank_runs

_RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace"
_SINGULAR = {
    **dict(zip(_RANK_NAMES.split(), RANKS, strict=True)),
    **{rank.lower(): rank for rank in RANKS},
    "10": "T",
    "deuce": "2",
    "trey": "3",
}
_PLURAL = {("sixes" if word == "six" else word + "s"): rank for word, rank in _SINGULAR.items()}
_RANK_OF = _SINGULAR | _PLURAL
_COUNTS = {
    "2": 2,
    "two": 2,
    "pair": 2,
    "3": 3,
    "three": 3,
    "trip": 3,
    "trips": 3,
    "4": 4,
    "four": 4,
    "quad": 4,
    "quads": 4,
    "5": 5,
    "five": 5,
}
_SYNONYMS = {
    "w": "with",
    "+": "with",
    "plus": "with",
    "&": "and",
    "/": ",",
    "higher": "better",
    "pairs": "pair",
    "to": "-",
    "thru": "-",
    "through": "-",
    "an": "any",
    "kickers": "kicker",
    "no": "without",
}
_WILD_WORDS = {"deuce": "deuces", "deuces": "deuces", "2s": "deuces", "joker": "joker", "jokers": "joker"}
_FIXED = {
    "2 pair": patterns.TWO_PAIR,
    "two pair": patterns.TWO_PAIR,
    "straight": patterns.STRAIGHT,
    "flush": patterns.FLUSH,
    "full house": patterns.FULL_HOUSE,
    "straight flush": patterns.STRAIGHT_FLUSH,
}
_ROYAL = "royal(?: straight flush| flush)?"
_WILD = f"(?:a |any )?(?:wild )?(?:{'|'.join(_WILD_WORDS)}|wilds?|cards?)(?: wild)?"
_ROYALS = {
    _ROYAL: patterns.ROYAL_FLUSH,
    f"natural {_ROYAL}|{_ROYAL}(?: ,)? (?:natural|(?:with )?without {_WILD})": patterns.NATURAL_ROYAL_FLUSH,
    f"{_WILD} {_ROYAL}|(?:wild )?{_ROYAL}(?: ,)? (?:with )?{_WILD}": patterns.WILD_ROYAL_FLUSH,
}
# A slip in one of these can be mended. A slip in a rank or a count cannot: it might have been another.
_MENDABLE = (
    "royal", "straight", "flush", "full", "house", "natural", "wild", "pair", "kind", "better", "with",
    "without", "thru", "through", "kicker",
)  # fmt: skip
_VOCABULARY = {
    *(*_MENDABLE, *_RANK_OF, *_COUNTS, *_SYNONYMS, *_WILD_WORDS),
    *("of", "or", "and", "any", "one", "other", "wilds", "card", "cards"),
}
_PLURAL_NAMES = {"2": "deuces", "J": "jacks", "Q": "queens", "K": "kings", "A": "aces"}
_KICKER_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_COUNT_NAMES = {2: "pair of", 3: "three", 4: "four", 5: "five"}


class LineError(ValueError):
    """The words name no hand ("unknown"), a range that can be read two ways, or an impossible kicker."""

    def __init__(self, cause: Literal["unknown", "range", "kicker"] = "unknown") -> None:
        super().__init__(cause)
        self.cause = cause


def name_of(pattern: Pattern) -> str:
    """Return a pattern's one name, which files, JSON and the save use. It must never change."""
    if pattern.kind != "alike":
        return pattern.kind
    if pattern.is_pair_or_better:
        lowest = pattern.ranks[0]
        return f"{'tens' if lowest == 'T' else _plural(lowest)} or better"
    count = _COUNT_NAMES[pattern.count]
    if pattern.ranks == RANKS:
        name = "pair" if pattern.count == 2 else f"{count} of a kind"
    else:
        name = f"{count} {_listed(pattern.ranks, _plural)}"
    return f"{name} with {_listed(pattern.kicker, _singular)}" if pattern.kicker else name


@lru_cache(maxsize=1024)
def pattern_named(name: str) -> Pattern:
    """Read a pay line's name, as typed or as a key of the save. Raises LineError."""
    return _pattern(_words(name))


def wild_cards_named(name: str) -> str | None:
    """Return "deuces" or "joker" if the name of a royal flush says which cards are wild."""
    named = (_WILD_WORDS[word] for word in _words(name) if word in _WILD_WORDS)
    return next(named, None) if pattern_named(name).is_royal else None


def mended(name: str) -> Pattern | None:
    """Return the hand that a name with one misspelt word must have meant, or None if there is any doubt."""
    words = _words(name)
    unknown = [place for place, word in enumerate(words) if word.isalnum() and word not in _VOCABULARY]
    if len(unknown) != 1:
        return None
    place = unknown[0]
    readings = {}
    for word in one_slip_from(words[place], _VOCABULARY):
        try:
            readings[word] = _pattern([*words[:place], word, *words[place + 1 :]])
        except LineError:
            continue
    hands = set(readings.values())
    return hands.pop() if len(hands) == 1 and readings.keys() & _MENDABLE else None


def one_slip_from(typed: str, words: Iterable[str]) -> Iterator[str]:
    """Yield the words that differ from `typed` by a letter added, lost or changed, or by two swapped."""
    for word in words:
        same = next((i for i, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
        start = min(len(typed), len(word)) if same is None else same
        left, right = typed[start:], word[start:]
        if left[1:] in (right, right[1:]) or left == right[1:] or left[1::-1] + left[2:] == right:
            yield word


# Writing


def _listed(ranks: str, name_run: Callable[[str], str]) -> str:
    *others, last = map(name_run, rank_runs(ranks))
    return f"{', '.join(others)} or {last}" if others else last


def _ends(run: str) -> list[str]:
    return [rank.replace("T", "10") for rank in dict.fromkeys(run[0] + run[-1])]


def _plural(run: str) -> str:
    return _PLURAL_NAMES.get(run) or "-".join(end + "s" for end in _ends(run))


def _singular(run: str) -> str:
    return _KICKER_NAMES.get(run) or "-".join(_ends(run))


# Reading


def _words(name: str) -> list[str]:
    text = re.sub("['\u2019]", "", name.lower())
    text = re.sub("[\u2010-\u2015\u2212]", "-", re.sub(r"[_():.]", " ", text))
    text = re.sub(r"\+\s*$", " or better", re.sub(r"\bw/(o\b)?", lambda w: "no " if w[1] else "w ", text))
    return re.findall(r"\w+|\S", text)


def _pattern(typed: list[str]) -> Pattern:
    words = _without_hyphens([_SYNONYMS.get(word, word) for word in typed])
    if words[:1] in (["any"], ["other"]) or words[:2] in (["a", "pair"], ["one", "pair"], ["1", "pair"]):
        words = words[1:]
    phrase = " ".join(words).removesuffix(" or better")
    if phrase in _FIXED:
        return _FIXED[phrase]
    if "royal" in words:
        for form, royal in _ROYALS.items():
            if re.fullmatch(form, phrase):
                return royal
    return _alike(words)


def _without_hyphens(words: list[str]) -> list[str]:
    """Drop the hyphens that only join words, as in "three-of-a-kind", and keep those of ranges."""
    if words[1:2] == ["-"] and words[0] in _COUNTS and words[0].isalpha() and _PLURAL.keys() & words[2:3]:
        words = [words[0], *words[2:]]
    beside = zip(["", *words], words, [*words[1:], ""], strict=False)
    return [word for before, word, after in beside if word != "-" or {before, after} <= _RANK_OF.keys()]


def _alike(words: list[str]) -> Pattern:
    if words[-2:] == ["without", "kicker"]:
        words = words[:-2]
    split = words.index("with") if "with" in words else len(words)
    count, rank_words = _count(words[:split])
    ranks = _ranks(rank_words, with_and=count > 3) if rank_words not in ([], ["or", "better"]) else RANKS
    if split == len(words):
        return of_a_kind(count, ranks)
    kicker = _kicker(words[split + 1 :], count)
    if count == 5 or set(kicker) == set(ranks) == {ranks[0]}:
        raise LineError("kicker")
    return of_a_kind(count, ranks, kicker)


def _count(words: list[str]) -> tuple[int, list[str]]:
    """Return how many cards must be alike, and the words that are left to give their ranks."""
    if words[1:] == ["or", "better"] and words[0] in _RANK_OF:
        return 2, words
    if not words or words[0] not in _COUNTS or (len(words) == 1 and words[0] in _RANK_OF):
        raise LineError
    count, rest = _COUNTS[words[0]], words[1:]
    if rest[:3] == ["of", "a", "kind"]:
        rest = rest[3:]
    elif words[0] != "pair":
        return count, rest
    return count, rest[1:] if rest[:1] in (["of"], [","]) and rest[1:] else rest


def _kicker(words: list[str], count: int) -> str:
    if words in (["kicker"], ["a", "kicker"], ["any", "kicker"]):
        raise LineError("kicker")
    if words[-1:] == ["kicker"]:
        words = words[:-1]
    if count < 4 and _PLURAL.keys() & words:  # "three aces with kings" may be a full house
        raise LineError
    if words[:1] == ["any"]:
        words = words[1:]
    elif words[:1] == ["a"] and _RANK_OF.keys() & words[1:2]:
        # It is an ace in "with A 2 3 4", and an article in "with a 2" and "with a 2, 3 or 4".
        if not _RANK_OF.keys() & words[2:3]:
            words = words[1:]
        elif not _RANK_OF.keys() >= set(words):
            raise LineError
    return _ranks(words, with_and=False)


def _ranks(words: list[str], *, with_and: bool) -> str:
    """Read a list of ranks and ranges. With `with_and`, "aces and 8s" is a list; "aces and a 2" never is."""
    if words[1:] == ["or", "better"] and words[0] in _RANK_OF:
        return RANKS[RANKS.index(_RANK_OF[words[0]]) :]
    marks = ""
    for word, after in zip(words, [*words[1:], ""], strict=False):
        if word in (",", "or") or (word == "and" and with_and and after in _PLURAL):
            marks += ","
        else:
            marks += _RANK_OF.get(word, "-" if word == "-" else "?")
    run = f"[{RANKS}](?:-[{RANKS}])?"
    if not re.fullmatch(f"{run}(?:,{{0,2}}{run})*", marks):
        raise LineError
    return "".join(_range(found[0], found[-1]) for found in re.findall(run, marks))


def _range(first: str, last: str) -> str:
    if first == "A" and last != "A":
        if last in "TJQK":  # "A-J" may count up from a low ace, or down from a high one
            raise LineError("range")
        return "A" + _range("2", last)
    low, high = sorted(map(RANKS.index, (first, last)))
    return RANKS[low : high + 1]

"""Turning what is written for the eye into what a voice can say."""

import re

from game.rules.cards import RANKS, SUIT_MARKS, make_card, rank_label
from game.words import plural, tr_as
from game.words.cards import card_words, rank_name, suit_name
from game.words.lists import listed

_RANKS = {rank_label(rank): rank for rank in range(len(RANKS))}
_RANK = "(?:10|[2-9JQKA])"
_ALPHABET = "A-Za-zÀ-ÖØ-öø-ɏЀ-ӿ"  # not Chinese or Japanese, where a rank stands right beside a word
_WORD = f"0-9{_ALPHABET}"
_ALONE_IN_A_LIST = "(?:(?<=, )|(?<=[，、])){}(?=[,，、]|$)"  # noqa: RUF001
_CARD = f"(?<![{_WORD}])({_RANK})([{SUIT_MARKS}])"
# Ranks in a row, with a letter among them, such as "K Q J" or "AKQ". A lone A is a word in many languages.
_END = f"(?![{_WORD}'\u2019])"
_RANK_RUN = rf"(?<![{_WORD}])(?=[0-9 -]*[JQKA][0-9JQKA]*{_END})(?:{_RANK}(?:[ -]?{_RANK})+|[JQK]){_END}"
_LISTED_ACE = rf"((?<![{_WORD}])[JQK](?:[,、・] ?| [a-z]{{1,4}} ))A{_END}(?![{SUIT_MARKS}])"  # K or A
_NUMBER_RUN = r"(?<![\d-])(?:(10|[2-9])-\1|(?:10|[2-9])(?:-(?:10|[2-9])){2,})(?![\d-])"  # 5-5, or 10-10-5
_SUM = r"(?>\d{1,15}(?:[,.\xa0]\d{3}){0,4}([,.]\d\d)?)(?![\dA-Za-z])"
# Marks that only decorate, and those that some voices take for markup.
_SILENT = re.compile(r"[←◀▶▲▼✓✗≡…\[\]<>|]")


def spoken(words: str) -> str:
    """Return the words with cards, ranks and signs spelled out."""
    words = "".join(mark if mark.isprintable() else " " for mark in words)
    if len(words) == 1 and words.isalpha():  # a key of a keypad
        return words
    all_capitals = words.isupper()
    words = _marks_in_lists(_ranks_in_a_row(words))
    # A lone capital is a rank, unless the whole text is in capitals.
    shouted = rf"\b[{_ALPHABET}]+\b(?![♠♥♦♣])" if all_capitals else rf"\b[{_ALPHABET}]{{2,}}\b"
    words = re.sub(shouted, _not_shouted, words)
    return _tidied(_stars_and_shares(_cards_and_suits(words)))


def _ranks_in_a_row(words: str) -> str:
    """Write "K Q J" as "King, Queen, Jack", and put a comma between whole cards."""
    words = re.sub(f"([{SUIT_MARKS}]) (?={_RANK}[{SUIT_MARKS}])", r"\1, ", words)
    words = re.sub(_LISTED_ACE, lambda found: found[1] + rank_name(_RANKS["A"]), words)
    words = re.sub(_RANK_RUN + f"(?![{SUIT_MARKS}])", _ranks, words)
    return re.sub(_NUMBER_RUN, _ranks, words)


def _marks_in_lists(words: str) -> str:
    """Write "Music, ✓" as "Music, chosen", and "Mean, -" as "Mean, none"."""
    words = re.sub(_ALONE_IN_A_LIST.format("✓"), lambda _: tr_as("spoken, of a choice", "chosen"), words)
    return re.sub(_ALONE_IN_A_LIST.format("-"), lambda _: tr_as("spoken, of a figure", "none"), words)


def _cards_and_suits(words: str) -> str:
    words = re.sub(_CARD, _card, words)
    return re.sub(f"[{SUIT_MARKS}]", lambda mark: f" {suit_name(SUIT_MARKS.index(mark[0]))} ", words)


def _stars_and_shares(words: str) -> str:
    """Write "★ 12/30" as "12 of 30 stars", "3/7" as "3 of 7" and "×2" as "times 2"."""
    words = re.sub(r"★ ?(\d+/\d+)", r"\1★", words)
    words = re.sub(r"(?<![\d★])★(?=[^\W\u3040-\u9fff]| \d)", "", words)  # it marks a winner
    words = re.sub(r"(?:((?:\d{1,9}/)?\d{1,9}) ?)?★(?![★☆])|[★☆]+", _stars, words)
    words = re.sub(r"(?<![\d/])(\d{1,9})/(\d{1,9})(?![\d/])", _share, words)
    return re.sub(r"×(\d+)", _times, words)


def _tidied(words: str) -> str:
    """Drop the silent marks, and the spaces and commas that are then left over."""
    words = re.sub(" +", " ", _SILENT.sub(" ", words.replace(" · ", ", ")))
    return re.sub(r" (?=[,.](?: |$))|(?<=[,.!?]),", "", words).strip(" ,")


def money_in_words(words: str) -> str:
    """Write "$5" as "5 dollars". espeak would read the sign first, or by its name, or not at all."""
    return re.sub(rf"\$({_SUM})|({_SUM})\s\$", _dollars, words)


def _dollars(found: re.Match[str]) -> str:
    figure, has_cents = found[1] or found[3], found[2] or found[4]
    count = 2 if has_cents else int(re.sub(r"\D", "", figure))
    # Translators: a sum of money as it is spoken. One with cents takes the form for 2.
    return plural("{amount} dollar", "{amount} dollars", count, amount=figure)


def _card(found: re.Match[str]) -> str:
    return card_words(make_card(_RANKS[found[1]], SUIT_MARKS.index(found[2])))


def _ranks(found: re.Match[str]) -> str:
    names = [rank_name(_RANKS[label]) for label in re.findall(_RANK, found[0])]
    if len(set(names)) == len(names) == 2 and "-" in found[0]:
        return tr_as("spoken, of ranks", "{low} to {high}", low=names[0], high=names[1])
    return listed(names)


def _not_shouted(found: re.Match[str]) -> str:
    """A voice spells out a word in capitals."""
    return found[0].lower() if found[0].isupper() else found[0]


def _stars(found: re.Match[str]) -> str:
    figure = found[1] or str(found[0].count("★"))
    won, _, most = figure.rpartition("/")
    if won:
        return " " + plural("{won} of {count} star", "{won} of {count} stars", int(most), won=won) + " "
    return " " + plural("{count} star", "{count} stars", int(most)) + " "


def _times(found: re.Match[str]) -> str:
    return " " + tr_as("spoken", "times {number}", number=found[1])


def _share(found: re.Match[str]) -> str:
    if int(found[1]) > int(found[2]):  # as in the name of a pay table
        return f"{found[1]} {found[2]}"
    return tr_as("spoken", "{part} of {whole}", part=found[1], whole=found[2])

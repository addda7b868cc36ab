"""What the numbers in a deck's names stand for. A 12 is a queen, a knight or a king, as the rest show."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.storage.packs.card_words import KNIGHT, SUIT_WORDS
from game.storage.packs.naming import Reading

_USUAL = dict(enumerate("A23456789TJQK", 1))
_TAROT = _USUAL | {12: KNIGHT, 13: "Q", 14: "K"}


class Numbering(NamedTuple):
    ranks: dict[int, str]  # only the numbers that are certain
    doubt: str = ""  # why the others are not


def _up_to(top: int, doubt: str) -> Numbering:
    return Numbering({number: rank for number, rank in _USUAL.items() if number <= top}, doubt)


def numbering_of(readings: Sequence[Reading], ace_twice: bool) -> Numbering:
    """`ace_twice` says that the pictures numbered 1 and 14 are the same."""
    suits_with = Counter(rank for rank, _ in {(reading.rank, reading.suit) for reading in readings})
    numbers = {rank for rank in suits_with if isinstance(rank, int)}
    has_courts = any(court in suits_with for court in "JQK")
    has_ace = 1 in numbers or "A" in suits_with

    if 15 in numbers and sum(suits_with[number] for number in numbers if number > 14) >= 4:
        return _up_to(0, "Its numbers go past 14")
    if {0, 1} <= numbers and (suits_with[0] > 2 or not (13 in numbers or has_courts)):
        return _up_to(0, "Its 0 could be an ace or a two")
    if 14 in numbers and has_ace and not ace_twice:
        if suits_with[12] == suits_with[13] == suits_with[14]:
            return Numbering(_TAROT)
        if suits_with[13] == 4 and suits_with[14] <= 2:  # jokers, or a second design for an ace
            return Numbering(_USUAL)
        return _up_to(10, "Its 14 could be an ace or a king")
    if KNIGHT in suits_with and numbers & {11, 12, 13, 14}:
        return _up_to(10, "Its 12 could be a knight or a queen")

    top = max(numbers & set(range(15)), default=0)
    suits = [SUIT_WORDS[reading.suit_word] for reading in readings if reading.suit_word]
    is_latin = any(suit.latin for suit in suits)
    if not has_courts and (is_latin or suits_with[1] == suits_with[top] > 1):
        # All the suits stop short of the king: a smaller deck, whose court cards come earlier.
        if top in (11, 12) or (is_latin and top == 10 and 8 not in numbers):
            return _up_to(9 if suits else 0, "Its 12 could be a queen or a king")
        if top == 10 or (is_latin and top in (8, 9)):
            return _up_to(7, "Its 10 could be a ten or a king")
        if top in (8, 9):
            return _up_to(0, f"It has {top} to a suit, not 13")
    if any(suit.latin and suit.letter in "cd" for suit in suits):  # the other two may be Portuguese
        return Numbering(_USUAL | {12: KNIGHT, 14: "A"})
    zero_is_ten = not numbers & {1, 10} and (has_courts or not suits)  # as in `0H`
    return Numbering(_USUAL | {14: "A"} | ({0: "T"} if zero_is_ten else {}))

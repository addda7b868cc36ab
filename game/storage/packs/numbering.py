"""What the numbers in a deck's names stand for. A 1 is an ace in one deck and a two in another."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.storage.packs.card_words import KNIGHT, SUIT_WORDS
from game.storage.packs.naming import Reading

NO_CARD = "-"
UNKNOWN_ORDER = "unknown"  # the answer of a player who has denied every order


def _counted(ranks: str, start: int = 1) -> dict[int, str]:
    return dict(enumerate(ranks, start))


# The known ways to number a suit. The save file keeps a player's answer as one of these keys.
ORDERS = {
    "ace-first": _counted("A23456789TJQK"),
    "two-first": _counted("23456789TJQKA"),
    "ace-last": _counted("23456789TJQKA", 2),
    "ace-at-both-ends": _counted("A23456789TJQKA"),
    "ten-as-0": _counted("TA23456789-JQKA", 0),
    "ace-as-0": _counted("A23456789TJQK", 0),
    "two-as-0": _counted("23456789TJQKA", 0),
    "tarot": _counted("A23456789TJNQK"),
    "tarot-from-0": _counted("A23456789TJNQK", 0),
    "latin-13": _counted("A23456789TJNKA"),
    "spanish": _counted("A23456789JNK"),
    "italian": _counted("A234567JNK"),
    "italian-with-queens": _counted("A234567JQK"),
    "seven-first": _counted("789TJQKA"),
    "ace-then-seven": _counted("A789TJQK"),
    "six-first": _counted("6789TJQKA"),
    "ace-then-six": _counted("A6789TJQK"),
}


class Question(NamedTuple):
    """Does the picture with this number show the first of these ranks, or the second?"""

    number: int
    rank: str
    other_rank: str = ""  # empty for a plain yes or no


def rank_in(order: str, number: int) -> str:
    return ORDERS[order].get(number, NO_CARD)


def agreed_rank(orders: Collection[str], number: int) -> str | None:
    """Return the rank that all these orders give a number, if there is one and it is in our deck."""
    ranks = {rank_in(order, number) for order in orders}
    return ranks.pop() if len(ranks) == 1 and ranks.isdisjoint((KNIGHT, NO_CARD)) else None


def next_question(orders: Sequence[str], numbers: Collection[int], confirm: bool = False) -> Question | None:
    """Return a question about one of these numbers that tells the orders apart, or None if they agree.

    With `confirm`, there is a question even then, for orders that are left only because others were denied.
    """
    questions = []
    for number in sorted(numbers):
        ranks = dict.fromkeys(rank_in(order, number) for order in orders)
        cards = [rank for rank in ranks if rank != NO_CARD]
        if cards and (len(ranks) > 1 or confirm):
            questions.append((len(ranks) == 1, Question(number, *cards[:2])))

    def difficulty(each: tuple[bool, Question]) -> tuple[bool, ...]:
        agreed, question = each  # an ace is the easiest card to know in any deck, and then a king
        return agreed, not question.other_rank, question.rank != "A", "K" not in question

    return min(questions, key=difficulty)[1] if questions else None


def orders_after(orders: Sequence[str], question: Question, rank: str | None) -> list[str]:
    """Return the orders that fit an answer. None stands for neither of the question's ranks."""
    offered = question.rank, question.other_rank
    ranks = {order: rank_in(order, question.number) for order in orders}
    return [order for order in orders if (ranks[order] == rank if rank else ranks[order] not in offered)]


def possible_orders(readings: Sequence[Reading], blank: Collection[int], ace_twice: bool) -> list[str]:
    """Return the orders that a deck could be in, the likeliest first.

    `blank` has the numbers whose pictures are all blank. `ace_twice` says that 14 is a copy of the ace.
    """
    cards = {(reading.rank, reading.suit) for reading in readings}

    def repeats_a_named_card(order: str) -> bool:
        ranks = ((rank_in(order, number), suit) for number, suit in cards if isinstance(number, int))
        return any(card in cards for card in ranks)

    orders = _orders_of_this_length(readings, ace_twice)
    orders = [order for order in orders if not repeats_a_named_card(order)] or orders
    return [order for order in orders if all(rank_in(order, each) == NO_CARD for each in blank)] or orders


def _orders_of_this_length(readings: Sequence[Reading], ace_twice: bool) -> list[str]:
    suits_with = Counter(rank for rank, _ in {(reading.rank, reading.suit) for reading in readings})
    numbers = {rank for rank in suits_with if isinstance(rank, int)}
    has_courts = any(court in suits_with for court in "JQK")
    suits = [SUIT_WORDS[reading.suit_word] for reading in readings if reading.suit_word]
    is_latin = any(suit.latin for suit in suits)
    has_knights = any(suit.latin and suit.letter in "cd" for suit in suits)  # the others may be Portuguese
    from_ace = "latin-13" if has_knights else "ace-first"
    top = max(numbers & set(range(15)), default=0)

    if 15 in numbers and sum(suits_with[number] for number in numbers if number > 14) >= 4:
        return []
    if {0, 1} <= numbers and (suits_with[0] > 2 or not (13 in numbers or has_courts)):
        with_courts = ["ace-first" if 10 in numbers else "ten-as-0"] if has_courts else []
        longer = ["ace-first", "two-first", "tarot-from-0"]
        return ["ace-as-0", "two-as-0", *(longer if top > 12 else with_courts)]
    if 14 in numbers and (1 in numbers or "A" in suits_with) and not ace_twice:
        if has_knights and suits_with[12] == suits_with[13] == suits_with[14]:
            return ["tarot"]
        if suits_with[13] == 4 and suits_with[14] <= 2:  # jokers, or a second design for an ace
            return [from_ace, "two-first"]
        return ["tarot", "ace-last", "ace-first", "two-first"]
    if KNIGHT in suits_with and numbers & {11, 12, 13, 14}:
        return ["tarot", "latin-13", "spanish", "ace-first"]
    if not has_courts and (is_latin or suits_with[1] == suits_with[top] > 1):
        # All the suits stop short of 13: a smaller deck, whose court cards come earlier.
        from_two = [] if is_latin else ["two-first"]
        if top in (11, 12) or (is_latin and top == 10 and 8 not in numbers):
            return ["spanish", "ace-first", *from_two]
        if top == 10 or (is_latin and top in (8, 9)):
            return ["italian", *([] if has_knights else ["italian-with-queens"]), "ace-first", *from_two]
        if top == 9:
            return ["ace-then-six", "six-first", "ace-first", *from_two]
        if top == 8:
            return ["ace-then-seven", "seven-first", "ace-first", *from_two]
    if 0 in numbers and not numbers & {1, 10} and (has_courts or not suits):  # as in `0H`
        return ["ten-as-0"]
    is_piquet = numbers == {1, *range(7, 14)}
    if 14 in numbers or is_piquet or not numbers & {1, 11, 12, 13}:
        return ["latin-13" if has_knights else "ace-at-both-ends"]
    return [from_ace, "two-first"]

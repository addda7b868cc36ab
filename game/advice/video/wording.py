"""Holds in a player's words, and why one is better than another."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from math import prod
from typing import NamedTuple

from game.advice.video.holds import analyse
from game.rules.cards import JOKER, RANK_WORDS, RANKS, Card, card_label, rank_of, rank_plural, suit_of
from game.rules.hands import ROYAL_RANKS, STRAIGHTS
from game.rules.paytables import PayTable
from game.rules.video import HAND_SIZE

_NUMBERS = ("no", "one", "two", "three", "four", "five")


class _Held(NamedTuple):
    table: PayTable
    cards: tuple[Card, ...]

    @property
    def naturals(self) -> list[Card]:
        return [card for card in self.cards if card not in self.table.wild]

    @property
    def wilds(self) -> int:
        return len(self.cards) - len(self.naturals)

    @property
    def ranks(self) -> Counter[int]:
        return Counter(map(rank_of, self.naturals))

    @property
    def matched(self) -> list[int]:
        """The ranks held more than once."""
        return [rank for rank, count in self.ranks.items() if count > 1]

    @property
    def suited(self) -> bool:
        return len(set(map(suit_of, self.naturals))) == 1

    @property
    def high_cards(self) -> int:
        return sum(_pair_pays(self.table, rank_of(card)) for card in self.naturals)

    @property
    def straights(self) -> list[frozenset[int]]:
        """The straights that these cards could be part of."""
        return [] if self.matched else [run for run in STRAIGHTS if run.issuperset(self.ranks)]


def describe(table: PayTable, cards: Sequence[Card], positions: Collection[int]) -> str:
    """What holding `positions` keeps, such as "four to a flush": lower case, 26 characters at most."""
    held = _held(table, cards, positions)
    if not held.cards:
        return "five new cards"
    if len(held.cards) == HAND_SIZE and (name := _pat_hand(held)):
        return name
    if held.matched:
        return _matched_cards(held)
    if held.wilds and len(held.naturals) <= 1:
        return _wild_cards(held)
    if len(held.cards) == 1:
        return f"a lone {RANK_WORDS[rank_of(held.cards[0])]}"
    return _draw(held) or _loose_cards(held)


def explain(table: PayTable, cards: Sequence[Card], held: Collection[int]) -> str:
    """Why the best hold is better than `held`, in 60 characters at most; "" if nothing is better."""
    holds = analyse(table, cards)
    best = holds[0]
    if any(hold.positions == frozenset(held) and hold.ev == best.ev for hold in holds):
        return ""
    better, worse = describe(table, cards, best.positions), describe(table, cards, held)
    if better == worse:
        return _difference(_held(table, cards, best.positions), _held(table, cards, held), cards)
    return f"{better.capitalize()} {'beat' if _is_plural(better) else 'beats'} {worse}"


def _held(table: PayTable, cards: Sequence[Card], positions: Iterable[int]) -> _Held:
    return _Held(table, tuple(cards[position] for position in positions))


def _pair_pays(table: PayTable, rank: int) -> bool:
    others = [(rank + step) % len(RANKS) for step in (1, 2, 3)]
    return table.line_for(tuple(sorted([rank, rank, *others])), False) is not None


def _with_article(words: str) -> str:
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


def _is_plural(words: str) -> bool:
    first, second, *_ = words.split()
    return " and " in words or (first in _NUMBERS and second not in ("to", "of", "pair"))


def _pat_hand(held: _Held) -> str | None:
    """The name of a winning hand that needs all five cards."""
    win = held.table.win(held.cards)
    if win is None or len(win.positions) < HAND_SIZE:
        return None
    name = win.line.name.lower()
    return name if name.split()[0] in _NUMBERS else _with_article(name)


def _with_kickers(words: str, kickers: int) -> str:
    if kickers > 1:
        return f"{words}, {_NUMBERS[kickers]} kickers"
    return f"{words} with a kicker" if kickers else words


def _matched_cards(held: _Held) -> str:
    kickers = len(held.ranks) - len(held.matched)
    if len(held.matched) > 1:
        return _with_kickers("two pair", kickers)
    rank, size = held.matched[0], len(held.cards) - kickers
    if size > 2:
        return _with_kickers(f"{_NUMBERS[size]} {rank_plural(rank) if kickers else 'of a kind'}", kickers)
    if kickers or not any(_pair_pays(held.table, other) for other in range(len(RANKS))):
        return _with_kickers("a pair", kickers)
    return "a high pair" if _pair_pays(held.table, rank) else "a low pair"


def _wild_cards(held: _Held) -> str:
    """The wild cards, and whatever is held with them to no purpose of its own."""
    if held.table.wild == (JOKER,):
        words = "the joker"
    else:
        noun = "deuce" if all(rank_of(card) == 0 for card in held.table.wild) else "wild"
        one = f"a {noun}" if held.naturals else f"a lone {noun}"
        words = one if held.wilds == 1 else f"{_NUMBERS[held.wilds]} {noun}s"
    if len(held.naturals) == 1:
        return f"{words} and {_with_article(RANK_WORDS[rank_of(held.naturals[0])])}"
    return _with_kickers(words, len(held.naturals))


def _draw(held: _Held) -> str | None:
    size = len(held.cards)
    if size == HAND_SIZE:
        return None
    if held.suited:
        if ROYAL_RANKS.issuperset(held.ranks):
            return f"{_NUMBERS[size]} to a {'wild royal' if held.wilds else 'royal'}"
        return f"{_NUMBERS[size]} to a {'straight flush' if held.straights else 'flush'}"
    if not held.straights or size < 3 or held.high_cards == size:
        return None
    if size == 3 or held.wilds:
        return f"{_NUMBERS[size]} to a straight"
    # With deuces wild, 3 4 5 6 is filled by one natural rank only.
    ends = [run for run in held.straights if _ways_to_fill(run, held, held.cards)]
    return "an open straight draw" if len(ends) > 1 else "an inside straight draw"


def _loose_cards(held: _Held) -> str:
    size, high = len(held.cards), held.high_cards
    if held.wilds:
        return _wild_cards(held)
    if size == HAND_SIZE:
        return "five unmatched cards"
    if high == size:
        return f"{_NUMBERS[size]} high cards"
    if not high:
        return f"{_NUMBERS[size]} unmatched cards"
    return f"{_NUMBERS[high]} high {'cards' if high > 1 else 'card'}, {_NUMBERS[size - high]} low"


def _ways_to_fill(run: frozenset[int], held: _Held, seen: Collection[Card]) -> int:
    unseen = Counter(rank_of(card) for card in held.table.deck if card not in (*seen, *held.table.wild))
    return prod(unseen[rank] for rank in run.difference(held.ranks))


def _difference(better: _Held, worse: _Held, dealt: Sequence[Card]) -> str:
    """What sets apart two holds that go by the same words."""

    def straight_draws(held: _Held) -> int:
        return sum(_ways_to_fill(run, held, dealt) for run in held.straights)

    def suit_dealt(held: _Held) -> int:
        suits = set(map(suit_of, held.naturals))
        return sum(suit_of(card) in suits for card in _Held(held.table, tuple(dealt)).naturals)

    def only_in(held: _Held, other: _Held) -> str:
        return " ".join(map(card_label, sorted(set(held.cards) - set(other.cards), reverse=True)))

    swap = f"Keeping {only_in(better, worse)}, not {only_in(worse, better)},"
    if better.matched != worse.matched and len(better.matched) == len(worse.matched) == 1:
        kept, thrown = rank_plural(better.matched[0]), rank_plural(worse.matched[0])
        return f"{kept.capitalize()} are worth more than {thrown}"
    if not better.matched and better.high_cards > worse.high_cards:
        return f"{swap} makes more high pairs"
    if straight_draws(better) > straight_draws(worse):
        return f"{swap} makes more straights"
    if better.suited and worse.suited and suit_dealt(better) < suit_dealt(worse):
        return f"{swap} makes more flushes"
    return f"{swap} pays more on average"

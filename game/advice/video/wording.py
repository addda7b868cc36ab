"""Holds in a player's words, and why one is better than another."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from game.advice.video.holds import odds
from game.advice.video.kinds import NUMBERS, either
from game.advice.video.shapes import natural_ranks
from game.rules.cards import (
    DECK,
    JOKER,
    RANK_WORDS,
    RANKS,
    Card,
    card_label,
    card_labels,
    rank_label,
    rank_of,
    rank_plural,
    suit_of,
)
from game.rules.hands import ROYAL_RANKS, STRAIGHTS
from game.rules.paytables import PATTERNS, PayLine, PayTable
from game.rules.video import HAND_SIZE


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
        return sum(RANKS[rank_of(card)] in self.table.high_ranks for card in self.naturals)

    @property
    def straights(self) -> list[frozenset[int]]:
        """The straights that these cards could be part of."""
        return [] if self.matched else [run for run in STRAIGHTS if run.issuperset(self.ranks)]


def describe(table: PayTable, cards: Sequence[Card], positions: Collection[int]) -> str:
    """What holding `positions` keeps, such as "four to a flush", in 26 characters at most."""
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


def explain(table: PayTable, cards: Sequence[Card], best: frozenset[int], held: frozenset[int]) -> str:
    """Why `best` is better than `held`. It speaks of this deal alone: another may turn the two about."""
    better, worse = describe(table, cards, best), describe(table, cards, held)
    if better == worse and best - held and held - best:
        return _difference(table, cards, best, held)
    if best < held and (kickers := _wanted_kickers(_held(table, cards, best))):
        return f"Draw for {'an ace' if kickers == 'A' else f'a {kickers}'}, to go with {better}"
    return f"{better[0].upper()}{better[1:]} {'beat' if _is_plural(better) else 'beats'} {worse} here"


def _held(table: PayTable, cards: Sequence[Card], positions: Iterable[int]) -> _Held:
    return _Held(table, tuple(cards[position] for position in positions))


def _pays_by_rank(table: PayTable) -> bool:
    patterns = (PATTERNS[line.name] for line in table.lines)
    return any(pattern.count > 2 and pattern.ranks not in (RANKS, "2") for pattern in patterns)


def _with_article(words: str) -> str:
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


def _is_plural(words: str) -> bool:
    first, second, *_ = words.split()
    return " and " in words or (first in NUMBERS and second not in ("to", "of", "pair"))


def _pat_hand(held: _Held) -> str | None:
    """The name of a winning hand that needs all five cards."""
    win = held.table.win(held.cards)
    if win is None or len(win.positions) < HAND_SIZE:
        return None
    if len(held.ranks) == 1 and PATTERNS[win.line.name].count == HAND_SIZE:
        return f"five {rank_plural(*held.ranks)}"
    return _hand_words(win.line.name)


def _hand_words(name: str) -> str:
    return name if PATTERNS[name].count or name == "two pair" else _with_article(name)


def _with_kickers(words: str, kickers: int) -> str:
    if kickers > 1:
        return f"{words}, {NUMBERS[kickers]} kickers"
    return f"{words} with a kicker" if kickers else words


def _matched_cards(held: _Held) -> str:
    kickers = len(held.ranks) - len(held.matched)
    if len(held.matched) > 1:
        return _with_kickers("two pair", kickers)
    rank, size = held.matched[0], len(held.cards) - kickers
    by_rank, high = _pays_by_rank(held.table), held.table.high_ranks
    if size > 2 and kickers == 1 and any(PATTERNS[line.name].kicker for line in held.table.lines):
        # In this game "a kicker" is one that pays, which this card may not be.
        other = next(card for card in held.naturals if rank_of(card) != rank)
        return f"{NUMBERS[size]} {rank_plural(rank)} and the {card_label(other)}"
    if size > 2:
        return _with_kickers(
            f"{NUMBERS[size]} {rank_plural(rank) if kickers or by_rank else 'of a kind'}", kickers
        )
    if kickers:
        return _with_kickers("a pair", kickers)
    if by_rank or not high:
        return f"a pair of {rank_plural(rank)}"
    return "a high pair" if RANKS[rank] in high else "a low pair"


def _wild_cards(held: _Held) -> str:
    """The wild cards, and whatever is held with them to no purpose of its own."""
    if held.table.wild == (JOKER,):
        words = "the joker"
    else:
        noun = "deuce" if all(rank_of(card) == 0 for card in held.table.wild) else "wild"
        one = f"a {noun}" if held.naturals else f"a lone {noun}"
        words = one if held.wilds == 1 else f"{NUMBERS[held.wilds]} {noun}s"
    if len(held.naturals) == 1:
        return f"{words} and {_with_article(RANK_WORDS[rank_of(held.naturals[0])])}"
    return _with_kickers(words, len(held.naturals))


def _draw(held: _Held) -> str | None:
    size = len(held.cards)
    if size == HAND_SIZE:
        return None
    if held.suited:
        if ROYAL_RANKS.issuperset(held.ranks):
            return f"{NUMBERS[size]} to a {'wild royal' if held.wilds else 'royal'}"
        return f"{NUMBERS[size]} to a {'straight flush' if held.straights else 'flush'}"
    if not held.straights or size < 3 or held.high_cards == size:
        return None
    if size == 3 or held.wilds:
        return f"{NUMBERS[size]} to a straight"
    # With deuces wild, 3 4 5 6 is filled by one natural rank only.
    ends = [run for run in held.straights if _can_fill(run, held)]
    return "an open straight draw" if len(ends) > 1 else "an inside straight draw"


def _loose_cards(held: _Held) -> str:
    size, high = len(held.cards), held.high_cards
    if held.wilds:
        return _wild_cards(held)
    if size == HAND_SIZE:
        return "five unmatched cards"
    if high == size:
        return f"{NUMBERS[size]} high cards"
    if not high:
        return f"{NUMBERS[size]} unmatched cards"
    return f"{NUMBERS[high]} high {'cards' if high > 1 else 'card'}, {NUMBERS[size - high]} low"


def _can_fill(run: frozenset[int], held: _Held) -> bool:
    return run.difference(held.ranks).issubset(natural_ranks(held.table))


def _wanted_kickers(held: _Held) -> str:
    """The ranks that would make four of a kind into a hand that needs a kicker, as in "2, 3 or 4"."""
    table = held.table
    if len(held.cards) != HAND_SIZE - 1 or len(held.ranks) > 1:
        return ""
    wins = {
        rank_of(card): table.win([*held.cards, card])
        for card in DECK
        if card not in (*held.cards, *table.wild)
    }
    return either([rank_label(rank) for rank, win in wins.items() if win and PATTERNS[win.line.name].kicker])


def _difference(table: PayTable, cards: Sequence[Card], better: frozenset[int], worse: frozenset[int]) -> str:
    """What sets apart two holds that go by the same words: the pay line on which the better gains most."""
    chances = odds(table, cards)

    def gain(line: PayLine) -> float:
        one, other = chances[better], chances[worse]
        return line.pay * (one.counts[line.name] / one.draws - other.counts[line.name] / other.draws)

    def labels(positions: frozenset[int]) -> str:
        return card_labels(sorted((cards[position] for position in positions), reverse=True))

    made = _hand_words(max(table.lines, key=gain).name)
    return f"Keeping {labels(better - worse)}, not {labels(worse - better)}, makes {made} more often"

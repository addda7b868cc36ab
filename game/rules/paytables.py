"""A Video Poker game is its pay table, and nothing else."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from game.rules import patterns
from game.rules.cards import DECK, JOKER, Card, rank_of, suit_of
from game.rules.patterns import Pattern, Ranks, of_a_kind

NOTHING = "nothing"
MOST_LINES = 20
MOST_PAY = 100_000

WILD_CARDS: dict[str, tuple[Card, ...]] = {"none": (), "deuces": DECK[:4], "joker": (JOKER,)}

# Of two lines that pay alike, a hand is called by the earlier.
PATTERNS: dict[str, Pattern] = {
    "natural royal flush": patterns.NATURAL_ROYAL_FLUSH,
    "royal flush": patterns.ROYAL_FLUSH,
    "four deuces with ace": of_a_kind(4, "2", kicker="A"),
    "four deuces": of_a_kind(4, "2"),
    "wild royal flush": patterns.WILD_ROYAL_FLUSH,
    "five aces": of_a_kind(5, "A"),
    "five 3s-5s": of_a_kind(5, "345"),
    "five 6s-Ks": of_a_kind(5, "6789TJQK"),
    "five of a kind": of_a_kind(5),
    "straight flush": patterns.STRAIGHT_FLUSH,
    "four aces with 2-4": of_a_kind(4, "A", kicker="234"),
    "four 2s-4s with A-4": of_a_kind(4, "234", kicker="A234"),
    "four aces": of_a_kind(4, "A"),
    "four 7s": of_a_kind(4, "7"),
    "four aces or 8s": of_a_kind(4, "8A"),
    "four Js-Ks": of_a_kind(4, "JQK"),
    "four 2s-4s": of_a_kind(4, "234"),
    "four 5s-10s": of_a_kind(4, "56789T"),
    "four 5s-Ks": of_a_kind(4, "56789TJQK"),
    "four 2s-10s": of_a_kind(4, "23456789T"),
    "four of a kind": of_a_kind(4),
    "full house": patterns.FULL_HOUSE,
    "flush": patterns.FLUSH,
    "straight": patterns.STRAIGHT,
    "three of a kind": of_a_kind(3),
    "two pair": patterns.TWO_PAIR,
    "kings or better": of_a_kind(2, "KA"),
    "jacks or better": of_a_kind(2, "JQKA"),
    "tens or better": of_a_kind(2, "TJQKA"),
}


class PayLine(NamedTuple):
    name: str  # a key of PATTERNS
    pay: int  # times the bet, stake included

    @property
    def pattern(self) -> Pattern:
        return PATTERNS[self.name]


def first_match(lines: Sequence[PayLine], ranks: Ranks) -> PayLine | None:
    """The first of the possible `lines` that these sorted ranks make."""
    for line in lines:
        if line.pattern.match(ranks) is not None:
            return line
    return None


class Win(Struct, frozen=True):
    line: PayLine
    positions: tuple[int, ...]  # just the cards that make it


class PayTable(NamedTuple):
    mode: str
    title: str
    lines: tuple[PayLine, ...]  # best pay first
    wild: tuple[Card, ...] = ()

    @property
    def deck(self) -> tuple[Card, ...]:
        return (*DECK, JOKER) if JOKER in self.wild else DECK

    @property
    def wild_name(self) -> str:
        return next(name for name, cards in WILD_CARDS.items() if cards == self.wild)

    @property
    def high_ranks(self) -> str:
        """The ranks of which a pair pays."""
        pairs = (line.pattern for line in self.lines)
        return max((pattern.ranks for pattern in pairs if pattern.count == 2), key=len, default="")

    def line_for(self, ranks: Ranks, suited: bool) -> PayLine | None:
        """The best-paying line for natural cards of these sorted ranks, filled to five with wild ones."""
        return first_match(self.possible_lines(len(set(ranks)), suited), ranks)

    def possible_lines(self, different_ranks: int, suited: bool) -> list[PayLine]:
        """The lines worth trying for natural cards of so many different ranks."""
        return [line for line in self.lines if line.pattern.allows(different_ranks, suited)]

    def win(self, cards: Sequence[Card]) -> Win | None:
        natural = [card for card in cards if card not in self.wild]
        ranks = tuple(sorted(map(rank_of, natural)))
        suited = len({suit_of(card) for card in natural}) <= 1
        line = self.line_for(ranks, suited)
        if line is None:
            return None
        making = line.pattern.match(ranks) or ()
        return Win(line, tuple(i for i, c in enumerate(cards) if c in self.wild or rank_of(c) in making))


def pay_table(mode: str, title: str, pays: Mapping[str, int], wild: str = "none") -> PayTable:
    """The order of `pays` is of no account, and a line that pays nothing is left out."""
    lines = [PayLine(name, pays[name]) for name in PATTERNS if pays.get(name)]
    return PayTable(mode, title, tuple(sorted(lines, key=lambda line: -line.pay)), WILD_CARDS[wild])

"""A Video Poker game is its pay table, and nothing else."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct

from game.rules.cards import DECK, JOKER, RANKS, Card, rank_of, suit_of
from game.rules.line_grammar import name_of, pattern_named
from game.rules.patterns import (
    NATURAL_ROYAL_FLUSH,
    ROYAL_FLUSH,
    WILD_ROYAL_FLUSH,
    Matcher,
    Pattern,
    Ranks,
    matcher,
    of_a_kind,
)

NOTHING = "nothing"
MOST_LINES = 20
MOST_PAY = 100_000

WILD_CARDS: dict[str, tuple[Card, ...]] = {"none": (), "deuces": DECK[:4], "joker": (JOKER,)}

# What the editor and the starter file offer. A file may name many more.
COMMON_LINES = (
    "natural royal flush", "royal flush", "four deuces with ace", "four deuces", "wild royal flush",
    "five aces", "five 3s-5s", "five 6s-Ks", "five of a kind", "straight flush",
    "four aces with 2-4", "four 2s-4s with A-4", "four aces", "four 7s", "four aces or 8s", "four Js-Ks",
    "four 2s-4s", "four 5s-10s", "four 5s-Ks", "four 2s-10s", "four of a kind",
    "full house", "flush", "straight", "three of a kind", "two pair",
    "aces or better", "kings or better", "queens or better", "jacks or better", "tens or better",
)  # fmt: skip

# Kinds of hand from the rarest, with a number for so many cards alike.
_RARITY = (
    "natural royal flush", "royal flush", "four deuces", "wild royal flush", 5, "straight flush", 4,
    "full house", "flush", "straight", 3, "two pair", 2,
)  # fmt: skip


class PayLine(NamedTuple):
    name: str  # the pattern's one English name, for files and JSON. On screen it is named from `pattern`.
    pay: int  # times the bet, stake included

    @property
    def pattern(self) -> Pattern:
        return pattern_named(self.name)


def first_match(lines: Sequence[PayLine], ranks: Ranks) -> PayLine | None:
    """Return the first of `lines` that these ranks make. The lines come from `PayTable.possible_lines`."""
    for line in lines:
        if _matcher_named(line.name)(ranks) is not None:
            return line
    return None


@lru_cache(maxsize=256)
def _matcher_named(name: str) -> Matcher:
    return matcher(pattern_named(name))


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
    def easiest(self) -> Pattern:
        """The commonest hand that pays. In a player's own table it need not pay the least."""
        return max((line.pattern for line in self.lines), key=_rarity)

    @property
    def high_ranks(self) -> str:
        """The ranks of which a pair pays, whatever the other cards are."""
        patterns = (line.pattern for line in self.lines)
        paid = "".join(pattern.ranks for pattern in patterns if pattern.count == 2 and not pattern.kicker)
        return "".join(rank for rank in RANKS if rank in paid)

    def line_for(self, ranks: Ranks, suited: bool) -> PayLine | None:
        """Return the best-paying line for natural cards of these ranks, filled to five with wild ones."""
        return first_match(self.possible_lines(len(set(ranks)), suited), ranks)

    def possible_lines(self, different_ranks: int, suited: bool) -> list[PayLine]:
        """Return the lines worth trying for natural cards of so many different ranks."""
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
    """Make a table from its lines' names and pays, in any order. A line that pays nothing is left out."""
    lines = [PayLine(name, pay) for name, pay in canonical_pays(pays).items() if pay]
    lines.sort(key=lambda line: (-line.pay, _rarity(line.pattern)))
    return PayTable(mode, title, tuple(lines), WILD_CARDS[wild])


def canonical_pays(pays: Mapping[str, int]) -> dict[str, int]:
    """Give each line its one name. Where two lines prove to be one, the higher pay stands."""
    merged: dict[str, int] = {}
    for typed, name in canonical_names(pays).items():
        merged[name] = max(pays[typed], merged.get(name, 0))
    return merged


def canonical_names(pays: Mapping[str, int]) -> dict[str, str]:
    """Map each name in `pays` to its line's one name. Beside a wild royal, a royal is the natural one."""
    meant = {name: pattern_named(name) for name in pays}
    has_wild_royal = any(pays[name] and pattern == WILD_ROYAL_FLUSH for name, pattern in meant.items())
    return {
        name: name_of(NATURAL_ROYAL_FLUSH if has_wild_royal and pattern == ROYAL_FLUSH else pattern)
        for name, pattern in meant.items()
    }


def can_be_made(pattern: Pattern, wild: str) -> bool:
    """Return whether a game with these wild cards has such a hand. A wild deuce is no kicker of its own."""
    if wild == "none":
        return pattern.count < 5 and pattern != WILD_ROYAL_FLUSH
    return wild != "deuces" or (pattern != of_a_kind(5, "2") and pattern.kicker != "2")


def _rarity(pattern: Pattern) -> tuple[Any, ...]:
    """Sort the rarer hand first, since a hand that makes two lines of equal pay is called by the first."""
    kind = "four deuces" if (pattern.count, pattern.ranks) == (4, "2") else pattern.count or pattern.kind
    highest_first = [-RANKS.index(rank) for rank in reversed(pattern.ranks)]
    return (
        _RARITY.index(kind),
        not pattern.kicker,
        len(pattern.ranks),
        highest_first,
        len(pattern.kicker),
        pattern,
    )

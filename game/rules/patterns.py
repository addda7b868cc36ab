"""What a line of a pay table can ask of five cards, some of which may be wild."""

from collections.abc import Callable
from functools import cache
from itertools import combinations
from typing import Literal, TypeAlias

from msgspec import Struct

from game.rules.cards import RANKS
from game.rules.hands import ROYAL_RANKS, STRAIGHTS

Ranks: TypeAlias = tuple[int, ...]  # of a hand's natural cards, sorted; the cards missing from five are wild
Matcher: TypeAlias = Callable[[Ranks], Ranks | None]
PatternKind: TypeAlias = Literal[
    "alike",
    "two pair",
    "straight",
    "flush",
    "full house",
    "straight flush",
    "royal flush",
    "wild royal flush",
    "natural royal flush",
]


class Pattern(Struct, frozen=True, order=True, cache_hash=True):
    """A hand that can be paid. Only the kind "alike", from a pair to five of a kind, has more than a kind."""

    kind: PatternKind
    count: int = 0  # how many cards are of one rank
    ranks: str = ""  # the ranks that they may have, as letters in the order of RANKS
    kicker: str = ""  # if given, one more card must have one of these ranks

    @property
    def is_royal(self) -> bool:
        return self.kind in ("royal flush", "wild royal flush", "natural royal flush")

    @property
    def is_pair_or_better(self) -> bool:
        """Whether it asks only for a pair of some rank or any higher one, as "jacks or better" does."""
        return self.count == 2 and not self.kicker and self.ranks != RANKS and RANKS.endswith(self.ranks)

    def allows(self, different_ranks: int, suited: bool) -> bool:
        """Return whether natural cards of so many different ranks are worth passing to `match`."""
        if self.kind == "alike":
            return different_ranks <= 6 - self.count
        if self.kind == "two pair":
            return different_ranks <= 3
        if self.kind == "full house":
            return different_ranks <= 2
        return suited or self.kind == "straight"

    def match(self, ranks: Ranks) -> Ranks | None:
        """Return the ranks that make the hand, or None. The cards must be ones that the pattern `allows`."""
        return matcher(self)(ranks)


def of_a_kind(count: int, ranks: str = RANKS, kicker: str = "") -> Pattern:
    """Return the pattern of `count` cards of one of `ranks`. Equal hands get equal patterns."""
    ranks = "".join(rank for rank in RANKS if rank in ranks)
    possible = RANKS.replace(ranks, "") if len(ranks) == 1 else RANKS
    kicker = "".join(rank for rank in possible if rank in kicker)
    return Pattern("alike", count, ranks, "" if kicker == possible else kicker)


def rank_runs(ranks: str) -> list[str]:
    """Split ranks as they are written: into runs of three or more, and single ranks.

    The ace comes first, as in "A-4" and "A or 8", unless it ends a run of high cards.
    """
    ace_low = "A" in ranks and not {"Q", "K"} <= set(ranks) and not set("23456789T") <= set(ranks)
    order = "A" + RANKS[:-1] if ace_low else RANKS
    runs = "".join(rank if rank in ranks else " " for rank in order).split()
    return [part for run in runs for part in ([run] if len(run) > 2 else run)]


TWO_PAIR = Pattern("two pair")
STRAIGHT = Pattern("straight")
FLUSH = Pattern("flush")
FULL_HOUSE = Pattern("full house")
STRAIGHT_FLUSH = Pattern("straight flush")
ROYAL_FLUSH = Pattern("royal flush")  # with or without wild cards
WILD_ROYAL_FLUSH = Pattern("wild royal flush")  # a natural royal is paid at least as much
NATURAL_ROYAL_FLUSH = Pattern("natural royal flush")


@cache
def matcher(pattern: Pattern) -> Matcher:
    """Return `pattern.match` as a plain function, which is quicker in a loop over many hands."""
    return _alike(pattern) if pattern.kind == "alike" else _MATCHERS[pattern.kind]


def _wilds(ranks: Ranks) -> int:
    return 5 - len(ranks)


def _alike(pattern: Pattern) -> Matcher:
    count = pattern.count
    wanted, kickers = tuple(map(RANKS.index, pattern.ranks)), tuple(map(RANKS.index, pattern.kicker))

    def match(ranks: Ranks) -> Ranks | None:
        needed = count - _wilds(ranks)
        # Enough wild cards make the hand in a rank that is not there. Four deuces are made so.
        for rank in reversed(ranks if needed > 0 else wanted + ranks):
            if rank in wanted and ranks.count(rank) >= needed:
                if not kickers:
                    return (rank,)
                for other in reversed(ranks):
                    if other != rank and other in kickers:
                        return (rank, other)
                if _wilds(ranks) and ranks.count(rank) > needed and kickers != (rank,):
                    return (rank,)  # a spare wild card is the kicker
        return None

    return match


def _two_pair(ranks: Ranks) -> Ranks | None:
    best = sorted(sorted(set(ranks)), key=ranks.count)[-2:]
    return tuple(best) if sum(min(2, ranks.count(rank)) for rank in best) + _wilds(ranks) >= 4 else None


def _full_house(ranks: Ranks) -> Ranks | None:
    return ranks if all(ranks.count(rank) <= 3 for rank in ranks) else None


def _straight(ranks: Ranks) -> Ranks | None:
    return ranks if ranks in _straight_parts() else None


@cache
def _straight_parts() -> frozenset[Ranks]:
    return frozenset(
        part for run in STRAIGHTS for size in range(6) for part in combinations(sorted(run), size)
    )


def _royal(ranks: Ranks) -> Ranks | None:
    return _straight(ranks) if ROYAL_RANKS.issuperset(ranks) else None


_MATCHERS: dict[PatternKind, Matcher] = {
    "two pair": _two_pair,
    "straight": _straight,
    "flush": lambda ranks: ranks,
    "full house": _full_house,
    "straight flush": _straight,
    "royal flush": _royal,
    "wild royal flush": _royal,
    "natural royal flush": lambda ranks: None if _wilds(ranks) else _royal(ranks),
}

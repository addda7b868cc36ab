"""What a line of a pay table can ask of five cards, some of which may be wild.

A pattern sees the sorted ranks of the natural cards; the cards missing from five are wild. It answers with
the ranks that make the hand, or None if the hand is not made.
"""

from collections.abc import Callable
from functools import cache
from itertools import combinations
from typing import TypeAlias

from msgspec import Struct

from game.rules.cards import RANKS
from game.rules.hands import ROYAL_RANKS, STRAIGHTS

Ranks: TypeAlias = tuple[int, ...]


class Pattern(Struct, frozen=True):
    """`match` is asked only about hands that the pattern `allows`, which is much quicker to test."""

    match: Callable[[Ranks], Ranks | None]
    most_ranks: int = 5  # different ranks among the natural cards
    suited: bool = False  # whether the natural cards must share a suit
    alike: int = 0  # this and the rest are what `of_a_kind` was given
    among: str = ""
    kicker: str = ""

    def allows(self, different_ranks: int, suited: bool) -> bool:
        return different_ranks <= self.most_ranks and (suited or not self.suited)


def _wilds(ranks: Ranks) -> int:
    return 5 - len(ranks)


def of_a_kind(count: int, among: str = RANKS, kicker: str = "") -> Pattern:
    """`count` cards of one of the ranks `among`, and if `kicker` is given a fifth card of those ranks."""
    wanted = tuple(map(RANKS.index, among))

    def match(ranks: Ranks) -> Ranks | None:
        naturals = count - _wilds(ranks)
        # Enough wild cards make the hand in a rank that is not there. Four deuces are made so.
        for rank in reversed(ranks if naturals > 0 else wanted + ranks):
            if rank in wanted and ranks.count(rank) >= naturals:
                if not kicker:
                    return (rank,)
                others = [other for other in ranks if other != rank]
                if len(others) <= 1 and all(RANKS[other] in kicker for other in others):
                    return ranks
        return None

    return Pattern(match, most_ranks=6 - count, alike=count, among=among, kicker=kicker)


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


TWO_PAIR = Pattern(_two_pair, most_ranks=3)
FULL_HOUSE = Pattern(_full_house, most_ranks=2)
STRAIGHT = Pattern(_straight)
FLUSH = Pattern(lambda ranks: ranks, suited=True)
STRAIGHT_FLUSH = Pattern(_straight, suited=True)
ROYAL_FLUSH = Pattern(_royal, suited=True)
NATURAL_ROYAL_FLUSH = Pattern(lambda ranks: None if _wilds(ranks) else _royal(ranks), suited=True)

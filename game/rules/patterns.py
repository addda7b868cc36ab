"""What a line of a pay table can ask of five cards, some of which may be wild.

A pattern sees the sorted ranks of the natural cards, and whether those share a suit; the cards missing
from five are wild. It answers with the ranks that make the hand, or None if the hand is not made.
"""

from collections.abc import Callable
from typing import TypeAlias

from game.rules.cards import RANKS
from game.rules.hands import ROYAL_RANKS, STRAIGHTS

Ranks: TypeAlias = tuple[int, ...]
Pattern: TypeAlias = Callable[[Ranks, bool], Ranks | None]


def _wilds(ranks: Ranks) -> int:
    return 5 - len(ranks)


def of_a_kind(count: int, among: str = RANKS, kicker: str = "") -> Pattern:
    """`count` cards of one of the ranks `among`, and if `kicker` is given a fifth card of those ranks."""

    def match(ranks: Ranks, suited: bool) -> Ranks | None:
        for rank in sorted(set(ranks), reverse=True):
            if RANKS[rank] in among and ranks.count(rank) + _wilds(ranks) >= count:
                if not kicker:
                    return (rank,)
                if all(RANKS[other] in kicker for other in ranks if other != rank):
                    return ranks
        return None

    return match


def wild_cards(count: int) -> Pattern:
    return lambda ranks, suited: () if _wilds(ranks) >= count else None


def two_pair(ranks: Ranks, suited: bool) -> Ranks | None:
    best = sorted(set(ranks), key=lambda rank: (ranks.count(rank), rank))[-2:]
    return tuple(best) if sum(min(2, ranks.count(rank)) for rank in best) + _wilds(ranks) >= 4 else None


def full_house(ranks: Ranks, suited: bool) -> Ranks | None:
    return ranks if len(set(ranks)) <= 2 and all(ranks.count(rank) <= 3 for rank in ranks) else None


def straight(ranks: Ranks, suited: bool) -> Ranks | None:
    distinct = set(ranks)
    return ranks if len(distinct) == len(ranks) and any(distinct <= run for run in STRAIGHTS) else None


def flush(ranks: Ranks, suited: bool) -> Ranks | None:
    return ranks if suited else None


def straight_flush(ranks: Ranks, suited: bool) -> Ranks | None:
    return straight(ranks, suited) if suited else None


def royal_flush(ranks: Ranks, suited: bool) -> Ranks | None:
    return straight_flush(ranks, suited) if ROYAL_RANKS.issuperset(ranks) else None


def natural_royal_flush(ranks: Ranks, suited: bool) -> Ranks | None:
    return None if _wilds(ranks) else royal_flush(ranks, suited)

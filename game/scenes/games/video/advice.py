"""The analyser, as work for the background. It is imported when first asked, so start-up pays nothing."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules.video import VideoHand


class RatedHold(NamedTuple):
    positions: frozenset[int]
    worth: float  # in dollars, at the hand's stake


class Verdict(NamedTuple):
    """How the cards held compare with the best hold."""

    best: frozenset[int]
    cost: float  # in dollars; 0 for a best hold
    reason: str


def rated_holds(hand: VideoHand) -> list[RatedHold]:
    """All 32, best first."""
    from game.advice.video import analyse

    return [RatedHold(hold.positions, hold.ev * hand.stake) for hold in analyse(hand.table, hand.first_cards)]


@lru_cache(maxsize=4)  # the hint shows two, frame after frame
def hold_words(hand: VideoHand, positions: frozenset[int]) -> str:
    from game.advice.video import describe

    return describe(hand.table, hand.first_cards, positions)


def worth_of(holds: Sequence[RatedHold], positions: frozenset[int]) -> float:
    return next(hold.worth for hold in holds if hold.positions == positions)


def judge_hold(hand: VideoHand) -> Verdict:
    from game.advice.video import explain

    holds = rated_holds(hand)
    cost = holds[0].worth - worth_of(holds, hand.held)
    return Verdict(holds[0].positions, cost, explain(hand.table, hand.first_cards, hand.held) if cost else "")

"""The solver, as work for the background. It is imported when first asked, so start-up pays nothing."""

from collections.abc import Sequence

from game.background.work import Work
from game.rules.attack import Level, Move
from game.rules.cards import Card


def best_possible(cards: Sequence[Card]) -> int:
    from game.advice.attack import best_score

    return best_score(cards)


def best_moves(level: Level, cards: Sequence[Card]) -> Work[tuple[Move, ...]]:
    from game.advice.attack import solving

    return (yield from solving(level, cards)).moves

"""How hard a proved board is, and which boards each grade of the book gets."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from math import log2

from build.book.proof import Proof
from game.rules.attack import ADJACENT, ANY, LEVELS, SLIDER, apply_move, row_hands
from game.rules.book import GRADE_SIZE, GRADES
from game.rules.hands import Hand

_PER_MOVE = {ANY: 1.25, ADJACENT: 1.0, SLIDER: 1.0}
_PER_HALVING = 0.5  # of the first moves that lead to the goal
_TRAP = 1.0
_BROKEN_HAND = 0.75  # two pair or better
_GRADE_WIDTH = 0.75


def difficulty(proof: Proof) -> float:
    """Return how hard a board is, in moves. If its moves can be made in any order, it has `par` ways."""
    par = len(proof.solution)
    length = _PER_MOVE[proof.level] * par + _PER_HALVING * log2(par / proof.ways)
    return length + _TRAP * proof.trap + _BROKEN_HAND * (proof.broken > Hand.PAIR)


def grade(proof: Proof) -> int:
    return min(max(1 + int((difficulty(proof) - 1) / _GRADE_WIDTH), GRADES[0]), GRADES[-1])


def goal_hands(proof: Proof) -> tuple[Hand, ...]:
    return tuple(sorted(row_hands(reduce(apply_move, proof.solution, proof.cards))))


def chosen(proofs: Sequence[Proof], wanted: int) -> list[Proof]:
    """Return one grade's puzzles. The levels take turns, each with the hands that the grade has least of."""
    left = [proof for proof in proofs if grade(proof) == wanted]
    hands = {proof: goal_hands(proof) for proof in left}
    counts, levels = Counter[tuple[Hand, ...]](), list(LEVELS.values())
    puzzles = []
    for place in range(GRADE_SIZE):
        level = levels[(place + wanted - 1) % len(levels)]
        puzzle = min(left, key=lambda proof: (proof.level != level, counts[hands[proof]]))
        left.remove(puzzle)
        counts[hands[puzzle]] += 1
        puzzles.append(puzzle)
    return puzzles

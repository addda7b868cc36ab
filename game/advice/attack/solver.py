"""A best arrangement, and moves that lead to it."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.advice.attack.beam import beam_search
from game.advice.attack.cells import Split
from game.advice.attack.recipes import best_recipes, recipe_points
from game.advice.attack.splits import best_splits
from game.advice.attack.stepwise import place_one_at_a_time
from game.advice.attack.switches import fewest_switches
from game.background.work import Work, finished, stage
from game.rules.attack import ANY, Level, Move, apply_move, score_grid
from game.rules.cards import Card


class Solution(NamedTuple):
    score: int  # the highest score of any arrangement
    moves: tuple[Move, ...]
    grid: tuple[Card, ...]  # where the moves lead


def solve(level: Level, cards: Sequence[Card]) -> Solution:
    return finished(solving(level, cards))


def solving(level: Level, cards: Sequence[Card]) -> Work[Solution]:
    """Find the best score and moves that reach it, yielding after each short slice of the work."""
    recipes = best_recipes(cards)
    score = recipe_points(recipes[0])
    moves: list[Move] = []
    if score_grid(cards) != score:
        yield 0.1
        splits = yield from stage(best_splits(recipes), 0.1, 0.3)
        moves = yield from stage(_route(level, splits), 0.3, 1)
    return Solution(score, tuple(moves), reduce(apply_move, moves, tuple(cards)))


def _route(level: Level, splits: Sequence[Split]) -> Work[list[Move]]:
    yield 0.0
    if level == ANY:
        return fewest_switches(splits)
    moves = yield from beam_search(level, splits)
    return place_one_at_a_time(level, splits[0]) if moves is None else moves

"""Puzzles: a board of chosen hands is scrambled, and the fewest moves back to its best score are proved."""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import permutations
from random import Random
from typing import NamedTuple

from build.circuit.hands import deal_hands, written
from game.advice.attack.beam import Position
from game.advice.attack.cells import Split
from game.advice.attack.distances import Distances, legal_moves, measuring
from game.advice.attack.recipes import best_recipes, recipe_points
from game.advice.attack.splits import follow
from game.advice.attack.switches import fewest_switches
from game.background.work import finished
from game.rules.attack import (
    ADJACENT,
    ANY,
    COLUMN_COUNT,
    POINTS,
    Level,
    Move,
    apply_move,
    move_text,
    moved_cells,
    rows_of,
)
from game.rules.bits import bit_set
from game.rules.cards import Card
from game.rules.circuit.challenge import Challenge
from game.rules.hands import Hand, classify, making_positions

MOST_SPLITS = 24  # with more ways to the goal than this, a board has no shape to find
_SCRAMBLES = 400  # of one board

moves_of = cache(legal_moves)


@cache
def _distances(level: Level) -> Distances:
    return finished(measuring(level))


class PuzzlePlan(NamedTuple):
    title: str
    teaching: str
    level: Level
    par: int
    hands: tuple[Hand, ...]  # those of the goal, from the top
    tidy: bool = True  # each row is in order before the scramble, which leaves clues
    decoy: Hand | None = None  # a hand that is there at the start, and has to be broken

    def make(self, number: int, random: Random) -> Challenge:
        goal = sum(POINTS[hand] for hand in self.hands)
        for cards in self._boards(goal, random):
            splits = best_splits(cards)
            if self.decoy and not must_break(cards, splits, self.decoy):
                continue
            moves = fewest_moves(self.level, splits, self.par)
            if moves is not None and len(moves) == self.par:
                break
        rows, solution = tuple(map(written, rows_of(cards))), tuple(map(move_text, moves or ()))
        return Challenge(
            number, "puzzle", "attack", self.level.mode, self.title, self.teaching, rows, solution, goal
        )

    def _boards(self, goal: int, random: Random) -> Iterator[tuple[Card, ...]]:
        while True:
            rows = deal_hands(self.hands, random)
            solved = tuple(card for row in rows for card in (row if self.tidy else random.sample(row, 5)))
            if recipe_points(best_recipes(solved)[0]) != goal or len(best_splits(solved)) > MOST_SPLITS:
                continue
            tries = range(_SCRAMBLES if self.decoy else 8)
            boards = (scrambled(solved, self.level, self.par, random) for _ in tries)
            yield from (cards for cards in boards if self.decoy in (None, *map(classify, rows_of(cards))))


def scrambled(cards: Sequence[int], level: Level, par: int, random: Random) -> tuple[int, ...]:
    """Scramble a board by making moves backwards. Some cancel out, so it may make more than par."""
    count = par + random.randrange(1 + par // 2)
    moves = random.choices(moves_of(level), k=count)
    return reduce(apply_move, (move for move in moves for _ in moved_cells(move)[1:]), tuple(cards))


def best_splits(cards: Sequence[Card]) -> list[Split]:
    """List every way to share the cards among four hands for the best score. The advisor only samples."""
    return sorted({tuple(sorted(split)) for recipe in best_recipes(cards) for split in follow(recipe)})


def fewest_moves(level: Level, splits: Sequence[Split], most: int) -> list[Move] | None:
    """Return a shortest way to any of the splits, or None if it would take more than `most` moves."""
    if level == ANY:
        return moves if len(moves := fewest_switches(splits)) <= most else None
    ways = (_way_within(level, splits, budget) for budget in range(most + 1))
    return next((way for way in ways if way is not None), None)


def _way_within(level: Level, splits: Sequence[Split], budget: int) -> list[Move] | None:
    """Search breadth first, leaving out positions that cannot reach the goal in the moves that are left."""
    distances = _distances(level)
    top, second, third, bottom = distances.to_row

    def at_least(position: Position) -> int:
        a, b, c, d = position
        lags = top[a], second[b], third[c], bottom[d]
        # A switch moves two hands by a step each. A slide may help all four.
        return max(*lags, (sum(lags) + 1) // 2 if level == ADJACENT else 0)

    starts = (start for split in splits for start in permutations(distances.places[hand] for hand in split))
    layer: dict[Position, tuple[Move, ...]] = {start: () for start in starts if at_least(start) <= budget}
    for left in reversed(range(budget)):
        ahead: dict[Position, tuple[Move, ...]] = {}
        for (a, b, c, d), way in layer.items():
            for move, after in zip(distances.moves, distances.after, strict=True):
                position = after[a], after[b], after[c], after[d]
                if position not in ahead and at_least(position) <= left:
                    ahead[position] = (*way, move)
        layer = ahead
    return next(map(list, layer.values()), None)


def must_break(cards: Sequence[Card], splits: Sequence[Split], decoy: Hand) -> bool:
    """Return whether a row holds this hand, and no best arrangement keeps its cards together."""
    for index, row in enumerate(rows_of(cards)):
        made = bit_set(index * COLUMN_COUNT + place for place in making_positions(row))
        if classify(row) == decoy and all(made & ~hand for split in splits for hand in split):
            return True
    return False

"""Beam search for the two levels where cards must travel: Adjacent-Switch and Slider."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import nsmallest
from itertools import chain, islice, permutations
from typing import TypeAlias

from game.advice.attack.cells import Split
from game.advice.attack.distances import Distances, measuring
from game.background.work import Work, stage
from game.rules.attack import ADJACENT, SLIDER, Level, Move

Position: TypeAlias = tuple[int, ...]  # for each row, the place of the hand that is to fill it
Step: TypeAlias = int  # a position's index in its beam, times the number of moves, plus a move's index
Costs: TypeAlias = Sequence[Sequence[int]]  # the cost of a hand's place, by row and then by place

WIDTHS = {ADJACENT: 150, SLIDER: 2000}
MOST_MOVES = 30
_STARTS_IN_A_SLICE = 2000


def beam_search(level: Level, splits: Iterable[Split]) -> Work[list[Move] | None]:
    """Find a short way to one of the splits, with any hand in any row. Return None if the search fails."""
    distances = yield from measuring(level)
    yield 0.0
    # Squares favour the positions where no hand lags far behind.
    costs = [[distance * distance for distance in row] for row in distances.to_row]

    def cost(position: Position) -> int:
        return sum(map(list.__getitem__, costs, position))

    placed = ([distances.places[hand] for hand in split] for split in splits)
    starts = (start for hands in placed for start in permutations(hands))
    beam: list[Position] = []
    while batch := list(islice(starts, _STARTS_IN_A_SLICE)):
        beam = nsmallest(WIDTHS[level], beam + batch, key=cost)
        yield 0.0
    behind: list[Position] = []
    trail: list[Sequence[Step]] = []
    while beam and len(trail) <= MOST_MOVES:
        if cost(beam[0]) == 0:
            return _moves_along(trail, distances.moves)
        done = min(1.0, len(trail) / MOST_MOVES)
        steps = yield from stage(_steps_by_cost(distances, costs, beam), done, done)
        fresh = _new_positions(distances, beam, steps, {*behind, *beam})
        ahead = dict(islice(fresh, WIDTHS[level]))
        trail.append(array("I", ahead.values()))
        behind, beam = beam, list(ahead)
        yield done
    return None


def _steps_by_cost(distances: Distances, costs: Costs, beam: Sequence[Position]) -> Work[Iterable[Step]]:
    """List every move from every position, the cheapest result first."""
    top, second, third, bottom = costs
    count = len(distances.moves)
    # Buckets, because one long sort would keep the interpreter from the thread that draws.
    buckets: dict[int, array[Step]] = defaultdict(lambda: array("I"))
    for step, after in enumerate(distances.after):
        for a, b, c, d in beam:
            buckets[top[after[a]] + second[after[b]] + third[after[c]] + bottom[after[d]]].append(step)
            step += count
        yield 0.0
    return chain.from_iterable(buckets[cost] for cost in sorted(buckets))


def _new_positions(
    distances: Distances, beam: Sequence[Position], steps: Iterable[Step], seen: set[Position]
) -> Iterator[tuple[Position, Step]]:
    for step in steps:
        index, move = divmod(step, len(distances.moves))
        after = distances.after[move]
        a, b, c, d = beam[index]
        position = after[a], after[b], after[c], after[d]
        if position not in seen:
            seen.add(position)
            yield position, step


def _moves_along(trail: Sequence[Sequence[Step]], moves: Sequence[Move]) -> list[Move]:
    """Return the moves that led to the first position of the last beam."""
    index = 0
    backwards = []
    for steps in reversed(trail):
        index, move = divmod(steps[index], len(moves))
        backwards.append(moves[move])
    return backwards[::-1]

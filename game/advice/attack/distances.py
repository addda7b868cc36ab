"""How far one hand is from filling a row, with the other cards ignored.

The cards of a hand are interchangeable, so a hand is a set of five cells. There are only 15,504 such
places, few enough to number them and tabulate what every move does to each.
"""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from game.advice.attack.cells import ALL_CELLS, ROWS, Cells, subsets
from game.background.work import Work
from game.rules.attack import ADJACENT, CELLS, COLUMN_COUNT, ROW_COUNT, Level, Move, is_legal, moved_cells


class Distances(NamedTuple):
    places: dict[Cells, int]
    moves: list[Move]
    after: list[Sequence[int]]  # by move and place: the place that the move leads to
    to_row: list[bytes]  # by row and place: the fewest moves


LAST_MEASURED: dict[Level, Distances] = {}  # one level's at most


def measuring(level: Level) -> Work[Distances]:
    """Work out a level's distances, or return those that were last worked out."""
    if known := LAST_MEASURED.get(level):
        return known
    places = {cells: place for place, cells in enumerate(subsets(ALL_CELLS, COLUMN_COUNT))}
    moves = legal_moves(level)
    cycles = [moved_cells(move) for move in moves]
    if level == ADJACENT:  # `_turned` would work too, but with 31 moves it is several times slower
        after, to_row = (yield from _switched(places, cycles)), (yield from _walking_distances())
    else:
        after, before, to_row = [], [], []
        for cycle in cycles:
            yield 0.0
            after.append(_turned(places, cycle))
            before.append(_turned(places, cycle[::-1]))
        for row in ROWS:
            to_row.append((yield from _breadth_first(places[row], before)))
    distances = Distances(places, moves, after, to_row)
    LAST_MEASURED.clear()
    return LAST_MEASURED.setdefault(level, distances)


def legal_moves(level: Level) -> list[Move]:
    moves: list[Move] = [("switch", first, second) for first, second in combinations(range(CELLS), 2)]
    moves += [("row", row) for row in range(ROW_COUNT)]
    moves += [("column", column) for column in range(COLUMN_COUNT)]
    return [move for move in moves if is_legal(level, move)]


def _switched(places: dict[Cells, int], pairs: Iterable[Sequence[int]]) -> Work[list[Sequence[int]]]:
    """Return where each place goes when a pair of cells is switched, for each of the pairs."""
    sets = list(places)
    holding = [array("H", [places[cells] for cells in sets if cells & bit]) for bit in subsets(ALL_CELLS, 1)]
    unmoved = array("H", range(len(sets)))
    lookups: list[Sequence[int]] = []
    for first, second in pairs:
        yield 0.0
        lookup = unmoved[:]
        both = 1 << first | 1 << second
        for place in holding[first]:
            if (other := places.get(sets[place] ^ both)) is not None:  # None if the hand has both cells
                lookup[place], lookup[other] = other, place
        lookups.append(lookup)
    return lookups


def _walking_distances() -> Work[list[bytes]]:
    """Count each place's switches to each row: cards step to the row, and spread out in column order."""

    @cache
    def spreading(columns: tuple[int, ...]) -> int:
        return sum(abs(column - target) for target, column in enumerate(sorted(columns)))

    def by_place(by_cell: Iterable[int]) -> Iterable[tuple[int, ...]]:
        return combinations(by_cell, COLUMN_COUNT)

    across = [spreading(columns) for columns in by_place(cell % COLUMN_COUNT for cell in range(CELLS))]
    distances = []
    for row in range(ROW_COUNT):
        yield 0.0
        climbs = by_place(abs(cell // COLUMN_COUNT - row) for cell in range(CELLS))
        distances.append(bytes(sum(climb, steps) for climb, steps in zip(climbs, across, strict=True)))
    return distances


def _turned(places: dict[Cells, int], cycle: Sequence[int]) -> Sequence[int]:
    """Return where each place goes when every card in `cycle` moves on to the next cell of it."""
    changes = {0: 0}  # by the hand's cells within the cycle: the cells that it gains or loses
    for index, cell in enumerate(cycle):
        bit, last_bit = 1 << cell, 1 << cycle[index - 1]
        changes |= {part | last_bit: change ^ last_bit ^ bit for part, change in changes.items()}
    whole = max(changes)
    return array("H", [places[cells ^ changes[cells & whole]] for cells in places])


def _breadth_first(goal: int, before: Sequence[Sequence[int]]) -> Work[bytes]:
    distances = bytearray(len(before[0]))
    seen = {goal}
    edge: Iterable[int] = [goal]
    distance = 0
    while edge:
        yield 0.0
        distance += 1
        reached: set[int] = set()
        for lookup in before:
            reached.update(map(lookup.__getitem__, edge))
        edge = reached - seen
        seen.update(edge)
        for place in edge:
            distances[place] = distance
    return bytes(distances)

"""The puzzle book: the grades at which simulated players settle. Run as `python -m build.bench.book`.

A player sees only the board, its goal and its par, and may look at so many boards. It searches a move deeper
at a time, keeping the most promising boards. If it finds no way to the goal, it takes the hint.
"""

import datetime
import statistics
import sys
from collections import Counter
from functools import cache
from random import Random

from build.bench.timing import verdict
from build.circuit.puzzles import moves_of
from game.rules.attack import POINTS, Level, Move, apply_move, move_text, rows_of, score_grid
from game.rules.book import GRADES, grade_of, puzzles_in
from game.rules.cards import Card, rank_of, suit_of
from game.rules.circuit.puzzle import SPARE_MOVES, Puzzle
from game.rules.hands import STRAIGHTS, classify
from game.storage.book import BookRecord
from game.storage.book_file import book_puzzle

PLAYERS = {"weak": 400, "strong": 20_000}  # the boards that each may look at in one puzzle
PUZZLES = 15
SITTINGS = 12
SAMPLE = 30  # of each grade
LEAST_GAP = 2  # in grades
_FIRST_DAY = datetime.date(2027, 1, 4)


@cache
def _promise(row: frozenset[Card]) -> int:
    """Return a row's points, and a little for being near a flush or a straight."""
    ranks = set(map(rank_of, row))
    near = max(*Counter(map(suit_of, row)).values(), *(len(ranks & run) for run in STRAIGHTS))
    return POINTS[classify(tuple(row))] + (0, 0, 0, 5, 20, 0)[near]


def search(level: Level, cards: tuple[Card, ...], goal: int, par: int, effort: int) -> tuple[Move, ...]:
    """Return the moves to the goal that a player finds by looking at `effort` boards, or none."""
    moves, depth, random = moves_of(level), par + SPARE_MOVES, Random(effort)
    width = max(1, effort // (depth * len(moves)))
    ways: dict[tuple[Card, ...], tuple[Move, ...]] = {cards: ()}
    seen = {cards}
    for _ in range(depth):
        tries = [(board, move) for board in ways for move in moves]
        tries = random.sample(tries, min(len(tries), effort // depth))
        ahead = {apply_move(board, move): (*ways[board], move) for board, move in tries}
        promise = {board: sum(map(_promise, map(frozenset, rows_of(board)))) for board in ahead}
        if found := [board for board in ahead if promise[board] >= goal and score_grid(board) == goal]:
            return ahead[found[0]]
        best = sorted((board for board in ahead if board not in seen), key=promise.__getitem__, reverse=True)
        ways = {board: ahead[board] for board in best[:width]}
        seen.update(ways)
    return ()


@cache
def attempt(number: int, effort: int) -> Puzzle:
    """Return a player's finished attempt at a puzzle."""
    challenge = book_puzzle(number)
    begun = Puzzle.begun(challenge)
    if way := search(begun.game.level, begun.game.grid, challenge.goal or 0, challenge.par or 0, effort):
        return begun.play_legal(map(move_text, way))
    return begun.with_hint().play_legal(challenge.solution)


def sitting(effort: int, week: int) -> list[int]:
    """Return the grades of a new player's first puzzles. The week decides which puzzles those are."""
    record, grades = BookRecord(), []
    for _ in range(PUZZLES):
        number = record.take_next(_FIRST_DAY + datetime.timedelta(weeks=week))
        played = attempt(number, effort)
        record.finish(played.stars or 0, played.hinted)
        grades.append(grade_of(number))
    return grades


def settled(grades: list[int]) -> float:
    return statistics.mean(grades[-5:])


def main() -> int:
    ends = {}
    for name, effort in PLAYERS.items():
        ends[name] = [settled(sitting(effort, 10 * index)) for index in range(SITTINGS)]
        spread = f"{min(ends[name]):.1f} to {max(ends[name]):.1f}"
        print(f"{name}: mean grade of puzzles 11 to 15 is {statistics.mean(ends[name]):.1f} ({spread})")
        samples = (puzzles_in(grade)[:SAMPLE] for grade in GRADES)
        perfect = (sum(attempt(number, effort).stars == 3 for number in sample) for sample in samples)
        print(f"  three stars, of {SAMPLE} in each grade:", *perfect)
    gap = statistics.mean(ends["strong"]) - statistics.mean(ends["weak"])
    print(f"the gap is {gap:.1f} grades: {verdict(gap >= LEAST_GAP)}")
    return int(gap < LEAST_GAP)


if __name__ == "__main__":
    sys.exit(main())

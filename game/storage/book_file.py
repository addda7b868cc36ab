"""The puzzles in assets/book.txt, which `python -m build.book` makes.

Line N is puzzle N: its level, its goal, its 20 cards row by row, and a shortest solution. A switch is
written as its two cells, `a` to `t`, and a slide as `R` or `C` with the index of its row or column.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from string import ascii_lowercase

from game.resources import ASSETS
from game.rules.attack import Level, Move, move_text, rows_of
from game.rules.cards import Card, card_name
from game.rules.circuit.challenge import Challenge

FILE = ASSETS / "book.txt"
_SLIDES = {"R": "row", "C": "column"}


def book_puzzle(number: int) -> Challenge:
    """Return a puzzle of the book. It has no title and no advice."""
    mode, goal, cards, *moves = _lines()[number - 1].split()
    rows = rows_of([cards[start : start + 2] for start in range(0, len(cards), 2)])
    board, solution = tuple(map(" ".join, rows)), tuple(map(_read_move, moves))
    return Challenge(number, "puzzle", "attack", mode, "", "", board, solution, int(goal))


def puzzle_line(level: Level, goal: int, cards: Sequence[Card], solution: Iterable[Move]) -> str:
    return " ".join([level.mode, str(goal), "".join(map(card_name, cards)), *map(_write_move, solution)])


@cache
def _lines() -> list[str]:
    return FILE.read_text("ascii").splitlines()


def _write_move(move: Move) -> str:
    if move[0] == "switch":
        return ascii_lowercase[move[1]] + ascii_lowercase[move[2]]
    return f"{move[0][0].upper()}{move[1]}"


def _read_move(word: str) -> str:
    first, second = word[0], word[1]
    if first in _SLIDES:
        return f"{_SLIDES[first]} {second}"
    return move_text(("switch", ascii_lowercase.index(first), ascii_lowercase.index(second)))

"""A move of any variation, and its text."""

from typing import NamedTuple

from game.rules.grid import Cell
from game.rules.notation import read_move


class Move(NamedTuple):
    kind: str
    cells: tuple[Cell, ...] = ()


def move_text(move: Move) -> str:
    """Write a move as the save file does: `place 12`, `discard`, `switch 3 11`."""
    return " ".join([move.kind, *map(str, move.cells)])


def parse_move(text: str) -> Move:
    """Read a move that `move_text` wrote. The game decides whether it is legal."""
    return Move(*read_move(text))

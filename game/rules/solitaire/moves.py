"""A move of any variation, and its text."""

from typing import NamedTuple

from game.rules.grid import Cell
from game.rules.notation import read_move


class Move(NamedTuple):
    kind: str
    cells: tuple[Cell, ...] = ()


def move_text(move: Move) -> str:
    """As the save file writes it: `place 12`, `discard`, `switch 3 11`."""
    return " ".join([move.kind, *map(str, move.cells)])


def parse_move(text: str) -> Move:
    """The reverse of `move_text`. Whether there is such a move is for the game to say."""
    return Move(*read_move(text))

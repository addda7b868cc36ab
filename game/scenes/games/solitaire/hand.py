"""Where the card in hand is: floating over a cell, or carried by the mouse or a finger."""

from collections.abc import Sequence

from pygame import Rect

from game.rules.solitaire import CELLS, SIDE, Cell
from game.scenes.games.solitaire.layout import Board


def nearest(cell: Cell, choices: Sequence[Cell]) -> Cell:
    def distance(other: Cell) -> tuple[int, int]:
        steps = abs(other // SIDE - cell // SIDE) + abs(other % SIDE - cell % SIDE)
        return steps, (other - cell) % CELLS

    return min(choices, key=distance, default=cell)


def cell_at(board: Board, position: tuple[int, int]) -> Cell | None:
    return next((cell for cell, rect in enumerate(board.cells) if rect.collidepoint(position)), None)


def carried_at(
    board: Board, position: tuple[int, int], clear_of: Sequence[Cell] = ()
) -> tuple[int, int] | None:
    """The corner of a card that is carried here, unless it would hide one of these cells."""
    card = Rect((0, 0), board.size)
    card.center = position
    hides = any(card.colliderect(board.cells[cell].inflate(-4, -4)) for cell in clear_of)
    return None if hides else card.topleft

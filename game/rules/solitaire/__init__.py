"""Poker Solitaire: a poker hand in every line of a 5x5 grid."""

from game.rules.grid import (
    CELLS,
    COLUMNS,
    EMPTY_GRID,
    FALLING_DIAGONAL,
    RISING_DIAGONAL,
    ROWS,
    SIDE,
    Cell,
    Grid,
    Line,
    switched,
    with_card,
)
from game.rules.scoring import TABLES, LineScore, ScoreTable, score_grid, score_lines
from game.rules.solitaire.modes import MODES
from game.rules.solitaire.moves import Move, move_text, parse_move
from game.rules.solitaire.standard import Solitaire

__all__ = [
    "CELLS", "COLUMNS", "EMPTY_GRID", "FALLING_DIAGONAL", "MODES", "RISING_DIAGONAL", "ROWS", "SIDE",
    "TABLES", "Cell", "Grid", "Line", "LineScore", "Move", "ScoreTable", "Solitaire", "move_text",
    "parse_move", "score_grid", "score_lines", "switched", "with_card",
]  # fmt: skip

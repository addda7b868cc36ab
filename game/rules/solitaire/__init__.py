"""Poker Solitaire: a poker hand in every line of a 5x5 grid."""

from game.rules.solitaire.modes import MODES
from game.rules.solitaire.moves import Move, move_text, parse_move
from game.rules.solitaire.standard import Solitaire

__all__ = ["MODES", "Move", "Solitaire", "move_text", "parse_move"]

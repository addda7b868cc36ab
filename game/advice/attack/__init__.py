"""The best score of a Poker Attack deal, and a short way to reach it."""

from game.advice.attack.recipes import best_score
from game.advice.attack.solver import Solution, solve, solving

__all__ = ["Solution", "best_score", "solve", "solving"]

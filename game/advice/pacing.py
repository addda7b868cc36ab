"""Moved to game.background.pacing."""

from game.background.pacing import give_way

__all__ = ["give_way"]

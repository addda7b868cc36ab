"""Moved to game.background.work."""

from game.background.work import Work, finished, stage

__all__ = ["Work", "finished", "stage"]

"""The exact value of every Video Poker hold, and the findings that explain it."""

from game.advice.video.describing import describe, explain
from game.advice.video.holds import Hold, analyse, odds

__all__ = ["Hold", "analyse", "describe", "explain", "odds"]

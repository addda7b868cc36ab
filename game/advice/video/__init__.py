"""The exact value of every Video Poker hold, and the words to explain it."""

from game.advice.video.holds import Hold, analyse, odds
from game.advice.video.wording import describe, explain

__all__ = ["Hold", "analyse", "describe", "explain", "odds"]

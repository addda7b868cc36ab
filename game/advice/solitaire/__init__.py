"""The Poker Solitaire advisor. docs/solitaire-advisor.md describes the method."""

from game.advice.solitaire.coach import Move, Review, review
from game.advice.solitaire.search import Advice, advise, play

__all__ = ["Advice", "Move", "Review", "advise", "play", "review"]

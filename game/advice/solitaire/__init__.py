"""The Poker Solitaire advisor. docs/solitaire-advisor.md describes the method."""

from game.advice.solitaire.coach import Placement, Review, review, reviewing
from game.advice.solitaire.search import Advice, advise, appraise

__all__ = ["Advice", "Placement", "Review", "advise", "appraise", "review", "reviewing"]

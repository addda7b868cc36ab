"""A match: a rival gets the same cards, and places each on a grid of its own just after the player."""

from typing import NamedTuple

from game.rules.solitaire.standard import Solitaire

RIVAL_NUMBERS = range(1, 7)  # from the weakest


class Opponent(NamedTuple):
    number: int
    game: Solitaire

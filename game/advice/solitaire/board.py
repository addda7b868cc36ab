"""A grid as the advisor reads it: the set of cards in each line."""

from typing import NamedTuple, Self

from game.advice.solitaire.cardsets import CardSet
from game.advice.solitaire.geometry import Geometry
from game.rules.bits import bit_set
from game.rules.cards import Card
from game.rules.grid import Cell, Grid


class Board(NamedTuple):
    geometry: Geometry
    hands: tuple[CardSet, ...]
    empty: tuple[Cell, ...]

    @classmethod
    def of(cls, geometry: Geometry, grid: Grid) -> Self:
        hands = tuple(bit_set(grid[cell] for cell in line) for line in geometry.lines)
        return cls(geometry, hands, tuple(cell for cell, card in enumerate(grid) if card is None))

    def place(self, cell: Cell, card: Card) -> "Board":
        hands = list(self.hands)
        for line in self.geometry.through[cell]:
            hands[line] |= 1 << card
        return Board(self.geometry, tuple(hands), tuple(other for other in self.empty if other != cell))

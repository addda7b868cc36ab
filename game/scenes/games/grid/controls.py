"""What choosing a cell does: it places the card in hand, or picks up one of two cards to switch."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct

from game.rules.cards import Card
from game.rules.grid import Cell, Grid
from game.scenes.games.grid.words import cell_name
from game.words import tr, tr_as
from game.words.cards import card_words


class Placing(Struct, frozen=True):
    cells: Sequence[Cell]  # the cells that the card may go to; with none, the player has no move
    card: Card | None
    place: Callable[[Cell], None]

    def words(self, grid: Grid, cell: Cell) -> tuple[str, str]:
        """Return the label and the verb of a cell's target."""
        label = tr("{card} to {place}", card=_name(self.card), place=cell_name(cell))
        return label, tr_as("a card on the grid", "Place")


class Switching(Struct, frozen=True):
    cells: Sequence[Cell]  # the cells whose cards may be switched
    switch: Callable[[Cell, Cell], None]
    selected: Cell | None = None  # the cell whose card has been picked up

    def words(self, grid: Grid, cell: Cell) -> tuple[str, str]:
        """Return the label and the verb of a cell's target."""
        card, place = _name(grid[cell]), cell_name(cell)
        if cell == self.selected:
            return tr("{card}, {place}, picked up", card=card, place=place), tr("Let go")
        verb = tr("Pick up") if self.selected is None else tr_as("two cards", "Switch")
        return tr("{card}, {place}", card=card, place=place), verb


Controls: TypeAlias = Placing | Switching


def _name(card: Card | None) -> str:
    return "" if card is None else card_words(card)

"""Waste: up to five cards may be thrown away for good."""

from typing import Self

from msgspec.structs import replace

from game.rules.errors import IllegalMoveError, Refusal
from game.rules.grid import CELLS
from game.rules.solitaire.moves import Move
from game.rules.solitaire.standard import Solitaire

DISCARDS = 5
DISCARD = Move("discard")


class Waste(Solitaire, frozen=True):
    most_cards = CELLS + DISCARDS

    @property
    def discards(self) -> int:
        """How many discards are left."""
        return DISCARDS - len(self.aside)

    def _after(self, move: Move) -> Self:
        if move != DISCARD or self.card is None:
            return super()._after(move)
        if not self.discards:
            raise IllegalMoveError("no discards are left", Refusal.NO_DISCARDS)
        return replace(self, aside=(*self.aside, self.card))

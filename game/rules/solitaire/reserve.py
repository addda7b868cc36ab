"""Reserve: a card may wait on a pile of five at most, whose top card can be played at any time."""

from typing import Self

from msgspec.structs import replace

from game.rules.errors import IllegalMoveError, Refusal
from game.rules.grid import CELLS
from game.rules.solitaire.moves import Move
from game.rules.solitaire.standard import Solitaire

PILE = 5
RESERVE = Move("reserve")


class Reserve(Solitaire, frozen=True):
    most_cards = CELLS + PILE

    def _after(self, move: Move) -> Self:
        match move:
            case ("reserve", ()) if self.card is not None:
                if len(self.aside) == PILE:
                    raise IllegalMoveError("the reserve is full", Refusal.RESERVE_FULL)
                return replace(self, aside=(*self.aside, self.card))
            case ("take", (cell,)):
                if not self.aside:
                    raise IllegalMoveError("the reserve is empty", Refusal.RESERVE_EMPTY)
                return replace(self._put(self.aside[-1], cell), aside=self.aside[:-1])
        return super()._after(move)

"""Shuffle: 25 cards lie face up, and any two may be switched until the player is done."""

from typing import Self

from msgspec.structs import replace

from game.rules.cards import Card
from game.rules.errors import IllegalMoveError, Refusal
from game.rules.grid import switched
from game.rules.scoring import ScoreTable
from game.rules.solitaire.moves import Move
from game.rules.solitaire.standard import Solitaire

MOST_SWITCHES = 9999  # keeps the save bounded
DONE = Move("done")


class Shuffle(Solitaire, frozen=True):
    @classmethod
    def begun(cls, table: ScoreTable, cards: tuple[Card, ...]) -> Self:
        return cls(table, cards, grid=cards)

    @property
    def over(self) -> bool:
        return self.moves[-1:] == (DONE,)

    def _after(self, move: Move) -> Self:
        match move:
            case ("switch", (first, second)) if first != second:
                if len(self.moves) == MOST_SWITCHES:
                    raise IllegalMoveError(
                        f"a game has {MOST_SWITCHES} switches at most", Refusal.TOO_MANY_MOVES, MOST_SWITCHES
                    )
                return replace(self, grid=switched(self.grid, first, second))
        return self if move == DONE else super()._after(move)

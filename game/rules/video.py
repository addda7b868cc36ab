"""Video Poker: one hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from game.rules.cards import Card
from game.rules.errors import IllegalMoveError
from game.rules.paytables import PayTable, Win

HAND_SIZE = 5


@dataclass(frozen=True, slots=True)
class VideoHand:
    table: PayTable
    stake: int
    stock: tuple[Card, ...]  # the five cards dealt, then the five that may replace them
    held: frozenset[int] = frozenset()
    drawn: bool = False

    @classmethod
    def dealt(cls, table: PayTable, stake: int, deck: Sequence[Card]) -> Self:
        return cls(table, stake, tuple(deck[: 2 * HAND_SIZE]))

    @property
    def first_cards(self) -> tuple[Card, ...]:
        return self.stock[:HAND_SIZE]

    @property
    def cards(self) -> tuple[Card, ...]:
        if not self.drawn:
            return self.first_cards
        unseen = iter(self.stock[HAND_SIZE:])
        return tuple(card if i in self.held else next(unseen) for i, card in enumerate(self.first_cards))

    @property
    def win(self) -> Win | None:
        """What the cards on show make, before the draw as well as after it."""
        return self.table.win(self.cards)

    @property
    def pay(self) -> int:
        return self.stake * win.line.pay if self.drawn and (win := self.win) else 0

    def toggle(self, position: int) -> Self:
        if self.drawn or not 0 <= position < HAND_SIZE:
            raise IllegalMoveError(f"card {position} cannot be held now")
        return replace(self, held=self.held ^ {position})

    def draw(self) -> Self:
        if self.drawn:
            raise IllegalMoveError("a hand has one draw")
        return replace(self, drawn=True)

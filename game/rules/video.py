"""Video Poker: one deal, played as one hand or as several that share the held cards."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from game.rules import patterns
from game.rules.cards import Card, rank_of, suit_of
from game.rules.errors import IllegalMoveError
from game.rules.paytables import PayTable, Win

HAND_SIZE = 5

_win = lru_cache(maxsize=8)(PayTable.win)  # a screen asks about the same few hands in every frame


class VideoHand(NamedTuple):
    table: PayTable
    stake: int  # the bet on each hand
    stock: tuple[Card, ...]  # the five cards dealt, then the five that may replace them
    held: frozenset[int] = frozenset()
    drawn: bool = False
    other_draws: tuple[tuple[Card, ...], ...] = ()  # the five replacements of each further hand

    @classmethod
    def dealt(cls, table: PayTable, stake: int, deck: Sequence[Card], *other_decks: Sequence[Card]) -> Self:
        """Deal from `deck`. Each further hand draws from one of `other_decks`, less the five cards dealt."""
        unseen = ([card for card in other if card not in deck[:HAND_SIZE]] for other in other_decks)
        draws = tuple(tuple(cards[:HAND_SIZE]) for cards in unseen)
        return cls(table, stake, tuple(deck[: 2 * HAND_SIZE]), other_draws=draws)

    @property
    def hand_count(self) -> int:
        return 1 + len(self.other_draws)

    @property
    def wager(self) -> int:
        return self.stake * self.hand_count

    @property
    def each(self) -> list[Self]:
        """The deal as separate single hands. `cards` and `win` describe only the first of them."""
        stocks = (self.stock, *(self.first_cards + draw for draw in self.other_draws))
        return [self._replace(stock=stock, other_draws=()) for stock in stocks]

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
        return _win(self.table, self.cards)

    @property
    def pay(self) -> int:
        """The dollars that all the hands pay together, or 0 before the draw."""
        return self.stake * sum(win.line.pay for hand in self.each if self.drawn and (win := hand.win))

    def hangs_on(self, position: int) -> bool:
        """Return whether the other four cards are four to a royal or a straight flush."""
        natural = [card for i, card in enumerate(self.cards) if i != position and card not in self.table.wild]
        ranks = tuple(sorted(map(rank_of, natural)))
        return len(set(map(suit_of, natural))) <= 1 and patterns.STRAIGHT.match(ranks) is not None

    def toggle(self, position: int) -> Self:
        if self.drawn or not 0 <= position < HAND_SIZE:
            raise IllegalMoveError(f"card {position} cannot be held now")
        return self._replace(held=self.held ^ {position})

    def draw(self) -> Self:
        if self.drawn:
            raise IllegalMoveError("a hand has one draw")
        return self._replace(drawn=True)

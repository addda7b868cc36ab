"""Exact values for the last few cards."""

from collections.abc import Iterator
from math import perm

from game.advice.solitaire.board import Board
from game.advice.solitaire.cardsets import CardSet
from game.advice.solitaire.lines import finished_hand
from game.background.pacing import give_way
from game.rules.bits import members
from game.rules.cards import Card
from game.rules.grid import SIDE, Cell

EXACT_CARDS = 3


def exact_values(points: tuple[int, ...], board: Board, card: Card, unseen: CardSet) -> dict[Cell, float]:
    """Return the mean final score with `card` in each empty cell, and best play from there on."""
    return dict(each_exact_value(points, board, card, unseen))


def each_exact_value(
    points: tuple[int, ...], board: Board, card: Card, unseen: CardSet
) -> Iterator[tuple[Cell, float]]:
    endgame = _Endgame(points, unseen)
    orders = perm(unseen.bit_count(), len(board.empty) - 1)
    for cell in board.empty:
        yield cell, endgame.total(board.place(cell, card), unseen) / orders


def exact_line_values(points: tuple[int, ...], board: Board, unseen: CardSet) -> list[float]:
    """Return each line's mean final points under best play."""
    orders = perm(unseen.bit_count(), len(board.empty))
    return [total / orders for total in _Endgame(points, unseen).by_line(board, unseen)]


class _Endgame:
    def __init__(self, points: tuple[int, ...], unseen: CardSet) -> None:
        self._points = points
        self._unseen = unseen
        self._line_totals: dict[CardSet, int] = {}

    def total(self, board: Board, unseen: CardSet) -> int:
        """Return the final score under best play, summed over every order in which the cards can come."""
        give_way()
        if not board.empty:
            return sum(map(self._score, board.hands))
        if len(board.empty) == 1:
            return sum(self._last_card_total(hand, unseen) for hand in board.hands)
        return sum(
            max(self.total(board.place(cell, card), unseen ^ 1 << card) for cell in board.empty)
            for card in members(unseen)
        )

    def by_line(self, board: Board, unseen: CardSet) -> list[int]:
        """Return each line's part of the final score, summed over every order in which the cards can come."""
        give_way()
        if not board.empty:
            return list(map(self._score, board.hands))
        if len(board.empty) == 1:
            return [self._last_card_total(hand, unseen) for hand in board.hands]
        outcomes = (
            max((self.by_line(board.place(cell, card), unseen ^ 1 << card) for cell in board.empty), key=sum)
            for card in members(unseen)
        )
        return list(map(sum, zip(*outcomes, strict=True)))

    def _score(self, hand: CardSet) -> int:
        return self._points[finished_hand(hand)]

    def _last_card_total(self, hand: CardSet, unseen: CardSet) -> int:
        if hand.bit_count() == SIDE:
            return self._score(hand) * unseen.bit_count()
        # A line recurs with different cards gone, so it is totalled once and those are taken off.
        if hand not in self._line_totals:
            self._line_totals[hand] = self._filled_by(hand, self._unseen)
        return self._line_totals[hand] - self._filled_by(hand, self._unseen ^ unseen)

    def _filled_by(self, hand: CardSet, cards: CardSet) -> int:
        return sum(self._score(hand | 1 << card) for card in members(cards & ~hand))

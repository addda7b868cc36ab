"""Duel: two sides take turns on one grid. One scores the rows, and the other the columns."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Self

from msgspec.structs import replace

from game.rules.cards import Card
from game.rules.grid import CELLS, COLUMNS, EMPTY_GRID, ROWS, Line, with_card
from game.rules.scoring import LineScore, ScoreTable
from game.rules.solitaire.standard import Solitaire

DUEL = "duel"  # the key of its mode
OPPONENTS = FRIEND, COMPUTER, GENTLE = "friend", "computer", "gentle"


class Side(IntEnum):
    ROWS = 0
    COLUMNS = 1

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def other(self) -> "Side":
        return Side(1 - self)

    @property
    def lines(self) -> tuple[Line, ...]:
        return (ROWS, COLUMNS)[self]

    def total(self, lines: Iterable[LineScore]) -> int:
        """Add up those of the finished lines that are this side's."""
        return sum(line.points for line in lines if line.finished and line.line in self.lines)


def side_of(line: Line) -> Side:
    return Side(line in COLUMNS)


class Duel(Solitaire, frozen=True):
    first: Side = Side.ROWS  # the side that begins

    @classmethod
    def begun(cls, table: ScoreTable, cards: tuple[Card, ...]) -> Self:
        return cls(table, cards, grid=with_card(EMPTY_GRID, CELLS // 2, cards[0]))

    def begun_by(self, side: Side) -> Self:
        return replace(self, first=side)

    def rewound(self, moves: int) -> Self:
        return super().rewound(moves).begun_by(self.first)

    @property
    def turn(self) -> Side:
        return self.first.other if len(self.moves) % 2 else self.first

    def lead(self, side: Side) -> int:
        return side.total(self.lines) - side.other.total(self.lines)

    @property
    def winner(self) -> Side | None:
        """The side that has won, once the game is over. Level totals go to the side that did not begin."""
        if not self.over:
            return None
        return self.first if self.lead(self.first) > 0 else self.first.other

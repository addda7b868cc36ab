"""Poker Solitaire: 25 cards, one at a time, into a 5x5 grid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple, Self, TypeAlias

from game.rules.cards import Card
from game.rules.deals import numbered_deck, stacked
from game.rules.errors import IllegalMoveError
from game.rules.hands import Hand, classify

Cell: TypeAlias = int
Line: TypeAlias = tuple[Cell, ...]
Grid: TypeAlias = tuple[Card | None, ...]

SIDE = 5
CELLS = SIDE * SIDE
ROWS: tuple[Line, ...] = tuple(tuple(range(row * SIDE, (row + 1) * SIDE)) for row in range(SIDE))
COLUMNS: tuple[Line, ...] = tuple(tuple(range(column, CELLS, SIDE)) for column in range(SIDE))
FALLING_DIAGONAL: Line = (0, 6, 12, 18, 24)
RISING_DIAGONAL: Line = (20, 16, 12, 8, 4)


class ScoreTable(NamedTuple):
    mode: str
    title: str
    points: tuple[int, ...]  # indexed by Hand
    lines: tuple[Line, ...]


TABLES = {
    table.mode: table
    for table in (
        ScoreTable(
            "classic",
            "Classic",
            (0, 10, 30, 60, 120, 50, 100, 160, 300, 500),
            (*ROWS, *COLUMNS, FALLING_DIAGONAL, RISING_DIAGONAL),
        ),
        ScoreTable("american", "American", (0, 2, 5, 10, 15, 20, 25, 50, 75, 100), ROWS + COLUMNS),
        ScoreTable("english", "English", (0, 1, 3, 6, 12, 5, 10, 16, 30, 30), ROWS + COLUMNS),
    )
}


class LineScore(NamedTuple):
    """What a line holds so far. Its points count only once it is finished."""

    line: Line
    hand: Hand
    points: int
    finished: bool


@lru_cache(maxsize=64)  # a move changes four lines at most
def _score_line(points: tuple[int, ...], line: Line, cells: Grid) -> LineScore:
    cards = [card for card in cells if card is not None]
    hand = classify(cards)
    return LineScore(line, hand, points[hand], len(cards) == SIDE)


@lru_cache(maxsize=4)  # every frame asks, and so does each move several times
def score_lines(table: ScoreTable, grid: Grid) -> tuple[LineScore, ...]:
    return tuple([_score_line(table.points, line, itemgetter(*line)(grid)) for line in table.lines])


def score_grid(table: ScoreTable, grid: Grid) -> int:
    return sum(line.points for line in score_lines(table, grid) if line.finished)


class Move(NamedTuple):
    kind: str
    cells: tuple[Cell, ...] = ()


def move_text(move: Move) -> str:
    """As the save file writes it: `place 12`."""
    return " ".join([move.kind, *map(str, move.cells)])


def parse_move(text: str) -> Move:
    """The reverse of `move_text`. Whether there is such a move is for the game to say."""
    kind, *cells = text.split(" ")
    if not all(cell.isdecimal() for cell in cells):
        raise IllegalMoveError(f"there is no move {text!r}")
    return Move(kind, tuple(map(int, cells)))


@dataclass(frozen=True)
class Solitaire:
    table: ScoreTable
    cards: tuple[Card, ...]
    placements: tuple[Cell, ...] = ()

    @classmethod
    def dealt(cls, table: ScoreTable, deal: int, top: Sequence[Card] = ()) -> Self:
        return cls(table, stacked(top, numbered_deck(deal))[:CELLS])

    @property
    def over(self) -> bool:
        return len(self.placements) == CELLS

    @property
    def card(self) -> Card | None:
        """The card to place now."""
        return None if self.over else self.cards[len(self.placements)]

    @cached_property
    def grid(self) -> Grid:
        return tuple(map(dict(zip(self.placements, self.cards, strict=False)).get, range(CELLS)))

    @property
    def empty_cells(self) -> list[Cell]:
        return [cell for cell in range(CELLS) if cell not in self.placements]

    @property
    def score(self) -> int:
        return score_grid(self.table, self.grid)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(Move("place", (cell,)) for cell in self.placements)

    def play(self, move: Move) -> Self:
        match move:
            case ("place", (cell,)):
                return self.place(cell)
        raise IllegalMoveError(f"{self.table.title} has no move {move_text(move)}")

    def place(self, cell: Cell) -> Self:
        if not 0 <= cell < CELLS:
            raise IllegalMoveError(f"there is no cell {cell}")
        if cell in self.placements:
            raise IllegalMoveError(f"cell {cell} is taken")
        return replace(self, placements=(*self.placements, cell))

    def undo(self) -> Self:
        if not self.placements:
            raise IllegalMoveError("nothing to undo")
        return self.rewound(len(self.placements) - 1)

    def rewound(self, placed: int) -> Self:
        """The game as it stood after `placed` cards."""
        return replace(self, placements=self.placements[:placed])

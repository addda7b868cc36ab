"""The standard game: 25 cards, one at a time, into the grid. A variation adds its moves to `_after`."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.cards import Card
from game.rules.deals import numbered_deck, stacked
from game.rules.errors import IllegalMoveError, Refusal
from game.rules.grid import CELLS, EMPTY_GRID, Cell, Grid, empty_cells, with_card
from game.rules.scoring import LineScore, ScoreTable, score_grid, score_lines
from game.rules.solitaire.moves import Move, move_text


class Solitaire(Struct, frozen=True):
    most_cards: ClassVar[int] = CELLS

    table: ScoreTable
    cards: tuple[Card, ...]  # in the order of the deal
    moves: tuple[Move, ...] = ()
    grid: Grid = EMPTY_GRID
    aside: tuple[Card, ...] = ()  # dealt, but kept off the grid by a variation; the latest last

    @classmethod
    def dealt(cls, table: ScoreTable, deal: int, top: Sequence[Card] = ()) -> Self:
        return cls.begun(table, stacked(top, numbered_deck(deal))[: cls.most_cards])

    @classmethod
    def begun(cls, table: ScoreTable, cards: tuple[Card, ...]) -> Self:
        return cls(table, cards)

    @property
    def over(self) -> bool:
        return None not in self.grid

    @property
    def placed(self) -> int:
        return CELLS - self.grid.count(None)

    @property
    def card(self) -> Card | None:
        """The card to play now."""
        return self.cards[self.placed + len(self.aside)] if None in self.grid else None

    @property
    def placements(self) -> tuple[Cell, ...]:
        """The cells that the moves went to, in order."""
        return tuple(cell for move in self.moves for cell in move.cells)

    @property
    def empty_cells(self) -> list[Cell]:
        return empty_cells(self.grid)

    @property
    def last_cells(self) -> tuple[Cell, ...]:
        """The cells of the last move, if there has been one."""
        return self.moves[-1].cells if self.moves else ()

    @property
    def points(self) -> tuple[int, ...]:
        return self.table.points

    @property
    def lines(self) -> tuple[LineScore, ...]:
        return score_lines(self.table, self.grid)

    def lines_with(self, cell: Cell, card: Card | None = None) -> tuple[LineScore, ...]:
        """Return the lines as they would be with a card in this cell: by default, the card to play."""
        return score_lines(self.table, with_card(self.grid, cell, self.card if card is None else card))

    @property
    def score(self) -> int:
        return score_grid(self.table, self.grid)

    def play(self, move: Move) -> Self:
        if self.over:
            raise IllegalMoveError("the game is over", Refusal.GAME_OVER)
        if not all(0 <= cell < CELLS for cell in move.cells):
            raise IllegalMoveError(f"there is no such cell: {move_text(move)}")
        return replace(self._after(move), moves=(*self.moves, move))

    def play_all(self, moves: Iterable[Move]) -> Self:
        return reduce(type(self).play, moves, self)

    def place(self, *cells: Cell) -> Self:
        return self.play_all(Move("place", (cell,)) for cell in cells)

    def undo(self) -> Self:
        if not self.moves:
            raise IllegalMoveError("nothing to undo", Refusal.NOTHING_TO_UNDO)
        return self.rewound(len(self.moves) - 1)

    def rewound(self, moves: int) -> Self:
        """Return the game as it stood after that many moves."""
        return self.begun(self.table, self.cards).play_all(self.moves[:moves])

    def _after(self, move: Move) -> Self:
        match move:
            case ("place", (cell,)):
                return self._put(self.card, cell)
        raise IllegalMoveError(f"this game has no move {move_text(move)}")

    def _put(self, card: Card | None, cell: Cell) -> Self:
        if self.grid[cell] is not None:
            raise IllegalMoveError("that cell is taken", Refusal.CELL_TAKEN)
        return replace(self, grid=with_card(self.grid, cell, card))

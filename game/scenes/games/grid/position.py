"""What the board needs to know of a game, and what the last move changed."""

from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from game.rules.cards import Card
from game.rules.grid import Cell, Grid, Line
from game.rules.scoring import LineScore


class GridGame(Protocol):
    """One position of a game, as an immutable value."""

    @property
    def grid(self) -> Grid: ...

    @property
    def card(self) -> Card | None:
        """The card to place now, if there is one."""

    @property
    def lines(self) -> tuple[LineScore, ...]:
        """The lines that score, as they stand. Each gets a chip."""

    def lines_with(self, cell: Cell) -> tuple[LineScore, ...]:
        """Return the lines as they would be with the card in hand in this empty cell."""

    @property
    def score(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def last_cells(self) -> tuple[Cell, ...]:
        """The cells of the last move: one for a placed card, two for a switch, or none."""


class GameWithPoints(GridGame, Protocol):
    """What the ready-made story of a move needs, to tell large points from small."""

    @property
    def points(self) -> tuple[int, ...]:
        """The score table, indexed by Hand."""


Game = TypeVar("Game", bound=GridGame)
Scored = TypeVar("Scored", bound=GameWithPoints)


class LastMove(Struct, Generic[Game], frozen=True):
    """The positions before and after a move. Where there is no move to show, they are the same object."""

    before: Game
    after: Game
    origin: tuple[int, int] | None = None  # the corner of the card that moved, if it was not in a cell

    @property
    def cells(self) -> tuple[Cell, ...]:
        return () if self.before is self.after else self.after.last_cells

    @property
    def gain(self) -> int:
        return self.after.score - self.before.score

    @property
    def points_before(self) -> dict[Line, int]:
        """What each line that was already finished was worth."""
        return {line.line: line.points for line in self.before.lines if line.finished}

    @property
    def lines_made(self) -> list[LineScore]:
        """The lines that the move finished or improved, the best first."""
        had = self.points_before
        finished = (line for line in self.after.lines if line.finished)
        made = [line for line in finished if line.line not in had or line.points > had[line.line]]
        return sorted(made, key=lambda line: -line.points)

    @property
    def lines_scored(self) -> list[LineScore]:
        """The lines made that are worth any points, the best first."""
        return [line for line in self.lines_made if line.points]

"""What the lines of a grid score, and the steps that lead to their points."""

from collections.abc import Hashable
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple, Protocol

from msgspec import Struct

from game.rules.grid import COLUMNS, DIAGONALS, ROWS, SIDE, Grid, Line
from game.rules.hands import Hand, classify

HAND = "hand"  # the cause of a line's first step


class Step(NamedTuple):
    cause: str  # HAND, or the id of a rule that changed the points
    points: int  # of the line, after this step


class LineScore(Struct, frozen=True):
    """What a line holds so far. Its points count only once it is finished."""

    line: Line
    hand: Hand
    steps: tuple[Step, ...]
    finished: bool

    @property
    def points(self) -> int:
        return self.steps[-1].points


class Scoring(Hashable, Protocol):
    """A way to score a grid. It is hashable, so that its answers can be kept."""

    @property
    def lines(self) -> tuple[Line, ...]:
        """The lines that score."""

    @property
    def points(self) -> tuple[int, ...]:
        """What each hand is worth wherever it lies, indexed by Hand."""

    def score_line(self, line: Line, cards: Grid) -> LineScore:
        """Score a line from its five cells, of which any may be empty."""


class ScoreTable(Struct, frozen=True):
    """The plain scoring, in which a line's points depend on its hand alone."""

    mode: str
    points: tuple[int, ...]
    lines: tuple[Line, ...]

    def score_line(self, line: Line, cards: Grid) -> LineScore:
        held = [card for card in cards if card is not None]
        hand = classify(held)
        return LineScore(line, hand, (Step(HAND, self.points[hand]),), len(held) == SIDE)


CLASSIC = ScoreTable("classic", (0, 10, 30, 60, 120, 50, 100, 160, 300, 500), ROWS + COLUMNS + DIAGONALS)
AMERICAN = ScoreTable("american", (0, 2, 5, 10, 15, 20, 25, 50, 75, 100), ROWS + COLUMNS)
ENGLISH = ScoreTable("english", (0, 1, 3, 6, 12, 5, 10, 16, 30, 30), ROWS + COLUMNS)
TABLES = {table.mode: table for table in (CLASSIC, AMERICAN, ENGLISH)}


@lru_cache(maxsize=64)  # a move changes four lines at most
def _score_line(scoring: Scoring, line: Line, cards: Grid) -> LineScore:
    return scoring.score_line(line, cards)


@lru_cache(maxsize=4)  # every frame asks, and so does each move several times
def score_lines(scoring: Scoring, grid: Grid) -> tuple[LineScore, ...]:
    return tuple([_score_line(scoring, line, itemgetter(*line)(grid)) for line in scoring.lines])


def score_grid(scoring: Scoring, grid: Grid) -> int:
    return sum(line.points for line in score_lines(scoring, grid) if line.finished)

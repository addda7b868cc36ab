"""A grid in words, for a player who plays by ear."""

from collections.abc import Callable, Iterable, Iterator

from game.rules.cards import Card
from game.rules.grid import COLUMNS, DIAGONALS, RISING_DIAGONAL, ROWS, SIDE, Cell, Grid, Line
from game.rules.scoring import LineScore
from game.scenes.games.grid.position import Game, LastMove
from game.scenes.games.grid.preview import Preview
from game.scenes.games.grid.words import cell_name, line_name
from game.words import number, tr, tr_as
from game.words.aloud import cell_words, hand_and_points, headed, line_words
from game.words.cards import card_words
from game.words.lists import listed


def spoken_line_name(line: Line) -> str:
    if line not in DIAGONALS:
        return line_name(line)
    return (
        tr_as("spoken", "Rising diagonal") if line == RISING_DIAGONAL else tr_as("spoken", "Falling diagonal")
    )


def line_aloud(grid: Grid, line: LineScore, name: Callable[[Card], str] = card_words) -> str:
    """Read a line's cards and, as its chip does, what they score."""
    worth = hand_and_points(line.hand, line.points) if line.points or line.finished else ""
    return line_words(spoken_line_name(line.line), [grid[cell] for cell in line.line], worth, name)


def lines_through(
    cell: Cell, grid: Grid, lines: Iterable[LineScore], name: Callable[[Card], str]
) -> list[str]:
    order = (*ROWS, *COLUMNS, *DIAGONALS)
    through = sorted((line for line in lines if cell in line.line), key=lambda line: order.index(line.line))
    return [line_aloud(grid, line, name) for line in through]


def cell_aloud(cell: Cell, contents: str, preview: Preview) -> str:
    """Say where a cell is, what it holds, and what the card in hand would make there."""
    made = (
        tr_as("spoken", "{line} would have {hand}", line=spoken_line_name(line.line), hand=_worth(line))
        for line in preview.better
    )
    return listed((cell_words(cell, SIDE, contents), *made))


def placement_aloud(move: LastMove[Game]) -> Iterator[str]:
    """Say where each card of a move now lies."""
    for cell in move.cells:
        if (card := move.after.grid[cell]) is not None:
            yield tr("{card} to {place}", card=card_words(card), place=cell_name(cell))


def scoring_aloud(move: LastMove[Game], *reasons: str) -> Iterator[str]:
    """Name each line that a move made or broke, and then the new score."""
    had = move.points_before
    broken = (line for line in move.after.lines if line.points < had.get(line.line, 0))
    for line in (*move.lines_made, *broken):
        yield headed(spoken_line_name(line.line), _worth(line))
    yield from reasons
    if move.gain:
        yield tr_as("spoken", "Score {score}", score=number(move.after.score))


def _worth(line: LineScore) -> str:
    return hand_and_points(line.hand, line.points)

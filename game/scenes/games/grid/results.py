"""A finished grid, as the results panel shows it."""

from collections.abc import Iterable

from game.rules.scoring import LineScore
from game.scenes.games.grid.words import line_names
from game.ui.results import ResultLine
from game.words.hands import hand_names


def result_lines(lines: Iterable[LineScore]) -> tuple[ResultLine, ...]:
    return tuple(
        ResultLine(line_names(line.line), hand_names(line.hand), line.points, line.line) for line in lines
    )

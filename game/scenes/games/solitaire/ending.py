"""The results of a game of Solitaire."""

from game.rules.solitaire import Solitaire
from game.scenes.games.grid.results import result_lines
from game.ui.results import Measure, Results
from game.words import tr, tr_as

# What the computer expects before the first card: as Review works it out, or else its mean in the benchmark.
PAR = {"classic": 592, "american": 126, "english": 55, "waste": 158, "reserve": 158, "shuffle": 212}


def par_and_high(mode: str, high: int) -> tuple[Measure, Measure]:
    names = tr("High score"), tr_as("short for: High score", "High")
    return Measure((tr("Par"),), PAR[mode]), Measure(names, high)


def solo_results(game: Solitaire, measures: tuple[Measure, ...]) -> Results:
    """Return the results of a game that has no rival."""
    return Results(game.grid, result_lines(game.lines), tr("FINAL SCORE"), game.score, measures)

"""The results of a game of Solitaire, and the rivals that its score is measured against."""

from collections.abc import Iterator

from game.rules.solitaire import Solitaire
from game.scenes.games.grid.results import grid_news
from game.scenes.games.solitaire.averages import COMPUTER_AVERAGES, RIVAL_AVERAGES, next_rival, rival_passed
from game.ui.results import Measure, News, Results
from game.ui.rivals import RIVALS
from game.words import plural, tr, tr_as


def solo_results(game: Solitaire, measures: tuple[Measure, ...], *first: News) -> Results:
    """Return a finished game's results, with any news that comes `first`."""
    news = (*first, *grid_news(game.grid, game.lines, game.table.points))
    return Results(game.grid, (), tr("FINAL SCORE"), game.score, measures, news=news)


def high_score(high: int, score: int) -> tuple[Measure, ...]:
    """Return the high score from before this game, if there was one, to stand beside the score."""
    if score > high:
        names: tuple[str, ...] = (tr("Old best"),)
    else:
        names = tr("High score"), tr_as("short for: High score", "Best")
    return (Measure(names, high),) if high else ()


def standing(mode: str, score: int) -> Iterator[News]:
    """Measure a score against the rivals' averages or, where no rival plays, against the computer's."""
    if mode in COMPUTER_AVERAGES:
        yield _against_the_computer(COMPUTER_AVERAGES[mode], score)
        return
    if passed := rival_passed(mode, score):
        heading = tr("You passed {rival}", rival=RIVALS[passed].name)
        yield News(heading, _average(mode, passed), rival=passed, mood="glum")
    if ahead := next_rival(mode, score):
        yield News(tr("Next: pass {rival}", rival=RIVALS[ahead].name), _average(mode, ahead), rival=ahead)


def _average(mode: str, rival: int) -> str:
    return tr("Scores about {score}", score=RIVAL_AVERAGES[mode][rival])


def _against_the_computer(average: int, score: int) -> News:
    if score > average:
        heading = plural(
            "{count} point above the computer", "{count} points above the computer", score - average
        )
    elif score < average:
        heading = plural(
            "{count} point below the computer", "{count} points below the computer", average - score
        )
    else:
        heading = tr("Level with the computer")
    return News(heading, tr("It averages {score} here", score=average))

"""What the results panel says at the end of a game or a round, and the order in which it says it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from game.cues import TALLY, Cue
from game.rules.cards import Card
from game.ui.motion import NEWS, Beat

if TYPE_CHECKING:
    from game.ui.rivals import Mood

# The keys of its beats.
PANEL, TALLIED, RIBBON, CONFETTI = "panel", "tallied", "ribbon", "record-confetti"
# Each of these is paired with an index, as in (LINE, 3).
LINE, POINTS, ITEM, PART, STAR = "line", "points", "item", "part", "star"

_FLIGHT = 26
_STAMP = 14


class ResultLine(NamedTuple):
    places: tuple[str, ...]  # such as "Column 2", then shorter wordings
    names: tuple[str, ...]  # the names of its hand, longest first
    points: int
    cells: tuple[int, ...] = ()


class News(NamedTuple):
    """Something about a game that was not on screen while it was played."""

    heading: str
    detail: str
    cells: tuple[int, ...] = ()  # the cards that it is about
    rival: int | None = None  # the rival whose face stands beside it
    mood: "Mood" = "calm"


class Measure(NamedTuple):
    """A number to compare the score with, such as the high score."""

    names: tuple[str, ...]  # longest first
    amount: int | None  # None while it is being worked out


class Part(NamedTuple):
    """One round of several."""

    name: str
    score: str
    stars: int


class Results(NamedTuple):
    cards: tuple[Card | None, ...]  # five to a row
    lines: tuple[ResultLine, ...]
    caption: str
    score: int  # any part of it that the lines do not add up to is shown from the start
    measures: tuple[Measure, ...] = ()
    stars: int | None = None  # None where there are none to be won
    parts: tuple[Part, ...] = ()
    ribbon: str = ""
    assisted: bool = False
    news: tuple[News, ...] = ()  # shown if there are no `lines`; the last are left out if room is short


def tallying(results: Results) -> Iterator[Beat]:
    """Bring the panel in, and count its lines or give its news one by one, each a note higher."""
    yield Beat(PANEL, 9)
    for index in range(len(results.news)):
        yield Beat((ITEM, index), 30, TALLY[min(2 * index + 1, len(TALLY) - 1)], next_in=24)
    scoring = [index for index, line in enumerate(results.lines) if line.points]
    gap = 18 if len(scoring) <= 5 else 11
    for index in range(len(results.lines)):
        if index in scoring:
            note = TALLY[(scoring.index(index) + 1) * (len(TALLY) - 1) // len(scoring)]
            yield Beat((LINE, index), 14, note, next_in=0)
            yield Beat((POINTS, index), _FLIGHT, next_in=None if index == scoring[-1] else gap)
        else:
            yield Beat((LINE, index), gap // 3)
    yield Beat(TALLIED, 10)


def judging(results: Results, cue: Cue = Cue.WIN) -> Iterator[Beat]:
    """Stamp the stars, then sound the outcome and show any ribbon. This follows `tallying`."""
    for index, part in enumerate(results.parts):
        yield Beat((PART, index), 4)
        for star in range(part.stars):
            yield Beat((STAR, index, star), _STAMP, Cue.STAR, next_in=6)
    for star in range(results.stars or 0):
        yield Beat((STAR, star), _STAMP + 4, Cue.STAR, next_in=_STAMP)
    yield Beat(NEWS, 0, cue)
    if results.ribbon:
        yield Beat(RIBBON, 12, next_in=0)
        yield Beat(CONFETTI, 110)

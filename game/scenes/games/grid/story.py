"""The beats of a move: the card lands, each line that it made is lit, and the points are counted.

A game tells `landing_beat` and then `scoring_beats` or `closing_beats`, or beats of its own. A line's
chip changes once the card has landed and any beat `(FLIGHT, line)` has begun.
"""

from collections.abc import Iterator

from game.cues import Cue
from game.rules.hands import Hand
from game.scenes.games.grid.position import Game, LastMove
from game.ui.motion import NEWS, Beat
from game.ui.stories import LIGHT, WinSize, line_made, winning

LANDING, SCORE = "landing", "score"

# By how many cells a move has: a card put aside, one placed, two switched.
_LANDINGS = ((10, Cue.RELEASE), (7, Cue.PLACE), (10, Cue.SWITCH))
_SIZES = (
    (Hand.ROYAL_FLUSH, WinSize.TOP),
    (Hand.FOUR_OF_A_KIND, WinSize.LARGE),
    (Hand.THREE_OF_A_KIND, WinSize.SMALL),
    (Hand.PAIR, WinSize.MONEY_BACK),
)


def win_size(move: LastMove[Game]) -> WinSize:
    """Return how much of a show a move earns, which goes by the best hand that it made."""
    best = max((line.hand for line in move.lines_scored if move.gain > 0), default=Hand.NOTHING)
    return next((size for hand, size in _SIZES if best >= hand), WinSize.NONE)


def landing_beat(move: LastMove[Game]) -> Beat:
    return Beat(LANDING, *_LANDINGS[len(move.cells)])


def scoring_beats(move: LastMove[Game], largest: WinSize = WinSize.TOP) -> Iterator[Beat]:
    """Light each line that scored and fly its points to the total, and only then give the news."""
    scored, size = move.lines_scored, min(win_size(move), largest)
    for line in scored:
        yield from line_made(line.line, Cue.FLIP, None if line is scored[-1] else 4)
    if move.gain:
        yield Beat(SCORE, 12, next_in=0 if size else None, counts_from=move.before.score)
    # No show waits for a press, since that press would place a card on a grid that the show hides.
    yield from winning(size, lasts=False) if size else [Beat(NEWS, 0)]


def closing_beats(move: LastMove[Game]) -> Iterator[Beat]:
    """Light the lines of a game's last move. The results count the total, and only a royal gets a show."""
    if move.cells:
        yield from (Beat((LIGHT, line.line), 16, Cue.FLIP, next_in=11) for line in move.lines_scored)
        yield from winning(WinSize.TOP, lasts=False) if win_size(move) is WinSize.TOP else [Beat("pause", 24)]
    yield Beat(SCORE, 0, counts_from=move.before.score)

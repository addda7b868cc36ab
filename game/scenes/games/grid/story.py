"""The beats of a move: the card lands, each line that it made is lit, and the points are counted.

A game tells `landing_beat` and then `scoring_beats` or `closing_beats`, or beats of its own. A line's
chip changes once the card has landed and any beat `(FLIGHT, line)` has begun.
"""

from collections.abc import Iterator, Sequence

from game.cues import TALLY, Cue
from game.rules.hands import Hand
from game.scenes.games.grid.position import Game, LastMove, Scored
from game.ui.motion import NEWS, Beat
from game.ui.stories import WinSize, line_made, winning

LANDING, SCORE, AT_ONCE = "landing", "score", "at-once"

# By how many cells a move has: a card put aside, one placed, two switched.
_LANDINGS = ((10, Cue.RELEASE), (7, Cue.PLACE), (10, Cue.SWITCH))
_COUNTING = {WinSize.SMALL: 18, WinSize.LARGE: 36, WinSize.TOP: 18}  # steps in which the score counts up


def points_size(points: int, score_table: Sequence[int]) -> WinSize:
    """Return how much of a show these points earn, by the hands that score as much."""
    if points >= score_table[Hand.FOUR_OF_A_KIND]:
        return WinSize.LARGE
    if points >= min(score_table[Hand.THREE_OF_A_KIND], score_table[Hand.FLUSH]):
        return WinSize.SMALL
    return WinSize.MONEY_BACK if points > 0 else WinSize.NONE


def win_size(move: LastMove[Scored]) -> WinSize:
    """Return how much of a show a move earns: it goes by the points, but a royal flush has its own."""
    if move.gain <= 0 or not move.lines_scored:
        return WinSize.NONE
    if move.lines_scored[0].hand is Hand.ROYAL_FLUSH:
        return WinSize.TOP
    return max(points_size(move.gain, move.after.points), WinSize.SMALL if at_once(move) else WinSize.NONE)


def at_once(move: LastMove[Game]) -> int:
    """Return how many lines a move scored together, or 0 if that was not several, or gained nothing."""
    count = len(move.lines_scored)
    return count if count > 1 and move.gain > 0 else 0


def landing_beat(move: LastMove[Game]) -> Beat:
    return Beat(LANDING, *_LANDINGS[len(move.cells)])


def scoring_beats(move: LastMove[Scored], largest: WinSize = WinSize.TOP) -> Iterator[Beat]:
    """Light each line that scored and fly its points to the total, and only then give the news."""
    size = min(win_size(move), largest)
    yield from _counting(move, size)
    # No celebration waits for a press, since that press would place a card on a hidden grid.
    yield from winning(size, lasts=False) if size else [Beat(NEWS, 0)]


def closing_beats(move: LastMove[Scored]) -> Iterator[Beat]:
    """Count a game's last move as any other, and pause. The news is left to the results."""
    if move.cells:
        size = win_size(move)
        yield from _counting(move, size)
        yield from (beat for beat in winning(size, lasts=False) if beat.key != NEWS)
        yield Beat("pause", 70 if size is WinSize.LARGE else 56 if at_once(move) else 36)


def _counting(move: LastMove[Game], size: WinSize) -> Iterator[Beat]:
    """Light the lines, the least first and each a note higher, and count the score up."""
    scored, several = move.lines_scored[::-1], at_once(move)
    for order, line in enumerate(scored):
        cue = TALLY[min(2 * order + 1, len(TALLY) - 1)] if several else Cue.FLIP
        yield from line_made(line.line, cue, None if line is scored[-1] else 6)
    if several and size is not WinSize.TOP:
        yield Beat(AT_ONCE, 54, Cue.STAR, next_in=0)
    if move.gain:
        yield Beat(SCORE, _COUNTING.get(size, 10), next_in=0 if size else None, counts_from=move.before.score)

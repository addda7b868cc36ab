"""What happens, and in what order, when the cards are turned up and when they are moved."""

from collections.abc import Iterator

from game.cues import TALLY, Cue
from game.rules.attack import COLUMN_COUNT, POINTS, Move, Round, row_hands
from game.rules.hands import Hand
from game.ui.motion import Beat
from game.ui.stories import WinSize, line_made, turning, winning

# The keys of beats.
MOVE, LANDED, TOTAL, FINISH, SIGNED = "move", "landed", "total", "finish", "signed"


def gains(before: Round, after: Round) -> dict[int, int]:
    """Return the rows that have got better, and by how many points."""
    pairs = enumerate(zip(row_hands(before.grid), row_hands(after.grid), strict=True))
    return {row: POINTS[new] - POINTS[old] for row, (old, new) in pairs if new > old}


def turning_up() -> Iterator[Beat]:
    """Turn the columns up quickly and to one sound, since the clock is running."""
    for column, beat in enumerate(turning(range(COLUMN_COUNT))):
        yield beat._replace(cue=None if column else Cue.START, next_in=beat.next_in and 1.5)
    yield Beat(LANDED, 0)


def taking_back() -> Iterator[Beat]:
    yield Beat(MOVE, 9, Cue.UNDO, next_in=6)
    yield Beat(LANDED, 0)


def moving(move: Move, before: Round, after: Round, *, cheer: bool = True) -> Iterator[Beat]:
    """List a move's beats: the cards land, the badges change, and a row's gain flies to the total."""
    yield Beat(MOVE, 9, Cue.SWITCH if move[0] == "switch" else Cue.SLIDE, next_in=6)
    yield Beat(LANDED, 0)
    better, hands = list(gains(before, after)), row_hands(after.grid)
    best = max((hands[row] for row in better), default=Hand.NOTHING)
    cheered = cheer and best >= Hand.THREE_OF_A_KIND
    if cheered:  # a royal flush waits for the round's end to darken the felt
        yield from winning(WinSize.LARGE if best >= Hand.FOUR_OF_A_KIND else WinSize.SMALL)
    for row in better:
        note = None if cheered else TALLY[min(hands[row], len(TALLY) - 1)]
        yield from line_made(row, note, next_in=None if row == better[-1] else 0)
    yield Beat(TOTAL, 8, counts_from=before.score)

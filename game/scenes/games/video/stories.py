"""What happens, and in what order, when cards are dealt and drawn."""

from collections.abc import Iterator, Sequence

from game.cues import Cue
from game.rules.video import HAND_SIZE, VideoHand
from game.ui.motion import COUNT_UP, NEWS, Beat
from game.ui.stories import TURN, WinSize, turning, winning

CASH, GOAL = "cash", "goal"

_TOP_PAY, _LARGE_PAY = 200, 7  # times the bet
_LONG_COUNT = 60  # steps
_RIPPLE = 1.5  # steps from one card's turning to the next's, when there is no suspense


def best_of(hand: VideoHand) -> VideoHand:
    return max(hand.each, key=lambda single: single.pay)


def win_size(hand: VideoHand) -> WinSize:
    """Return how much to celebrate. Hands that together bring back no more than they cost are no win."""
    best = best_of(hand).pay // hand.stake
    if hand.pay <= hand.wager:
        return WinSize.MONEY_BACK if best else WinSize.NONE
    if best < _LARGE_PAY:
        return WinSize.SMALL
    return WinSize.TOP if best >= min(_TOP_PAY, hand.table.lines[0].pay) else WinSize.LARGE


def deal(hand: VideoHand) -> Iterator[Beat]:
    yield Beat("dealing", 0, Cue.DEAL)
    last = HAND_SIZE - 1
    if hand.hangs_on(last):
        yield from _turns(hand)
    else:
        yield from (
            Beat((TURN, place), next_in=_RIPPLE if place < last else None) for place in range(HAND_SIZE)
        )
    yield Beat(NEWS, 0, Cue.HINT if hand.win else None)


def draw(hand: VideoHand, cash_before: int, *, broke: bool, reaches_goal: bool) -> Iterator[Beat]:
    first, *others = hand.each
    yield from _turns(first)
    for number, other in enumerate(others):
        yield from _quick_turns(other, number)
    size = win_size(hand)
    yield from [Beat(NEWS, 0, Cue.BROKE)] if broke else winning(size)
    yield Beat(CASH, _LONG_COUNT if size >= WinSize.LARGE else COUNT_UP, counts_from=cash_before)
    if reaches_goal and size is not WinSize.TOP:
        yield Beat(GOAL, 110, Cue.STAR)


def _new_positions(hand: VideoHand) -> Sequence[int]:
    """Return the positions of the cards that were just dealt or drawn."""
    return [position for position in range(HAND_SIZE) if not (hand.drawn and position in hand.held)]


def _turns(hand: VideoHand) -> Iterator[Beat]:
    new = _new_positions(hand)
    return turning(new, suspense=bool(new) and hand.hangs_on(new[-1]))


def _quick_turns(hand: VideoHand, number: int) -> Iterator[Beat]:
    new = _new_positions(hand)
    for position in new:
        key, last = (TURN, number, position), position == new[-1]
        if last and hand.hangs_on(position):
            yield Beat(("wait", number), 12)
        yield Beat(key, 7, Cue.FLIP if last else None, None if last else _RIPPLE)

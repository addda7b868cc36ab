"""The beats that the games share. Their drawing is in other modules, which are loaded when first needed."""

from collections.abc import Hashable, Iterator, Sequence
from enum import IntEnum

from game.cues import Cue
from game.ui.motion import NEWS, Beat, Motion, arc, portion

# The keys of beats. Those of one card or line are pairs, such as (TURN, 3).
TURN, LIGHT, FLIGHT = "turn", "light", "flight"
SUSPENSE, TICK, HOP, WAVE, FLASH = "suspense", "tick", "hop", "wave", "flash"
COINS, TOP_HAND = "coins", "top-hand"


class WinSize(IntEnum):
    NONE = 0
    MONEY_BACK = 1
    SMALL = 2
    LARGE = 3
    TOP = 4

    @property
    def cue(self) -> Cue:
        return (Cue.LOSE, Cue.PUSH, Cue.WIN, Cue.BIG_WIN, Cue.JACKPOT)[self]


def turning(places: Sequence[Hashable], *, suspense: bool = False) -> Iterator[Beat]:
    """List the beats of cards that turn over in order. With suspense, the last waits for the others."""
    for order, place in enumerate(places, 1 - len(places)):  # 0 for the last card
        if suspense and not order:
            yield Beat(SUSPENSE, 30, Cue.TICK)
        waited_for = order >= -suspense
        yield Beat((TURN, place), 14 if suspense and not order else 9, Cue.FLIP, None if waited_for else 4)


def line_made(line: Hashable, cue: Cue | None = None, next_in: float | None = None) -> Iterator[Beat]:
    """List the beats in which a light runs along a line, and its points fly to the total."""
    yield Beat((LIGHT, line), 16, cue, next_in=7)
    yield Beat((FLIGHT, line), 22, next_in=next_in)


def winning(size: WinSize, *, lasts: bool = True) -> Iterator[Beat]:
    """List the beats of a win: its banner and sound, then a celebration that suits its size.

    A beat that is added after these begins as the cards first rise.
    """
    yield Beat(NEWS, 0, size.cue)
    if size is WinSize.MONEY_BACK:
        yield Beat(TICK, 30, next_in=0)
    elif size is WinSize.SMALL:
        yield Beat(HOP, 20, next_in=0)
    elif size is WinSize.LARGE:
        yield Beat(WAVE, 64, next_in=0)
        yield Beat(FLASH, 96, next_in=6)
        yield Beat(COINS, 90, Cue.COINS, next_in=0)
    elif size is WinSize.TOP:
        yield Beat(TOP_HAND, 170, next_in=50 if lasts else None, lasts=lasts)


def hop_height(motion: Motion, order: int, count: int = 5) -> int:
    """Return how high the `order`th of a winning hand's `count` cards has hopped. The first is 0."""
    hop, start = motion.progress(HOP), 0.5 * order / count
    wave = portion(2 * motion.progress(WAVE) % 1, start, start + 0.5)
    return arc(portion(hop, 0, 0.65), 6) + arc(portion(hop, 0.65, 1), 2) + arc(wave, 8)

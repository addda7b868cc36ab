"""Targets, and how the focus moves among them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect


class Target(NamedTuple):
    """Something that can be chosen. The order of a scene's targets is the order of the wheel."""

    id: str
    rect: Rect
    choose: Callable[[], None]
    verb: str = "Choose"  # for the prompt
    weighty: bool = False  # a hasty second press of the same button must not choose it


def in_turn(targets: Sequence[Target], focus: Target, direction: int) -> Target:
    return targets[(targets.index(focus) + direction) % len(targets)]


def _apart(start: int, end: int, other_start: int, other_end: int) -> int:
    """The distance between two spans; negative where they overlap."""
    return max(other_start - end, start - other_end)


def toward(targets: Sequence[Target], focus: Target, direction: tuple[int, int]) -> Target:
    """The nearest target that way. Past the edge, the focus comes round from the other side."""
    here = focus.rect

    def offsets(target: Target) -> tuple[int, int, int]:
        there = target.rect
        x_gap = _apart(here.left, here.right, there.left, there.right)
        y_gap = _apart(here.top, here.bottom, there.top, there.bottom)
        x_shift, y_shift = there.centerx - here.centerx, there.centery - here.centery
        gap, aside, shift, drift = (x_gap, y_gap, x_shift, y_shift)
        if direction[1]:
            gap, aside, shift, drift = (y_gap, x_gap, y_shift, x_shift)
        ahead = 0 if gap < 0 else (gap + 1) * (1 if shift * sum(direction) > 0 else -1)
        return ahead, 0 if aside < 0 else aside + 8, abs(drift)

    measured = [(offsets(target), target) for target in targets]
    candidates = [entry for entry in measured if entry[0][0] > 0]
    in_line = [entry for entry in measured if entry[0][0] < 0 and not entry[0][1]]
    if not candidates:
        candidates = in_line or [entry for entry in measured if entry[0][0] < 0]
    if not candidates:
        return focus
    return min(candidates, key=lambda entry: (entry[0][0] + 3 * entry[0][1], entry[0][2]))[1]

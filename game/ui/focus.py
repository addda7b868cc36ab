"""Targets, and how the focus moves among them."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from msgspec import Struct
from pygame import Rect

_Choice = TypeVar("_Choice")


class Look(Enum):
    """What a target looks like, and so which mark of the focus stands out on it."""

    PLAIN = auto()
    GOLD = auto()
    CARD = auto()


class Target(NamedTuple):
    """Something that can be chosen. The order of a scene's targets is the order of the wheel."""

    id: str
    rect: Rect
    choose: Callable[[], None]
    label: str  # what it is, in words: "Queen of hearts, held"
    verb: str = ""  # what choosing it does, if the label does not say
    guarded: bool = False  # a bounce or a double press of a button must not choose it
    look: Look = Look.PLAIN
    steps: bool = False  # choosing it again and again is normal, as with the volume
    part_of: Rect | None = None  # the button of several parts that it lies in

    @property
    def prompt(self) -> str:
        return self.verb or self.label

    @property
    def takes_quick_clicks(self) -> bool:
        return self.steps or not self.guarded


def main_button(rect: Rect, choose: Callable[[], None], label: str) -> Target:
    """Return the target of a screen's gold button, which the Go action also chooses."""
    return Target("go", rect, choose, label, guarded=True, look=Look.GOLD)


def in_turn(choices: Iterable[_Choice], current: _Choice, direction: int) -> _Choice:
    """Return the choice after (1) or before (-1) the current one, wrapping round at the ends."""
    order = list(choices)
    return order[(order.index(current) + direction) % len(order)]


def _apart(start: int, end: int, other_start: int, other_end: int) -> int:
    """Return the gap between two spans, which is negative if they overlap."""
    return max(other_start - end, start - other_end)


class _Bearing(Struct, frozen=True):
    """Where a target lies, as seen from the focus when facing in one direction."""

    ahead: int  # negative for behind, and 0 for alongside
    aside: int  # 0 where the two overlap as seen from this direction
    drift: int  # between their centres, sideways
    target: Target


def _bearing(here: Rect, target: Target, direction: tuple[int, int]) -> _Bearing:
    there = target.rect
    across = _apart(here.left, here.right, there.left, there.right), there.centerx - here.centerx
    down = _apart(here.top, here.bottom, there.top, there.bottom), there.centery - here.centery
    (gap, shift), (aside, drift) = (down, across) if direction[1] else (across, down)
    ahead = 0 if gap < 0 else (gap + 1) * (1 if shift * sum(direction) > 0 else -1)
    return _Bearing(ahead, 0 if aside < 0 else aside + 8, abs(drift), target)


def _linked(targets: Sequence[Target], focus: Target, other: Target) -> bool:
    """Return whether moves along rows and columns of same-sized targets lead from `focus` to `other`."""
    centres = {target.rect.center for target in targets if target.rect.size == focus.rect.size}
    columns, rows = {focus.rect.centerx}, {focus.rect.centery}
    while met := {(x, y) for x, y in centres if x in columns or y in rows}:
        if other.rect.center in met:
            return True
        centres -= met
        columns, rows = {x for x, _ in met}, {y for _, y in met}
    return False


def toward(targets: Sequence[Target], focus: Target, direction: tuple[int, int]) -> Target:
    """Return the nearest target in a direction. Past the edge, the focus wraps round to the other side."""
    bearings = [_bearing(focus.rect, target, direction) for target in targets]
    behind = [bearing for bearing in bearings if bearing.ahead < 0]
    ahead = [bearing for bearing in bearings if bearing.ahead > 0]
    candidates = ahead or [bearing for bearing in behind if not bearing.aside] or behind
    if not candidates:
        return focus
    nearest = min(candidates, key=lambda bearing: (bearing.ahead + 3 * bearing.aside, bearing.drift))
    # Keep to the row or column over a gap, unless that would leave the nearer target out of reach.
    straight = [b for b in ahead if not b.drift and b.target.rect.size == focus.rect.size]
    if straight and nearest.drift and _linked(targets, focus, nearest.target):
        return min(straight, key=lambda bearing: bearing.ahead).target
    return nearest.target

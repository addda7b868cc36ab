"""Cutting rectangles up."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import TypeVar

from pygame import Rect

from game.ui.theme import THUMB, UNIT
from game.words import EAST_ASIAN, ENGLISH, current_language

REST = 0  # in a list of sizes: an equal share of what the others leave

_Detail = TypeVar("_Detail", bound=Hashable)
_Layout = TypeVar("_Layout")


def remembered(arrange: Callable[[Rect, _Detail], _Layout]) -> Callable[[Rect, _Detail], _Layout]:
    """Cache a layout function, whose Rect argument cannot be hashed. Do not change what it returns."""
    by_place = lru_cache(maxsize=8)(lambda place, detail, _language: arrange(Rect(place), detail))
    return lambda body, detail: by_place(tuple(body), detail, current_language())


def tightest_row() -> int:
    """Return the least pitch of rows of small text. Chinese and Japanese glyphs are taller than capitals."""
    return 10 if current_language() in EAST_ASIAN else 9


def for_thumb(room: Rect, usual: int) -> int:
    """Return the height of a target: the usual one, or a thumb's where `room` is an upright phone's."""
    return max(usual, THUMB) if room.height >= max(440, 1.45 * room.width) else usual


def headroom() -> int:
    """Return the room to leave above a caption in capitals, for accents."""
    return 0 if current_language() == ENGLISH else 2


def _spans(start: int, length: int, sizes: Sequence[int], gap: int) -> list[tuple[int, int]]:
    shares = sizes.count(REST)
    spare = length - sum(sizes) - gap * (len(sizes) - 1)
    spans = []
    for size in sizes:
        if size == REST:
            size = spare // shares
            spare, shares = spare - size, shares - 1
        spans.append((start, size))
        start += size + gap
    return spans


def rows(rect: Rect, *heights: int, gap: int = UNIT) -> list[Rect]:
    return [Rect(rect.x, y, rect.width, height) for y, height in _spans(rect.y, rect.height, heights, gap)]


def columns(rect: Rect, *widths: int, gap: int = UNIT) -> list[Rect]:
    return [Rect(x, rect.y, width, rect.height) for x, width in _spans(rect.x, rect.width, widths, gap)]


def centered(within: Rect, width: int, height: int) -> Rect:
    """Return a rectangle of at most this size, in the middle of `within`."""
    width, height = min(width, within.width), min(height, within.height)
    return Rect(
        within.x + (within.width - width) // 2, within.y + (within.height - height) // 2, width, height
    )


def inset(rect: Rect, across: int, down: int | None = None) -> Rect:
    return rect.inflate(-2 * across, -2 * (across if down is None else down))


def span(count: int, size: int, gap: int) -> int:
    """Return the length of `count` things of one size in a row, with gaps between them."""
    return count * size + (count - 1) * gap


def grid(origin: tuple[int, int], shape: tuple[int, int], size: tuple[int, int], gap: int) -> list[Rect]:
    """Return the cells of a grid, row by row. `shape` is how many there are across and down."""
    return [
        Rect(origin[0] + column * (size[0] + gap), origin[1] + row * (size[1] + gap), *size)
        for row in range(shape[1])
        for column in range(shape[0])
    ]


def clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(value, highest))


def grid_size(shape: tuple[int, int], size: tuple[int, int], gap: int) -> tuple[int, int]:
    return span(shape[0], size[0], gap), span(shape[1], size[1], gap)


def centered_grid(within: Rect, shape: tuple[int, int], size: tuple[int, int], gap: int) -> list[Rect]:
    return grid(centered(within, *grid_size(shape, size, gap)).topleft, shape, size, gap)


def padded_columns(rect: Rect, needs: Sequence[int], gap: int = UNIT) -> list[Rect]:
    """Return columns that each get the width that they need, and an equal share of what is left."""
    share = (rect.width - sum(needs) - gap * (len(needs) - 1)) // len(needs)
    return columns(rect, REST, *(need + share for need in needs[1:]), gap=gap)

"""Making text fit a width: by choosing a wording, cutting it short, or breaking it into lines."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from game.ui.font import SMALL, Font


def fitting(choices: Sequence[str], width: int, font: Font = SMALL) -> str:
    """Return the first wording that fits, or else the last."""
    return next((words for words in choices if font.width(words) <= width), choices[-1])


def shortened(words: str, width: int, font: Font = SMALL) -> str:
    """Cut text to fit, ending it with an ellipsis. Text that a player wrote may be of any length."""
    if font.width(words) <= width:
        return words
    words = words[:width]
    while words and font.width(words + "…") > width:
        words = words[:-1]
    return words + "…"


def wrapped(words: str, width: int) -> list[str]:
    """Break text into lines at its spaces. A word that is wider than a line is cut short."""
    pieces = [shortened(word, width) for word in words.split()]
    return _joined(pieces, _line_starts(list(map(SMALL.width, pieces)), width))


def balanced(words: str, width: int) -> list[str]:
    """Break text into as few lines as `wrapped` does, but of even length, so that no word is left alone."""
    pieces = [shortened(word, width) for word in words.split()]
    sizes = list(map(SMALL.width, pieces))
    starts = _line_starts(sizes, width)
    if len(starts) > 1:
        narrowest = bisect_left(
            range(width),
            True,
            key=lambda each: len(_line_starts(sizes, each)) == len(starts),
            lo=min(width, max(sizes)),
        )
        starts = _line_starts(sizes, narrowest)
    return _joined(pieces, starts)


def _line_starts(sizes: Sequence[int], width: int) -> list[int]:
    """Return the index of each line's first word, given the words' widths."""
    space = SMALL.width("a a") - 2 * SMALL.width("a")
    starts, used = [], width
    for index, size in enumerate(sizes):
        used += space + size
        if used > width:
            starts.append(index)
            used = size
    return starts


def _joined(pieces: Sequence[str], starts: Sequence[int]) -> list[str]:
    return [" ".join(pieces[start:end]) for start, end in pairwise([*starts, len(pieces)])]

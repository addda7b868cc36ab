"""Making text fit a width: by choosing a wording, cutting it short, or breaking it into lines."""

from bisect import bisect_left
from collections.abc import Sequence

from game.ui.font import SMALL, Font


def fitting(choices: Sequence[str], width: int, font: Font = SMALL) -> str:
    """The first wording that fits, or else the last."""
    return next((words for words in choices if font.width(words) <= width), choices[-1])


def shortened(words: str, width: int, font: Font = SMALL) -> str:
    """For text that the player wrote, which may be any length."""
    if font.width(words) <= width:
        return words
    words = words[:width]
    while words and font.width(words + "…") > width:
        words = words[:-1]
    return words + "…"


def wrapped(words: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and SMALL.width(f"{lines[-1]} {word}") <= width:
            lines[-1] += " " + word
        else:
            lines.append(shortened(word, width))
    return lines


def balanced(words: str, width: int) -> list[str]:
    """As few lines as `wrapped` makes, but evened out, so that the last is not a lone word."""
    lines = wrapped(words, width)
    if len(lines) < 2:
        return lines
    widths = range(min(width, max(map(SMALL.width, words.split()))), width + 1)
    narrowest = bisect_left(widths, True, key=lambda each: len(wrapped(words, each)) == len(lines))
    return wrapped(words, widths[narrowest])

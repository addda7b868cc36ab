"""Making text fit a width: by choosing a wording, cutting it short, or breaking it into lines."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.ui.font import EAST_ASIAN_RANGES, SMALL, Font

# Chinese and Japanese break between any two characters, but not after an opening mark, before a closing mark
# or a small kana, within a word in katakana, or between a figure and what it counts.
# Other text breaks at its spaces, unless they are no-break.
_EAST_ASIAN = "".join(f"{first}-{last}" for first, last in EAST_ASIAN_RANGES)
_OPENING = "“‘《〈「『（【("  # noqa: RUF001
_CLOSING = "”’》〉」』）】)。、，．！？：；…・ー々〜％ぁぃぅぇぉっゃゅょァィゥェォッャュョ"  # noqa: RUF001
_KATAKANA = "[ァ-ヺー]"
_FIGURE = f"[^ {_EAST_ASIAN}]*[0-9](?![{_OPENING}])"
_WORD = f"[{_OPENING}]*(?:(?:{_FIGURE})?(?:{_KATAKANA}+|[{_EAST_ASIAN}])|[^ {_EAST_ASIAN}]+)[{_CLOSING}]* ?"
# Where a word that is wider than a line may break.
_LAST_RESORT = f"(?:(?<=-)|(?<={_KATAKANA}{{3}})|(?<=[0-9])(?=[{_EAST_ASIAN}]))(?![ {_CLOSING}])"
_CLAUSE_END = "(?<=[。、，！？：；])(?![”」』）])"  # noqa: RUF001


class Part(str):
    """A shorter wording, or one line of a paragraph. Speech reads the `whole` in its place."""

    whole: str

    @classmethod
    def of(cls, whole: str, words: str) -> str:
        if words == whole:
            return whole
        part = cls(words)
        part.whole = in_whole(whole)
        return part


def in_whole(words: str) -> str:
    return words.whole if isinstance(words, Part) else words


def fitting(choices: Sequence[str], width: int, font: Font = SMALL) -> str:
    """Return the first wording that fits, or else the last."""
    return Part.of(choices[0], next((words for words in choices if font.width(words) <= width), choices[-1]))


def shortened(words: str, width: int, font: Font = SMALL) -> str:
    """Cut text to fit, ending it with an ellipsis. Text that a player wrote may be of any length."""
    if font.width(words) <= width:
        return words
    start = words[:width]
    while start and font.width(start + "…") > width:
        start = start[:-1]
    return Part.of(words, start + "…")


def wrapped(words: str, width: int) -> list[str]:
    """Break text into lines. A word that is wider than a line is cut short."""
    pieces = list(_pieces(words, width))
    return _joined(words, pieces, _line_starts(_sizes(pieces), width))


def balanced(words: str, width: int) -> list[str]:
    """Break text into as few lines as `wrapped` does, but of even length, so that no word is left alone."""
    pieces = list(_pieces(words, width))
    sizes = _sizes(pieces)
    starts = _line_starts(sizes, width)
    if len(starts) > 1:
        narrowest = bisect_left(
            range(width),
            True,
            key=lambda each: len(_line_starts(sizes, each)) == len(starts),
            lo=min(width, max(alone for alone, _ in sizes)),
        )
        starts = _line_starts(sizes, narrowest)
        # With no spaces, a break between clauses splits no word.
        if _may_be_east_asian(words) and re.search(_CLAUSE_END, words):
            clauses = [clause for clause in re.split(_CLAUSE_END, words) if clause]
            by_clause = _line_starts(clause_sizes := _sizes(clauses), width)
            if len(by_clause) == len(starts) and max(alone for alone, _ in clause_sizes) <= width:
                return _joined(words, clauses, by_clause)
    return _joined(words, pieces, starts)


def _may_be_east_asian(words: str) -> bool:
    """The patterns for such text are slow to compile, so other text does without them."""
    return max(words, default="") >= EAST_ASIAN_RANGES[0][0]


def _pieces(words: str, width: int) -> Iterator[str]:
    """List the pieces that a line may end after, each with any space that follows it."""
    pieces = re.findall(_WORD if _may_be_east_asian(words) else "[^ ]+ ?", re.sub("[ \t\r\n]+", " ", words))
    for piece in pieces:
        if SMALL.width(piece.rstrip(" ")) <= width:
            yield piece
            continue
        for part in filter(None, re.split(_LAST_RESORT, piece)):
            word = part.rstrip(" ")
            yield shortened(word, width) + part[len(word) :]


def _sizes(pieces: Sequence[str]) -> list[tuple[int, int]]:
    """Return each piece's width at the end of a line, and the room that it takes before another piece."""
    return [(SMALL.width(piece.rstrip(" ")), SMALL.width(piece) + 1) for piece in pieces]


def _line_starts(sizes: Sequence[tuple[int, int]], width: int) -> list[int]:
    """Return the index of each line's first piece."""
    starts, used = [], width + 1
    for index, (alone, followed) in enumerate(sizes):
        if used + alone > width:
            starts.append(index)
            used = 0
        used += followed
    return starts


def _joined(whole: str, pieces: Sequence[str], starts: Sequence[int]) -> list[str]:
    lines = ("".join(pieces[start:end]).rstrip(" ") for start, end in pairwise([*starts, len(pieces)]))
    return [Part.of(whole, line) for line in lines]

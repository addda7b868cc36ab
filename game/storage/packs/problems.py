"""Wording what is wrong with a deck or a sound set, in lines short enough for a small screen."""

from collections.abc import Container, Sequence

from game.text import printable

SUMMARY_WIDTH = 44
DECK_KIND = "Deck"
SOUNDS_KIND = "Sound set"
RENAME_CARDS = "Rename its cards like As.png and Kh.png"
_NAME_WIDTH = 12


class Footnote(str):
    """A problem too long for a notice, which only Settings shows."""


def shown(name: str, width: int = 28) -> str:
    """A file's or folder's name, printable and cut in the middle if it is long."""
    plain = printable(name)
    if len(plain) <= width:
        return plain
    tail = (width - 2) // 2
    return f"{plain[: width - 2 - tail]}..{plain[-tail:]}"


def subject_of(kind: str, name: str) -> str:
    return f"{kind} {shown(name, _NAME_WIDTH)}"


def not_found(kind: str, name: str) -> str:
    return f"{kind} {shown(name, 20)} not found: using ours"


def summarise(kind: str, name: str, needed: Sequence[str], present: Container[str]) -> list[str]:
    """One short line about what is lacking, and a second with the whole list if the first has no room."""
    subject = subject_of(kind, name)
    lacking = [key for key in needed if key not in present]
    if not lacking:
        return []
    if len(lacking) == len(needed):
        return [f"{subject} has no usable files"]
    everything = " ".join(lacking)
    for line in (f"{subject} lacks {everything}: using ours", f"{subject} lacks {everything}"):
        if len(line) <= SUMMARY_WIDTH:
            return [line]
    if len(lacking) == 1:
        return [line]
    for count in range(len(lacking) - 1, 0, -1):
        line = f"{subject} lacks {' '.join(lacking[:count])} and {len(lacking) - count} more"
        if len(line) <= SUMMARY_WIDTH:
            break
    return [line, Footnote(f"Using ours for {everything}")]

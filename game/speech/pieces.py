"""The frame on show as pieces to read aloud. Since they come from what is drawn, hidden cards stay hidden."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.scenes.shell.screen import Screen
from game.ui.captions import Caption, Heard, Label
from game.ui.fitting import in_whole
from game.words.lists import listed

_LINE_SLACK = 2  # pixels by which the middles of two strings on one line may differ
_UNDER = 14  # pixels from a caption down to its figure, at most


class Piece(NamedTuple):
    words: str
    heard: Heard
    target: str  # the id of the target that it is drawn on, if any


def pieces_of(screen: Screen) -> list[Piece]:
    """List what the screen's body shows, in the order in which it was drawn."""
    labels, body = screen.context.painter.labels, screen.frame.body
    captions = [label for label in labels if isinstance(label, Caption)]
    spoken_for = [caption.rect for caption in captions if caption.text]

    def placed(label: Label) -> Piece:
        middle = label.rect.center
        target = screen.focus.at(middle)
        marks = (mark for mark in captions if not mark.text and mark.rect.collidepoint(middle))
        around = (mark.heard for mark in marks if not target or target.rect.contains(mark.rect))
        usually = Heard.ON_REQUEST if target else screen.text_is_heard
        heard = label.heard if isinstance(label, Caption) else next(around, usually)
        return Piece(in_whole(label.text), heard, target.id if target else "")

    def counts(label: Label) -> bool:
        if isinstance(label, Caption):
            return bool(label.text)
        middle = Rect(label.rect.center, (1, 1))
        return body.contains(middle) and middle.collidelist(spoken_for) < 0

    pieces: list[Piece] = []
    for group in _groups([label for label in labels if counts(label)]):
        parts = [placed(label) for label in group]
        for target in dict.fromkeys(part.target for part in parts):
            own = [part for part in parts if part.target == target]
            piece = own[0]._replace(words=listed(dict.fromkeys(part.words for part in own)))
            # Every line of a wrapped paragraph carries the whole text, so only the first is kept.
            if not (pieces and pieces[-1].words.endswith(piece.words) and pieces[-1].target == target):
                pieces.append(piece)
    return [piece for piece in pieces if any(mark.isalnum() or mark in "★☆" for mark in piece.words)]


def _groups(labels: Sequence[Label]) -> Iterator[list[Label]]:
    """Join the strings of one line, from the left, and a figure to the words above it."""
    group: list[Label] = []
    for label in labels:
        if group and _continues(group[-1], label):
            beside = _on_one_line(group[-1], label)
            group = sorted([*group, label], key=lambda each: each.rect.x) if beside else [*group, label]
        else:
            yield from [group] if group else []
            group = [label]
    yield from [group] if group else []


def _on_one_line(first: Label, second: Label) -> bool:
    return abs(first.rect.centery - second.rect.centery) <= _LINE_SLACK


def _continues(last: Label, label: Label) -> bool:
    if isinstance(last, Caption) or isinstance(label, Caption):
        return False
    is_figure, after_words = not any(map(str.isalpha, label.text)), any(map(str.isalpha, last.text))
    under = (
        0 <= label.rect.top - last.rect.bottom <= _UNDER and abs(label.rect.centerx - last.rect.centerx) <= 2
    )
    return _on_one_line(last, label) or (under and is_figure and after_words)

"""How a game answers a position that is typed on the command line."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from game.rules.cards import Card, card_name


class Question(NamedTuple):
    mode: str
    words: list[str]
    data_dir: Path
    flags: Mapping[str, int]


class Answer(NamedTuple):
    data: dict[str, object]
    text: str


class Advisor(NamedTuple):
    position: str  # what to type
    answer: Callable[[Question], Answer]  # raises RuleError
    modes: Sequence[str] = ()  # the modes that it answers for, if not all
    flags: Collection[str] = ()  # the game's flags that it accepts


def card_list(cards: Iterable[Card | None]) -> list[str | None]:
    return [None if card is None else card_name(card) for card in cards]


def spaced(faces: Iterable[str]) -> str:
    return "".join(f"{face:>6}" for face in faces)

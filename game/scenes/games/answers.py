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
    modes: Sequence[str] = ()  # if it does not cover all the game's
    flags: Collection[str] = ()  # those of the game's that it heeds


def card_list(cards: Iterable[Card | None]) -> list[str | None]:
    return [None if card is None else card_name(card) for card in cards]


def spaced(faces: Iterable[str]) -> str:
    return "".join(f"{face:>6}" for face in faces)

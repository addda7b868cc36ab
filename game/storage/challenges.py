"""The rooms and challenges in assets/circuit.json, which `python -m build.circuit` makes."""

from functools import cache

import msgspec

from game.resources import ASSETS
from game.rules.circuit.challenge import Challenge

FILE = ASSETS / "circuit.json"


class Room(msgspec.Struct, frozen=True):
    """Its words, and those of its challenges, are English until they pass through `tr_asset`."""

    name: str
    short_name: str
    idea: str
    challenges: tuple[Challenge, ...]


@cache
def rooms() -> dict[int, Room]:
    return dict(enumerate(msgspec.json.decode(FILE.read_bytes(), type=list[Room]), 1))


@cache
def challenges() -> dict[int, Challenge]:
    return {challenge.number: challenge for room in rooms().values() for challenge in room.challenges}

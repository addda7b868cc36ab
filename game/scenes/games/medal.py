"""How a game describes a medal."""

from collections.abc import Callable

from msgspec import Struct

from game.storage.profile import Profile
from game.words import Phrase


class Medal(Struct, frozen=True):
    key: str  # in the save and in the sheet of pictures
    title: Phrase
    asks: Phrase
    goal: int  # never to be raised after a release, which would take the medal back
    # What the records prove of unassisted play just now. It is asked at each save, and the most is kept.
    reached: Callable[[Profile], int]
    standing: Callable[[int, int], str] | None = None  # words progress and goal, if it is won by degrees

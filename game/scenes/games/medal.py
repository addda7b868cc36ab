"""How a game describes a medal."""

from collections.abc import Callable

from msgspec import Struct

from game.storage.profile import Profile
from game.words import Phrase


class Medal(Struct, frozen=True):
    key: str  # its name in the save and in the sheet of pictures
    title: Phrase
    asks: Phrase
    goal: int  # never to be raised after a release, which would take the medal back
    # Reads the progress of unassisted play from the records. Called at each save; the highest is kept.
    reached: Callable[[Profile], int]
    standing: Callable[[int, int], str] | None = None  # puts progress and goal into words, if it has degrees

"""Where a challenge belongs: what is kept of it, and where the player goes from it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.rules.circuit import CHALLENGE_NUMBERS, ROOM_NUMBERS, next_challenge, room_of
from game.rules.circuit.challenge import Challenge, Try
from game.scenes.shell.context import Context
from game.storage.challenges import challenges, rooms
from game.storage.circuit import CircuitRecord, Standing
from game.ui.rivals import RIVALS


class Link(NamedTuple):
    label: str
    go: Callable[[], None]


class News(NamedTuple):
    """What a finished try has won, beyond its stars."""

    ribbon: str = ""
    banner: str = ""


class ChallengeSource(ABC):
    challenge: Challenge
    caption: str
    host: int
    home: Link
    number: int | None = None  # in the Circuit
    practice = False

    @property
    @abstractmethod
    def standing(self) -> Standing:
        """To be changed in place. Ask each time, since another copy of the game may replace it."""

    @property
    def assisted(self) -> bool:
        """Whether the player had seen the cards of the try that has just ended."""
        return False

    @property
    def may_restart(self) -> bool:
        return True

    @property
    def onward(self) -> Link | None:
        return None

    @abstractmethod
    def finish(self, attempt: Try[Any]) -> News: ...


class CircuitSource(ChallengeSource):
    def __init__(self, context: Context, number: int, practice: bool) -> None:
        self._context, self.challenge, self.practice = context, challenges()[number], practice
        self._practice_record = CircuitRecord() if practice else None
        self.number = self._record.current = number
        self.host = room_of(number)
        self.caption = f"{number}. {self.challenge.title}"
        self.home = Link("Map", context.go.circuit)
        self._crowned = False

    @property
    def _record(self) -> CircuitRecord:
        return self._practice_record or self._context.profile.record(CircuitRecord)

    @property
    def standing(self) -> Standing:
        return self._record.challenges.setdefault(str(self.challenge.number), Standing())

    @property
    def onward(self) -> Link | None:
        go, number = self._context.go, self.challenge.number
        if self._crowned:
            return Link("The crown", go.ending)
        after = number + 1 if self.practice else next_challenge(number, self._record.stars)
        if after is None or after not in CHALLENGE_NUMBERS:
            return None
        return Link("Next", partial(go.challenge, after, self.practice))

    def finish(self, attempt: Try[Any]) -> News:
        record = self._record
        was_open, beaten = record.last_open_room, record.hosts_beaten
        self.standing.finish(attempt.stars or 0)
        if self.practice:
            return News()
        won = record.hosts_beaten != beaten
        self._crowned = won and self.host == ROOM_NUMBERS[-1]
        return News(
            f"{rooms()[record.last_open_room].name} is open" if record.last_open_room > was_open else "",
            f"You win {RIVALS[self.host].name}'s card back and table" if won else "",
        )

"""Where a challenge came from, such as the Circuit or the book: what is saved of it, and what follows it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.rules.circuit import (
    CHALLENGE_NUMBERS,
    ROOM_NUMBERS,
    STARS_TO_OPEN,
    next_challenge,
    room_of,
    stars_in,
)
from game.rules.circuit.challenge import Attempt, Challenge
from game.scenes.shell.context import Context
from game.storage.challenges import challenges, rooms
from game.storage.circuit import CircuitRecord, Standing
from game.words import Phrase, later, later_as, tr_asset


class Link(NamedTuple):
    label: str | Phrase
    go: Callable[[], None]


class HostBeaten(NamedTuple):
    host: int
    first_time: bool  # the host is beaten for the first time, so the prize is new
    practice: bool
    stars_lacking: int  # the stars still to win in this room before the next one opens


class News(NamedTuple):
    """What a finished attempt has won, beyond its stars."""

    ribbon: str | Phrase = ""
    banner: str | Phrase = ""
    beaten: HostBeaten | None = None


class _AssetText(NamedTuple):
    """Text from the file of challenges, which `str` translates at the moment of use."""

    text: str

    def __str__(self) -> str:
        return tr_asset(self.text)


class ChallengeSource(ABC):
    challenge: Challenge
    caption: str | Phrase  # for the top strip
    host: int  # the rival who gives the brief
    home: Link  # the screen that it was chosen from
    number: int | None = None  # its number in the Circuit, if it has one
    practice = False

    @property
    @abstractmethod
    def standing(self) -> Standing:
        """The saved record of this challenge, to be changed in place.

        Another copy of the game may replace it at any time.
        """

    @property
    def assisted(self) -> bool:
        """Whether the player had seen the cards of the try that has just ended."""
        return False

    @property
    def may_restart(self) -> bool:
        return True

    @property
    def onward(self) -> Link | None:
        """Where the main button of the results leads, if not home."""
        return None

    @abstractmethod
    def finish(self, attempt: Attempt[Any]) -> News:
        """Record a finished attempt."""


class CircuitSource(ChallengeSource):
    def __init__(self, context: Context, number: int, practice: bool) -> None:
        self._context, self.challenge, self.practice = context, challenges()[number], practice
        self._practice_record = CircuitRecord() if practice else None
        self.number = self._record.current = number
        self.host = room_of(number)
        self.caption = later("{number}. {title}", number=number, title=_AssetText(self.challenge.title))
        self.home = Link(later("Map"), context.go.circuit)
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
            return Link(later("The crown"), go.ending)
        after = number + 1 if self.practice else next_challenge(number, self._record.stars)
        if after is None or after not in CHALLENGE_NUMBERS:
            return None
        return Link(later_as("challenge", "Next"), partial(go.challenge, after, self.practice))

    def finish(self, attempt: Attempt[Any]) -> News:
        record = self._record
        was_open, beaten = record.last_open_room, record.hosts_beaten
        self.standing.finish(attempt.stars or 0)
        self._crowned = False
        if self.challenge.kind == "match" and attempt.stars:
            first_time = not self.practice and self.host not in beaten
            self._crowned = first_time and self.host == ROOM_NUMBERS[-1]
            is_shut = not self.practice and record.last_open_room == self.host != ROOM_NUMBERS[-1]
            lacking = STARS_TO_OPEN - stars_in(self.host, record.stars) if is_shut else 0
            return News(beaten=HostBeaten(self.host, first_time, self.practice, lacking))
        if record.last_open_room > was_open:
            return News(later("{room} is open", room=_AssetText(rooms()[record.last_open_room].name)))
        return News()

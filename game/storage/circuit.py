"""What is kept of the Circuit: the best stars of each challenge, and the attempts in progress."""

import datetime
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, field

from game.rules.circuit import (
    CHALLENGE_NUMBERS,
    FAILURES_BEFORE_HINT,
    MOST_MOVES,
    MOST_STARS,
    ROOM_NUMBERS,
    challenges_in,
    last_open_room,
)
from game.storage.fields import Checked, Count, DealNumber, Name
from game.storage.record import Record, keep_entries

Number = Annotated[int, Meta(ge=CHALLENGE_NUMBERS[0], le=CHALLENGE_NUMBERS[-1])]


class SavedAttempt(Checked, omit_defaults=True):
    """An attempt in progress. Its moves are checked when it is opened,
    since start-up does not read the challenges."""

    moves: Annotated[tuple[Name, ...], Meta(max_length=MOST_MOVES)]
    deal: DealNumber | None = None  # only a match has one
    hinted: bool = False


class Standing(Checked, omit_defaults=True):
    """The player's record in one challenge."""

    stars: Annotated[int, Meta(ge=0, le=MOST_STARS)] = 0
    failures: Count = 0  # attempts that were given up, or ended short of three stars
    playing: SavedAttempt | None = None

    @property
    def may_hint(self) -> bool:
        return self.failures >= FAILURES_BEFORE_HINT

    def finish(self, stars: int) -> None:
        self.stars, self.playing = max(self.stars, stars), None
        self.failures += stars < MOST_STARS

    def give_up(self) -> None:
        self.playing = None
        self.failures += 1


class DailyStanding(Standing):
    """The player's record in a challenge that may be a day's."""

    late: bool = False  # begun after its day

    def reopen(self, day: datetime.date, today: datetime.date) -> None:
        """Note that it is opened again. Only a move begins it, so until then it may become late."""
        if not self.playing:
            self.late = day != today


class CircuitRecord(Record, kw_only=True):
    name = "circuit"
    challenges: dict[Name, Standing] = field(default_factory=dict)  # by number
    current: Number = CHALLENGE_NUMBERS[0]  # the challenge that was last opened

    @property
    def stars(self) -> dict[int, int]:
        """The best stars, by the number of the challenge."""
        return {int(number): standing.stars for number, standing in self.challenges.items()}

    @property
    def total(self) -> int:
        return sum(self.stars.values())

    @property
    def last_open_room(self) -> int:
        return last_open_room(self.stars)

    @property
    def hosts_beaten(self) -> list[int]:
        return [room for room in ROOM_NUMBERS if self.standing(challenges_in(room)[-1]).stars]

    @property
    def completed(self) -> bool:
        return ROOM_NUMBERS[-1] in self.hosts_beaten

    def standing(self, number: int) -> Standing:
        return self.challenges.get(str(number)) or Standing()

    def mend(self) -> Iterator[str]:
        numbers = set(map(str, CHALLENGE_NUMBERS))
        yield from keep_entries(self.challenges, lambda number, _: number in numbers, "challenges")

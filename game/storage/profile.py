"""Everything that the save file holds. Each field of a profile is a part that is merged by itself."""

import datetime
from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import defstruct, field, structs

from game.storage.fields import REMEMBERED_DEALS, Checked, DealNumber, Name
from game.storage.medals import Medals
from game.storage.record import Record, keep_latest
from game.storage.settings import Settings

REMEMBERED_TIPS = 200
_Record = TypeVar("_Record", bound=Record)


class Profile(Checked):
    """The parts that belong to no game. `profile_type` adds a field for each game's record."""

    last_game: Name = "circuit"  # a game's name, or the Circuit's, where a new player begins
    last_daily: datetime.date | None = None  # the day for which it was opened from the calendar
    tips_seen: list[Name] = field(default_factory=list)
    deals_seen: list[DealNumber] = field(default_factory=list)  # in play that no record counts
    settings: Settings = field(default_factory=Settings)
    medals: Medals = field(default_factory=Medals)
    unknown_records: dict[str, Any] = field(default_factory=dict)  # of games that this release does not have

    def record(self, kind: type[_Record]) -> _Record:
        record: _Record = getattr(self, kind.name)
        return record

    @property
    def records(self) -> list[Record]:
        return [part for part in structs.astuple(self) if isinstance(part, Record)]

    @property
    def may_be_owed_medals(self) -> bool:
        """Whether it holds play from a release that had no medals."""
        return not self.medals.judged and any(record != type(record)() for record in self.records)

    def mend(self) -> Iterator[str]:
        yield from keep_latest(self.tips_seen, REMEMBERED_TIPS, "tips_seen")
        yield from keep_latest(self.deals_seen, REMEMBERED_DEALS, "deals_seen")
        yield from (f"{record.name}.{path}" for record in self.records for path in record.mend())


@cache
def profile_type(*records: type[Record]) -> type[Profile]:
    fields = [(record.name, record, field(default_factory=record)) for record in records]
    return cast("type[Profile]", defstruct("Profile", fields, bases=(Profile,)))

"""What is kept of the daily Video Poker exam."""

import datetime
from collections.abc import Iterator

from msgspec import field

from game.storage.circuit import DailyStanding
from game.storage.daily import MOST_OPEN_DAYS, DailyResult, forget_old_days, former_daily_deal
from game.storage.fields import REMEMBERED_DEALS, Checked, DealNumber, remember_deal
from game.storage.record import Json, keep_latest, objects_at

DAILY_HANDS = 5


class BegunExam(DailyStanding, kw_only=True):
    deal: DealNumber
    upgraded: bool = False  # begun in format 2, when every game's daily had the same deal


class DailyExams(Checked):
    results: dict[datetime.date, DailyResult] = field(default_factory=dict)
    begun: dict[datetime.date, BegunExam] = field(default_factory=dict)  # first tries
    played: list[DealNumber] = field(default_factory=list)

    def begin(self, day: datetime.date, today: datetime.date, deal: int) -> BegunExam:
        """Return the first try of that day. If there is none yet, it begins on `deal`."""
        if day not in self.begun:
            self.begun[day] = BegunExam(deal=deal, late=day != today)
            remember_deal(self.played, deal)
            forget_old_days(self.begun, MOST_OPEN_DAYS)
        return self.begun[day]

    def finish(self, day: datetime.date, right: int, assisted: bool) -> None:
        if begun := self.begun.pop(day, None):
            self.results.setdefault(day, DailyResult(right, DAILY_HANDS, assisted, begun.late))
            forget_old_days(self.results)

    def mend(self) -> Iterator[str]:
        if forget_old_days(self.results) | forget_old_days(self.begun, MOST_OPEN_DAYS):
            yield "daily"
        yield from keep_latest(self.played, REMEMBERED_DEALS, "daily.played")


def note_former_deals(exams: Json) -> None:
    """Write down each exam's deal number. Before version 3 it was the date, and was not saved."""
    days = [day for by_day in objects_at(exams, "results", "begun") for day in by_day]
    exams["played"] = list(filter(None, map(former_daily_deal, days)))[-REMEMBERED_DEALS:]
    for begun in objects_at(exams, "begun"):
        for day, exam in begun.items():
            if isinstance(exam, dict):
                exam |= {"deal": former_daily_deal(day), "upgraded": True}

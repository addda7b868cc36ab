"""What is kept of the daily Video Poker exam."""

import datetime
from collections.abc import Iterator

from msgspec import field

from game.storage.circuit import Standing
from game.storage.daily import DailyResult, forget_old_days
from game.storage.fields import Checked

DAILY_HANDS = 5
_MOST_BEGUN = 31


class BegunExam(Standing):
    late: bool = False  # begun after its day


class DailyExams(Checked):
    results: dict[datetime.date, DailyResult] = field(default_factory=dict)
    begun: dict[datetime.date, BegunExam] = field(default_factory=dict)  # first tries

    def begin(self, day: datetime.date, today: datetime.date) -> BegunExam:
        """The first try of that day, as far as it has come."""
        if day not in self.begun:
            self.begun[day] = BegunExam(late=day != today)
            forget_old_days(self.begun, _MOST_BEGUN)
        return self.begun[day]

    def finish(self, day: datetime.date, right: int) -> None:
        if begun := self.begun.pop(day, None):
            self.results.setdefault(day, DailyResult(right, DAILY_HANDS, late=begun.late))
            forget_old_days(self.results)

    def mend(self) -> Iterator[str]:
        if forget_old_days(self.results) | forget_old_days(self.begun, _MOST_BEGUN):
            yield "daily"

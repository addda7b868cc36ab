"""The daily deal: its number, what is kept of a day, and the streak."""

import datetime
from typing import Any

from game.storage.fields import Checked, Count

REMEMBERED_DAYS = 3660


def daily_deal(day: datetime.date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


class DailyResult(Checked, omit_defaults=True):
    score: Count
    par: Count | None = None  # the computer's score, or the best possible
    assisted: bool = False
    late: bool = False  # begun after its day, and so no part of a streak


def forget_old_days(days: dict[datetime.date, Any], limit: int | None = None) -> bool:
    """Old by order of play, not by date, which a wrong clock may have set. Says whether there were any."""
    old = list(days)[: -(limit or REMEMBERED_DAYS)]
    for day in old:
        del days[day]
    return bool(old)


def streak(days: set[datetime.date], today: datetime.date) -> int:
    """Days in a row that were played, up to today or, while today's deal is still open, yesterday."""
    played = {day.toordinal() for day in days}
    last = today.toordinal() - (today not in days)
    length = 0
    while last - length in played:
        length += 1
    return length

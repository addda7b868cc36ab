"""The daily deal: its number, what is kept of a day, and the streak."""

import datetime
from typing import Any

from game.storage.fields import Checked, Count, DealNumber

REMEMBERED_DAYS = 3660
MOST_OPEN_DAYS = 400  # unfinished dailies of one game: more days than the calendar offers
SERIES_STEP = 100_000_000  # between two games' daily deals of the same day


def daily_deal(day: datetime.date, series: int = 0) -> int:
    """Return a day's deal number, such as 20270131. Each game has a `series` of its own, from 0 to 9."""
    return series * SERIES_STEP + day.year * 10_000 + day.month * 100 + day.day


def is_daily_deal(deal: int) -> bool:
    """Return whether this number is some game's daily deal, on any day since the year 1000."""
    try:
        datetime.date.fromisoformat(str(deal % SERIES_STEP))
    except ValueError:
        return False
    return True


class DailyResult(Checked, omit_defaults=True):
    score: Count
    par: Count | None = None  # the computer's score, or the best possible
    assisted: bool = False
    late: bool = False  # begun after its day, and so no part of a streak
    deal: DealNumber | None = None  # kept only until `par` has been worked out from it

    def set_par(self, par: int) -> None:
        self.par, self.deal = par, None


def former_daily_deal(day: str) -> int | None:
    """Return the deal that every game had on an ISO date in formats 1 and 2, or None if it is no date."""
    try:
        return daily_deal(datetime.date.fromisoformat(day))
    except ValueError:
        return None


def forget_old_days(days: dict[datetime.date, Any], limit: int | None = None) -> bool:
    """Drop the days beyond the limit, and return whether there were any.

    The first to go are those that were played first, since a wrong clock may have set the dates.
    """
    old = list(days)[: -(limit or REMEMBERED_DAYS)]
    for day in old:
        del days[day]
    return bool(old)


def streak(days: set[datetime.date], today: datetime.date) -> int:
    """Count the days played in a row, up to today or, while today's deal is still open, yesterday."""
    played = {day.toordinal() for day in days}
    last = today.toordinal() - (today not in days)
    length = 0
    while last - length in played:
        length += 1
    return length

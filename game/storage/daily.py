"""The daily deal: its number, what is kept of a day, and the streak."""

import datetime

from game.storage.fields import Checked, Count


def daily_deal(day: datetime.date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


class DailyResult(Checked, omit_defaults=True):
    score: Count
    par: Count | None = None  # the computer's score, or the best possible
    assisted: bool = False


def streak(days: set[datetime.date], today: datetime.date) -> int:
    """Days in a row that were played, up to today or, while today's deal is still open, yesterday."""
    played = {day.toordinal() for day in days}
    last = today.toordinal() - (today not in days)
    length = 0
    while last - length in played:
        length += 1
    return length

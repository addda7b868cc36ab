"""Days and months."""

import datetime

from game.words import later, tr_as

_MONTHS = (
    later("January"), later("February"), later("March"), later("April"), later("May"), later("June"),
    later("July"), later("August"), later("September"), later("October"), later("November"),
    later("December"),
)  # fmt: skip


def date_words(day: datetime.date) -> str:
    """Write a date in figures: 2027-01-31."""
    year, month, day_of_month = day.isoformat().split("-")
    return tr_as("date", "{year}-{month}-{day}", year=year, month=month, day=day_of_month)


def short_date_words(day: datetime.date) -> str:
    """Write a date without its century: 27-01-31."""
    year, month, day_of_month = day.isoformat().split("-")
    return tr_as("a short date", "{year}-{month}-{day}", year=year[2:], month=month, day=day_of_month)


def month_words(day: datetime.date) -> str:
    """Name the month that a day is in: January 2027."""
    return tr_as("calendar heading", "{month} {year}", month=_MONTHS[day.month - 1], year=day.year)


def first_weekday() -> int:
    """Return the day that a calendar's week begins with, from 0 for Monday."""
    # Translators: a digit: 1 if a week begins on Monday, 6 for Saturday, 7 for Sunday.
    day = tr_as("first day of the week", "1")
    return int(day) - 1 if day in set("1234567") else 0

"""What is kept of the puzzle book: the player's grade, the puzzles used, and the daily puzzles."""

import datetime
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, field

from game.rules.book import (
    GRADES,
    PUZZLE_NUMBERS,
    grade_after,
    next_puzzle,
    puzzle_of_day,
    puzzles_in,
)
from game.storage.circuit import DailyStanding
from game.storage.daily import MOST_OPEN_DAYS, DailyResult, forget_old_days
from game.storage.record import Record

Grade = Annotated[int, Meta(ge=GRADES[0], le=GRADES[-1])]
Number = Annotated[int, Meta(ge=PUZZLE_NUMBERS[0], le=PUZZLE_NUMBERS[-1])]
# A set of puzzles as a hexadecimal number, whose lowest bit is puzzle 1.
Puzzles = Annotated[str, Meta(max_length=len(PUZZLE_NUMBERS) // 4, pattern=r"\A[0-9a-fA-F]+\Z")]


class PuzzleStanding(DailyStanding):
    """The player's record in one puzzle, over all tries at it."""

    hinted: bool = False  # a hint was used in some try that has ended
    seen_before: bool = False

    @property
    def assisted(self) -> bool:
        return self.hinted or self.seen_before

    def give_up(self) -> None:
        self.hinted |= self.playing is not None and self.playing.hinted
        super().give_up()


class BookRecord(Record, kw_only=True):
    name = "book"
    grade: Grade = GRADES[0]  # the grade of the next puzzle
    best_grade: Grade = GRADES[0]
    current: Number | None = None
    # The player's record in the current puzzle.
    standing: PuzzleStanding = field(default_factory=PuzzleStanding)
    used: Puzzles = "0"  # a grade's puzzles leave this set once all are used
    seen: Puzzles = "0"
    daily: dict[datetime.date, DailyResult] = field(default_factory=dict)
    begun: dict[datetime.date, PuzzleStanding] = field(default_factory=dict)  # daily puzzles not yet solved

    @property
    def unfinished(self) -> int | None:
        """The current puzzle, unless it is solved and no new try at it has begun."""
        return self.current if self.standing.playing or not self.standing.stars else None

    def take_next(self, today: datetime.date) -> int:
        """Make the next puzzle of the player's grade the current one, and return its number."""
        in_grade = puzzles_in(self.grade)
        if all(_has(self.used, number) for number in in_grade):
            self.used = f"{int(self.used, 16) & ~sum(map(_bit, in_grade)):x}"
        unused = [number for number in in_grade if not _has(self.used, number)]
        number = next_puzzle([number for number in unused if number != self.current] or unused, _week(today))
        self.current, self.standing = number, PuzzleStanding(seen_before=self.show(number))
        return number

    def finish(self, stars: int, hinted: bool) -> None:
        """Record a try that solved the current puzzle, and set the grade by the best try so far."""
        self.standing.hinted |= hinted
        self.standing.finish(stars)
        self._set_grade()

    def move_on(self, today: datetime.date) -> None:
        """Leave the current puzzle for the next, which is easier unless this one has been solved."""
        self._set_grade()
        self.take_next(today)

    def begin_daily(self, day: datetime.date, today: datetime.date) -> PuzzleStanding:
        """Return the standing in a day's puzzle, which begins now if it has not yet."""
        if day not in self.begun:
            self.begun[day] = PuzzleStanding(seen_before=self.show(daily_puzzle(day)), late=day != today)
            forget_old_days(self.begun, MOST_OPEN_DAYS)
        return self.begun[day]

    def finish_daily(self, day: datetime.date, moves: int, par: int, hinted: bool) -> None:
        if begun := self.begun.pop(day, None):
            assisted = hinted or begun.assisted
            self.daily.setdefault(day, DailyResult(moves, par, assisted, begun.late))
            forget_old_days(self.daily)

    def practise(self, number: int, today: datetime.date) -> bool:
        """Note practice on a puzzle if it is today's or a begun day's, and return whether it is."""
        begun = [standing for day, standing in self.begun.items() if daily_puzzle(day) == number]
        for standing in begun:
            standing.seen_before = True
        if is_daily := bool(begun) or number == daily_puzzle(today):
            self.show(number)
        return is_daily

    def show(self, number: int) -> bool:
        """Note that a puzzle is on show, and return whether it has been before."""
        seen_before = _has(self.seen, number)
        self.seen, self.used = _with(self.seen, number), _with(self.used, number)
        return seen_before

    def mend(self) -> Iterator[str]:
        if forget_old_days(self.daily) | forget_old_days(self.begun, MOST_OPEN_DAYS):
            yield "daily"
        if self.best_grade < self.grade:
            self.best_grade = self.grade
            yield "best_grade"

    def _set_grade(self) -> None:
        if self.current:
            self.grade = grade_after(self.current, self.standing.stars, self.standing.hinted)
            self.best_grade = max(self.best_grade, self.grade)


def daily_puzzle(day: datetime.date) -> int:
    return puzzle_of_day(_week(day), day.weekday())


def _week(day: datetime.date) -> int:
    """Count the weeks since the first of January of the year 1, which was a Monday."""
    return (day.toordinal() - 1) // 7


def _bit(number: int) -> int:
    return 1 << number - 1


def _has(puzzles: Puzzles, number: int) -> bool:
    return bool(int(puzzles, 16) & _bit(number))


def _with(puzzles: Puzzles, number: int) -> Puzzles:
    return f"{int(puzzles, 16) | _bit(number):x}"

"""The three ways to come to a puzzle of the book: as the next one, as a day's, and as practice."""

import datetime
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.rules.book import GRADES, PUZZLE_NUMBERS, grade_of
from game.rules.circuit import ROOM_NUMBERS
from game.rules.circuit.challenge import Attempt
from game.scenes.games.challenge_source import ChallengeSource, Link, News
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.storage.book import BookRecord, PuzzleStanding, daily_puzzle
from game.storage.book_file import book_puzzle
from game.ui.results import Measure
from game.words import later, later_as, tr, tr_as
from game.words.dates import date_words

_TEACHING = {
    "any": later("Each row is a hand. Switch any two cards, until the four hands add up to the goal."),
    "adjacent": later("Each row is a hand. Switch neighbours, until the four hands add up to the goal."),
    "slider": later("Each row is a hand. Slide rows and columns, until the four hands add up to the goal."),
}


class BookSource(ChallengeSource):
    pass_by: Link | None = None  # leaves this puzzle for another

    def __init__(self, context: Context, number: int) -> None:
        puzzle = book_puzzle(number)
        self.challenge = replace(puzzle, teaching=_TEACHING[puzzle.mode].message)
        self._context, self.grade = context, grade_of(number)
        self.host = ROOM_NUMBERS[(self.grade - 1) * len(ROOM_NUMBERS) // len(GRADES)]
        self.home = Link(later("Map"), context.go.circuit)
        self._unsaved = PuzzleStanding()

    @property
    def _record(self) -> BookRecord:
        return self._context.profile.record(BookRecord)

    def measures(self) -> tuple[Measure, ...]:
        """Return the figures that follow the moves and par in the results."""
        return (Measure((tr("Grade"),), self.grade),)


class NextPuzzle(BookSource):
    """The puzzle in progress, or else a new one at the player's grade."""

    def __init__(self, context: Context) -> None:
        record = context.profile.record(BookRecord)
        super().__init__(context, record.unfinished or record.take_next(context.today()))
        self.caption = later("Grade {grade}, best {best}", grade=self.grade, best=record.best_grade)
        self.pass_by = Link(later("Skip this puzzle"), self._go_on)

    @property
    def _is_current(self) -> bool:
        """False once another copy of the game has gone on to another puzzle."""
        return self._record.current == self.challenge.number

    @property
    def standing(self) -> PuzzleStanding:
        return self._record.standing if self._is_current else self._unsaved

    @property
    def assisted(self) -> bool:
        return self.standing.assisted

    @property
    def onward(self) -> Link:
        return Link(later_as("challenge", "Next"), self._go_on)

    def measures(self) -> tuple[Measure, ...]:
        record = self._record
        return (
            Measure((tr("Next grade"), tr("Grade")), record.grade),
            Measure((tr("Best grade"), tr_as("short for: Best grade", "Best")), record.best_grade),
        )

    def finish(self, attempt: Attempt[Any]) -> News:
        record, best = self._record, self._record.best_grade
        if not self._is_current:
            return News()
        record.finish(attempt.stars or 0, attempt.hinted)
        return News(later("Up to grade {grade}", grade=record.grade) if record.best_grade > best else "")

    def _go_on(self) -> None:
        if self._is_current:
            self._record.move_on(self._context.today())
        self._context.go.play(BookRecord.name, Start())


class DailyPuzzle(BookSource):
    """A day's puzzle, of which the first solution counts. It leaves the player's grade as it is."""

    def __init__(self, context: Context, day: datetime.date) -> None:
        super().__init__(context, daily_puzzle(day))
        self._day, self._is_replay = day, False
        if begun := self._record.begun.get(day):
            begun.reopen(day, context.today())
        self.caption = later("Daily {date}", date=date_words(day))
        self.home = Link(later("Calendar"), context.go.daily)

    @property
    def standing(self) -> PuzzleStanding:
        if self._day in self._record.daily:
            return self._unsaved
        return self._record.begin_daily(self._day, self._context.today())

    @property
    def assisted(self) -> bool:
        result = self._record.daily.get(self._day)
        return (self._is_replay or result.assisted) if result else self.standing.assisted

    def finish(self, attempt: Attempt[Any]) -> News:
        self._is_replay = self._day in self._record.daily
        if self._is_replay:
            self._unsaved.finish(attempt.stars or 0)
            return News(banner=later("Only the first try counts"))
        self._record.finish_daily(self._day, len(attempt.moves), len(self.challenge.solution), attempt.hinted)
        return News()


class PracticePuzzle(BookSource):
    """A puzzle chosen by its number. Nothing is stored, except that a daily puzzle has been seen."""

    practice = True

    def __init__(self, context: Context, number: int) -> None:
        super().__init__(context, number)
        self.caption = later("Puzzle {number}", number=number)
        if self._record.practise(number, context.today()):
            context.save()
        if number + 1 in PUZZLE_NUMBERS:
            go_on = partial(context.go.play, BookRecord.name, Start(deal=number + 1))
            self.pass_by = Link(later("Skip this puzzle"), go_on)

    @property
    def standing(self) -> PuzzleStanding:
        return self._unsaved

    @property
    def onward(self) -> Link | None:
        return self.pass_by and Link(later_as("challenge", "Next"), self.pass_by.go)

    def finish(self, attempt: Attempt[Any]) -> News:
        self._unsaved.finish(attempt.stars or 0)
        return News()

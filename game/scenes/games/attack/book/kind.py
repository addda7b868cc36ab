"""The puzzle book, as the title, the map and the calendar see it."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.background.work import Work
from game.rules.book import grade_of
from game.scenes.games.daily_kind import Daily, DailyKind
from game.scenes.games.kind import GameKind, Mode, Page
from game.scenes.shell.navigation import Start
from game.scenes.shell.rows import Row
from game.storage.book import BookRecord, daily_puzzle
from game.storage.daily import SERIES_STEP, DailyResult
from game.storage.profile import Profile
from game.ui.theme import CREAM
from game.words import later, later_as, tr

if TYPE_CHECKING:
    from game.scenes.shell.context import Context
    from game.scenes.shell.screen import Screen


class BookKind(DailyKind):
    record = BookRecord
    title, short_title = later("Puzzle book"), later("Puzzle")
    invitation = later("Ten grades of puzzles")
    fan = "7s 7h 7c"
    daily = Daily(
        "",
        ("★", CREAM),
        lambda par: tr("fewest {moves}", moves=par),
        later_as("Puzzle: fewest moves", "Fewest moves"),
        series=9,
    )

    def __init__(self, attack: GameKind) -> None:
        self._attack = attack

    def modes(self, data_dir: Path) -> Mapping[str, Mode]:
        return self._attack.modes(data_dir)

    def statistics(self, context: "Context") -> Sequence[Page]:
        return ()

    def status(self, context: "Context", mode: str | None = None) -> str:
        record = context.profile.record(BookRecord)
        if record.current is None:
            return ""
        grade = grade_of(record.unfinished) if record.unfinished else record.grade
        return tr("Grade {grade}, best {best}", grade=grade, best=record.best_grade)

    def title_links(self, context: "Context") -> Iterator[Row]:
        play, note = (
            partial(context.go.play, self.name, Start()),
            self.status(context) or str(self.invitation),
        )
        yield Row(self.name, tr("Puzzles"), play, note=note, icon="book")

    def open(self, context: "Context", start: Start) -> "Screen":
        """Open a day's puzzle, or practice on puzzle number `start.deal`, or else the next one."""
        from game.scenes.games.attack.book.screen import BookScreen
        from game.scenes.games.attack.book.sources import DailyPuzzle, NextPuzzle, PracticePuzzle

        if start.day:
            return BookScreen(context, self._attack, DailyPuzzle(context, start.day))
        source = PracticePuzzle(context, start.deal) if start.deal else NextPuzzle(context)
        return BookScreen(context, self._attack, source)

    def daily_results(self, profile: Profile) -> Mapping[datetime.date, DailyResult]:
        return profile.record(BookRecord).daily

    def daily_is_begun(self, profile: Profile, day: datetime.date) -> bool:
        begun = profile.record(BookRecord).begun.get(day)
        return begun is not None and begun.playing is not None

    def daily_par(self, deal: int) -> Work[int]:
        from game.storage.book_file import book_puzzle

        yield 0
        return len(book_puzzle(daily_puzzle(datetime.date.fromisoformat(str(deal % SERIES_STEP)))).solution)

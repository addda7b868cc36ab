"""The description of a game that has a part in the daily deal."""

import datetime
from abc import abstractmethod
from collections.abc import Callable, Mapping

from msgspec import Struct

from game.background.work import Work
from game.scenes.games.kind import GameKind
from game.storage.daily import DailyResult, daily_deal
from game.storage.profile import Profile
from game.ui.theme import Colour
from game.words import Phrase


class Daily(Struct, frozen=True):
    """A game's part in the daily deal."""

    mode: str
    mark: tuple[str, Colour]  # the sign and colour of this game's mark in the calendar
    par_words: Callable[[int], str] | None  # names any score that a result is measured against: "best 740"
    title: Phrase | None = None  # the name of the daily game, if it is not that of its mode
    series: int = 0  # its deal numbers are the date plus this many hundred million; no two games share one


class DailyKind(GameKind):
    daily: Daily

    def daily_deal(self, day: datetime.date) -> int:
        return daily_deal(day, self.daily.series)

    @abstractmethod
    def daily_results(self, profile: Profile) -> Mapping[datetime.date, DailyResult]: ...

    @abstractmethod
    def daily_is_begun(self, profile: Profile, day: datetime.date) -> bool: ...

    def daily_par(self, deal: int) -> Work[int]:
        """Work out the score that a result on this deal is measured against."""
        raise NotImplementedError

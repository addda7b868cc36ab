"""The description of a game that is played from numbered deals, and so has a daily one."""

import datetime
from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from game.scenes.games.daily_kind import DailyKind
from game.storage.daily import DailyResult
from game.storage.dealt import DealtRecord, SavedGame
from game.storage.profile import Profile
from game.words import later, tr

if TYPE_CHECKING:
    from game.scenes.shell.context import Context

Saved = TypeVar("Saved", bound=SavedGame)
GameRecord = TypeVar("GameRecord", bound=DealtRecord[Any])


class DealtKind(DailyKind, Generic[Saved, GameRecord]):
    record: type[GameRecord]
    has_own_shuffles = False  # whether its deals show other cards than the same numbers in other games
    kept_on_reset = later("Daily results stay.")

    @abstractmethod
    def next_mode(self, profile: Profile) -> str:
        """Return the mode of a new game."""

    @abstractmethod
    def create(self, profile: Profile, mode: str, deal: int, day: datetime.date | None) -> Saved: ...

    @abstractmethod
    def progress(self, saved: Saved) -> str:
        """Say how far a game has come: "card 8 of 25"."""

    @abstractmethod
    def best(self, record: GameRecord, mode: str) -> str:
        """Put the best result in a mode into words. It is "" before the first."""

    def daily_results(self, profile: Profile) -> Mapping[datetime.date, DailyResult]:
        return profile.record(self.record).daily

    def daily_is_begun(self, profile: Profile, day: datetime.date) -> bool:
        saved = profile.record(self.record).first_try(day, None)
        return saved is not None and saved.under_way

    def suits(self, profile: Profile, saved: Saved, mode: str) -> bool:
        """Return whether a game that has not been begun will do as the next one in `mode`."""
        return True

    def waiting(self, profile: Profile, mode: str | None = None) -> Saved | None:
        """Return the saved game that would open. The title screen and the game both ask here."""
        wanted = mode or self.next_mode(profile)
        return profile.record(self.record).waiting(
            mode, wanted, lambda saved: self.suits(profile, saved, wanted)
        )

    def current_mode(self, context: "Context") -> str:
        return saved.mode if (saved := self.waiting(context.profile)) else self.next_mode(context.profile)

    def status(self, context: "Context", mode: str | None = None) -> str:
        saved = self.waiting(context.profile, mode)
        if saved and saved.under_way:
            progress = self.progress(saved)
            if saved.day:
                return tr("Daily: {progress}", progress=progress)
            return tr("Continue: {progress}", progress=progress)
        return self.best(context.profile.record(self.record), mode or self.current_mode(context))

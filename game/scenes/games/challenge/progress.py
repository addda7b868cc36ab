"""The attempt that is being played, kept in step with the save."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.rules.circuit.challenge import Attempt
from game.scenes.games.challenge_source import ChallengeSource, News
from game.storage.circuit import SavedAttempt

AnyAttempt = TypeVar("AnyAttempt", bound=Attempt[Any])


class Progress(Generic[AnyAttempt]):
    attempt: AnyAttempt

    def __init__(self, rules: type[AnyAttempt], source: ChallengeSource, save: Callable[[], None]) -> None:
        self._rules, self.source, self._save = rules, source, save

    @property
    def hint_is_earned(self) -> bool:
        return bool(self.source.challenge.solution) and self.source.standing.may_hint

    @property
    def changed_elsewhere(self) -> bool:
        """Whether another copy of the game has saved a different attempt."""
        return self.source.standing.playing != self._saved

    def load(self) -> None:
        """Take up the saved attempt, or else begin one."""
        self._saved = saved = self.source.standing.playing
        self.attempt, self.news = self._rules.begun(self.source.challenge), News()
        if saved:
            resumed = self._rules.resumed(self.source.challenge, saved.moves, saved.deal, saved.hinted)
            self.attempt = self.attempt if resumed.over else resumed

    def keep(self, attempt: AnyAttempt) -> None:
        """Save the attempt as it now stands, or its result if it is over."""
        self.attempt, standing = attempt, self.source.standing
        if attempt.over:
            self.news = self.source.finish(attempt)
        else:
            begun = attempt.moves or attempt.hinted
            standing.playing = SavedAttempt(attempt.moves, attempt.deal, attempt.hinted) if begun else None
        self._saved = standing.playing
        self._save()

    def give_up(self) -> None:
        """Count the attempt as failed, if it has been begun."""
        if self.source.standing.playing:
            self.source.standing.give_up()
            self._save()

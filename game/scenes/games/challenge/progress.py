"""The attempt that is being played, kept in step with the save."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from game.rules.circuit.challenge import Attempt
from game.scenes.games.challenge_source import ChallengeSource, News
from game.storage.circuit import SavedAttempt

AnyAttempt = TypeVar("AnyAttempt", bound=Attempt[Any])


class Progress(Generic[AnyAttempt]):
    attempt: AnyAttempt

    def __init__(self, rules: type[AnyAttempt], source: ChallengeSource, save: Callable[[], None]) -> None:
        self._rules, self.source, self._save = rules, source, save
        # The attempt that a restart or a hint has just taken moves from, and the failures counted until then.
        self._set_aside: tuple[AnyAttempt, int] | None = None

    @property
    def can_restore(self) -> bool:
        return self._set_aside is not None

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
        self.attempt, standing, self._set_aside = attempt, self.source.standing, None
        if attempt.over:
            self.news = self.source.finish(attempt)
        else:
            begun = attempt.moves or attempt.hinted
            standing.playing = SavedAttempt(attempt.moves, attempt.deal, attempt.hinted) if begun else None
        self._saved = standing.playing
        self._save()

    def give_up(self) -> None:
        """Count the attempt as failed, if it has been begun. Until the next move, `restore` reverses this."""
        standing = self.source.standing
        if standing.playing:
            self._set_aside = (self.attempt, standing.failures) if self.attempt.moves else self._set_aside
            standing.give_up()
            self._save()

    def take_hint(self) -> int:
        """Mark the attempt as hinted, and return how many wrong moves that took back."""
        before = replace(self.attempt, hinted=True)
        self.keep(before.with_hint())
        back = len(before.moves) - len(self.attempt.moves)
        self._set_aside = (before, self.source.standing.failures) if back else None
        return back

    def restore(self) -> None:
        """Bring back the moves that a restart or a hint has just taken away."""
        if self._set_aside:
            attempt, self.source.standing.failures = self._set_aside
            self.keep(attempt)

    def forget_set_aside(self) -> None:
        self._set_aside = None

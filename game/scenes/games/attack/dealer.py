"""Attack's dealer, which follows the game's options and writes the open game into the record."""

from collections.abc import Callable
from functools import partial

from game.rules.attack import MODES, Attack
from game.scenes.games.attack import advice
from game.scenes.games.dealer import Dealer
from game.scenes.shell.navigation import Start
from game.storage.attack import AttackOptions, AttackRecord, SavedAttack
from game.words import tr


class AttackDealer(Dealer[SavedAttack, AttackRecord]):
    _options_seen: tuple[str, bool]

    @property
    def _options(self) -> AttackOptions:
        return self._context.preferences.options(AttackRecord)

    def begin(self, start: Start) -> str:
        """Take up the game that `start` asks for. The level that it names becomes the player's level."""
        if start.mode and not start.daily and not start.practice:
            self._context.change_options(AttackRecord, level=start.mode)
        self._options_seen = self._options.level, self._options.timed
        return super().begin(start)

    def follow_options(self, say: Callable[[str], None], show_game: Callable[[str], None]) -> None:
        """After a change of level or clock in Settings, swap a game that is not begun for one that fits."""
        level, seen = self._options.level, self._options_seen
        self._options_seen = level, self._options.timed
        if self._options_seen == seen or self._practice_record:
            return
        if self.saved.under_way or self.saved.day or self.saved.over:
            say(tr("The change applies from the next game"))
        else:
            mode = level if level in MODES else None
            show_game(self.take_up(self.resumable(Start(mode)) or self.deal(Start(mode, self.saved.deal))))

    def keep(self, game: Attack) -> None:
        """Write the open game into the record, and save it."""
        self.record.update(self.saved, game, self._options.initials, self._context.today())
        self._save()

    def rate_rounds(self, game: Attack, think: Callable[..., object], rated: Callable[[], None]) -> None:
        """Have `think` find each finished round's best possible score. `rated` is called as each arrives."""

        def note(saved: SavedAttack, index: int, score: int, best: int) -> None:
            self.record.rate(saved, index, score, best)
            self._save()
            if saved is self.saved:
                rated()

        for index, played in enumerate(game.finished_rounds):
            if self.saved.rounds[index].best is None:
                then = partial(note, self.saved, index, played.score)
                think(partial(advice.best_possible, played.dealt), then, awaited=True)

    def sign(self, initials: str) -> None:
        """Put initials on the open game's entry in the Best Score list, and offer them next time."""
        if entry := self.record.entry_to_sign(self.saved):
            entry.initials = initials
        self.saved.place_to_sign = None
        if not self._practice_record:
            self._context.change_options(AttackRecord, initials=initials)

    def _save(self) -> None:
        if not self._practice_record:
            self._context.save()

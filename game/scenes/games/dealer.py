"""Starting, resuming and replacing the games that are played from numbered deals."""

import copy
from collections.abc import Iterator
from functools import partial
from typing import Generic

from game.rules.cards import card_names
from game.rules.deals import fresh_deal
from game.scenes.games.dealt_kind import DealtKind, GameRecord, Saved
from game.scenes.games.screen import GameScreen
from game.scenes.shell.navigation import Start
from game.scenes.shell.rows import Row
from game.storage.daily import daily_deal


class Dealer(Generic[Saved, GameRecord]):
    """A part of a game's screen. It knows which saved game is on the table."""

    saved: Saved

    def __init__(self, screen: GameScreen, kind: DealtKind[Saved, GameRecord]) -> None:
        self._screen, self._context, self._kind = screen, screen.context, kind
        self._practice_record: GameRecord | None = None
        if screen.practice:  # the player's statistics to look at, without the player's games
            self._practice_record = record = copy.deepcopy(self.record)
            record.games, record.replaced = {}, None

    @property
    def record(self) -> GameRecord:
        return self._practice_record or self._context.profile.record(self._kind.record)

    @property
    def caption(self) -> str:
        if self._practice_record:
            return "practice"
        return f"daily {self.saved.day}" if self.saved.day else f"deal {self.saved.deal}"

    def take_up(self, saved: Saved) -> str:
        """Make it the game on the table. Returns what the player should know of that, if anything."""
        self.saved = saved
        replaced = self.record.replaced
        self.record.put(saved)
        self._context.save()
        return "" if self.record.replaced in (None, replaced) else "The menu can bring the last game back"

    def begin(self, start: Start) -> str:
        """The same, for the game that `start` asks for: one that waits, or else a new one."""
        return self.take_up(self.resumable(start) or self.deal(start))

    def new_game(self, deal: int | None = None) -> None:
        fresh = Start(self.saved.mode if self._practice_record else None)
        self._change_to(self.deal(self.like_this(deal) if deal else fresh))

    def like_this(self, deal: int | None) -> Start:
        """The same kind of game as the one on the table, on that deal."""
        return Start(self.saved.mode, deal, stay_in_practice=bool(self._practice_record))

    def reload(self) -> bool:
        """Take over another copy's version of the game, and say whether it differs."""
        before, self.saved = self.saved, self.record.games.get(self.saved.slot, self.saved)
        if changed := self.saved != before:
            self._screen.load()
        return changed

    def menu_rows(self) -> Iterator[Row]:
        saved = self.saved
        yield Row("new", "New game", self.new_game, icon="new")
        if last := self.record.restorable:
            yield Row(
                "restore",
                "Back to the last game",
                partial(self._change_to, last),
                f"Deal {last.deal}",
                icon="back",
            )
        if not saved.top:
            yield Row("replay", "Play this deal again", partial(self.new_game, saved.deal), icon="again")
        enter = partial(self._context.go.enter_deal, self._kind.name, self.like_this(saved.deal))
        yield Row("deal", "Enter a deal number", enter, icon="number", covers_menu=True)

    def resumable(self, start: Start) -> Saved | None:
        if start.deal or self._practice_record:
            return None
        if start.daily:
            return self.record.first_try(start.day or self._context.today(), start.mode)
        return self._kind.waiting(self._context.profile, start.mode)

    def deal(self, start: Start) -> Saved:
        profile, today, daily_mode = self._context.profile, self._context.today(), self._kind.daily.mode
        mode = start.mode or (daily_mode if start.daily else self._kind.next_mode(profile))
        day = start.day or today
        deal = daily_deal(day) if start.daily else start.deal or self._unplayed_deal()
        first_try = start.daily and mode == daily_mode and day not in self.record.daily
        saved = self._kind.create(
            profile, mode, deal, day if first_try and not self._practice_record else None
        )
        saved.late = saved.day not in (None, today)
        saved.top = card_names(start.cards)
        saved.assisted = deal in self.record.played
        return saved

    def _change_to(self, saved: Saved) -> None:
        self._screen.deal_out(self.take_up(saved))

    def _unplayed_deal(self) -> int:
        while (deal := fresh_deal()) in self.record.played:
            pass
        return deal

"""Starting, resuming and replacing the games that are played from numbered deals."""

import copy
import datetime
from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from typing import Any, Generic, TypeVar

from game.rules.cards import card_names
from game.rules.deals import fresh_deal
from game.scenes.catalog import GAMES, Start
from game.scenes.context import Context
from game.scenes.game_screen import GameScreen
from game.scenes.lists import Row
from game.storage.packs.cues import Cue
from game.storage.shelf import DAILY, SavedGame, Shelf, daily_deal

_Saved = TypeVar("_Saved", bound=SavedGame)
_Record = TypeVar("_Record", bound=Shelf[Any])


class DealtGameScreen(GameScreen, Generic[_Saved, _Record]):
    saved: _Saved

    def __init__(self, context: Context, start: Start) -> None:
        super().__init__(context)
        self.practice = bool(start.cards)
        self._practice_record = copy.deepcopy(self.stored_record) if self.practice else None
        self.take_up(self._resumable(start) or self._deal(start))

    @property
    @abstractmethod
    def stored_record(self) -> _Record: ...

    @property
    @abstractmethod
    def next_mode(self) -> str:
        """The mode of a new game for which none was named."""

    @abstractmethod
    def create(self, mode: str, deal: int, day: datetime.date | None) -> _Saved: ...

    @abstractmethod
    def load(self) -> None:
        """Put `saved` on the table."""

    @abstractmethod
    def can_resume(self, saved: _Saved, start: Start) -> bool: ...

    @property
    def record(self) -> _Record:
        return self._practice_record or self.stored_record

    @property
    def mode(self) -> str:
        return self.saved.mode

    @property
    def deal_caption(self) -> str:
        if self.saved.top:
            return "practice"
        return f"daily {self.saved.day}" if self.saved.day else f"deal {self.saved.deal}"

    def take_up(self, saved: _Saved) -> None:
        self.saved = saved
        self.record.put(saved)
        self.save()
        self.banner = None
        self.focus_id = ""
        self.load()

    def begin(self, saved: _Saved) -> None:
        """Change to another game while this screen is on show."""
        self.take_up(saved)
        self.enter(self.context.stack.size)
        self.motion.start("deal", 14)
        self.sound(Cue.DEAL)

    def new_game(self, deal: int | None = None) -> None:
        self.begin(self._deal(Start(self.mode if deal or self.practice else None, deal)))

    def reload(self) -> bool:
        latest = self.record.games.get(self.saved.slot)
        if latest is None or latest is self.saved:
            return False
        same = latest == self.saved
        self.saved = latest
        if not same:
            self.load()
        return not same

    def menu_rows(self) -> Iterator[Row]:
        yield Row("new", "New game", self.new_game)
        if (replaced := self.record.replaced) is not None:
            yield Row(
                "restore", "Back to the last game", partial(self.begin, replaced), f"Deal {replaced.deal}"
            )
        if not self.saved.top:
            yield Row("replay", "Play this deal again", partial(self.new_game, self.saved.deal))
        enter = partial(self.context.go.enter_deal, self.name, self.mode, self.saved.deal)
        yield Row("deal", "Enter a deal number", enter, covers_menu=True)

    def _resumable(self, start: Start) -> _Saved | None:
        record: Shelf[_Saved] = self.record
        if start.deal or start.cards:
            return None
        if start.daily:
            today = self.context.today()
            candidates = [g for g in (record.games.get(DAILY), record.replaced) if g and g.day == today]
        else:
            candidates = [g for g in (record.game, record.games.get(start.mode or self.next_mode)) if g]
        wanted = (game for game in candidates if start.mode in (None, game.mode))
        return next((game for game in wanted if self.can_resume(game, start)), None)

    def _deal(self, start: Start) -> _Saved:
        today = self.context.today()
        daily_mode = GAMES[self.name].daily_mode
        mode = start.mode or (daily_mode if start.daily else self.next_mode)
        deal = daily_deal(today) if start.daily else start.deal or self._unplayed_deal()
        first_try = start.daily and mode == daily_mode and today not in self.record.daily and not start.cards
        saved = self.create(mode, deal, today if first_try else None)
        saved.top = card_names(start.cards)
        saved.assisted = deal in self.record.played
        return saved

    def _unplayed_deal(self) -> int:
        while (deal := fresh_deal()) in self.record.played:
            pass
        return deal

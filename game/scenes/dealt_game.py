"""Starting, resuming and replacing the games that are played from numbered deals."""

import copy
import datetime
from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from typing import Any, Generic, TypeVar, cast

from game.cues import Cue
from game.rules.cards import card_names
from game.rules.deals import fresh_deal
from game.scenes.catalog import GAMES, Start
from game.scenes.context import Context
from game.scenes.game_screen import GameScreen
from game.scenes.lists import Row
from game.scenes.resuming import next_mode, waiting_game
from game.storage.daily import daily_deal
from game.storage.shelf import DAILY, SavedGame, Shelf
from game.ui.motion import DEAL

_Saved = TypeVar("_Saved", bound=SavedGame)
_Record = TypeVar("_Record", bound=Shelf[Any])


class DealtGameScreen(GameScreen, Generic[_Saved, _Record]):
    saved: _Saved

    def __init__(self, context: Context, start: Start) -> None:
        super().__init__(context)
        self.practice = start.practice
        self._practice_record = self._blank_copy() if self.practice else None
        self.take_up(self.resumable(start) or self.deal(start))

    @property
    @abstractmethod
    def stored_record(self) -> _Record: ...

    @abstractmethod
    def create(self, mode: str, deal: int, day: datetime.date | None) -> _Saved: ...

    @abstractmethod
    def load(self) -> None:
        """Put `saved` on the table."""

    @property
    def record(self) -> _Record:
        return self._practice_record or self.stored_record

    @property
    def mode(self) -> str:
        return self.saved.mode

    @property
    def deal_caption(self) -> str:
        if self.practice:
            return "practice"
        return f"daily {self.saved.day}" if self.saved.day else f"deal {self.saved.deal}"

    def take_up(self, saved: _Saved) -> None:
        self.saved = saved
        replaced = self.record.replaced
        self.record.put(saved)
        self.save()
        self.banner = None
        if self.record.replaced not in (None, replaced):
            self.say("The menu can bring the last game back")
        self.focus_id = ""
        self.load()

    def begin(self, saved: _Saved) -> None:
        """Change to another game while this screen is on show."""
        self.take_up(saved)
        self.enter(self.context.stack.size)
        self.motion.start("deal", DEAL)
        self.sound(Cue.DEAL)

    def new_game(self, deal: int | None = None) -> None:
        self.begin(self.deal(Start(self.mode if deal or self.practice else None, deal)))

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

    def resumable(self, start: Start) -> _Saved | None:
        if start.deal or self.practice:
            return None
        if not start.daily:
            return cast("_Saved | None", waiting_game(self.context.profile, self.name, start.mode))
        today = self.context.today()
        games: tuple[_Saved | None, ...] = (self.record.games.get(DAILY), self.record.replaced)
        first_tries = (game for game in games if game and game.day == today and not game.over)
        return next((game for game in first_tries if start.mode in (None, game.mode)), None)

    def deal(self, start: Start) -> _Saved:
        today = self.context.today()
        daily_mode = GAMES[self.name].daily_mode
        mode = start.mode or (daily_mode if start.daily else next_mode(self.context.profile, self.name))
        deal = daily_deal(today) if start.daily else start.deal or self._unplayed_deal()
        first_try = (
            start.daily and mode == daily_mode and today not in self.record.daily and not self.practice
        )
        saved = self.create(mode, deal, today if first_try else None)
        saved.top = card_names(start.cards)
        saved.assisted = deal in self.record.played
        return saved

    def _blank_copy(self) -> _Record:
        """The player's statistics to look at, without the player's games."""
        record = copy.deepcopy(self.stored_record)
        record.games, record.replaced = {}, None
        return record

    def _unplayed_deal(self) -> int:
        while (deal := fresh_deal()) in self.record.played:
            pass
        return deal

"""Games in progress, for the two games that are played from numbered deals."""

import datetime
from typing import Generic, TypeVar

from msgspec import field

from game.storage.daily import DailyResult
from game.storage.fields import Checked, DealNumber, append_bounded

DAILY = "daily"
REMEMBERED_DAYS = 3660
REMEMBERED_DEALS = 2000
REMEMBERED_SCORES = 100


class SavedGame(Checked, kw_only=True, omit_defaults=True):
    mode: str
    deal: DealNumber
    top: str = ""  # cards stacked on the deck, in practice only
    day: datetime.date | None = None  # set for the first try at a daily deal
    assisted: bool = False

    @property
    def slot(self) -> str:
        return DAILY if self.day else self.mode

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def under_way(self) -> bool:
        """Begun and not over, so that the player would miss it."""
        raise NotImplementedError


_Saved = TypeVar("_Saved", bound=SavedGame)


class Shelf(Checked, Generic[_Saved], kw_only=True):
    """One game for each mode and one daily game, so that trying another mode loses nothing."""

    games: dict[str, _Saved] = field(default_factory=dict)
    current: str = ""
    replaced: _Saved | None = None  # the last unfinished game that a new one pushed out
    played: list[DealNumber] = field(default_factory=list)
    daily: dict[datetime.date, DailyResult] = field(default_factory=dict)

    @property
    def game(self) -> _Saved | None:
        return self.games.get(self.current)

    def put(self, game: _Saved) -> None:
        """Make `game` the current one."""
        before = self.games.get(game.slot)
        if before is not None and before is not game and before.under_way:
            self.replaced = before
        elif self.replaced is game:
            self.replaced = None
        self.games[game.slot] = game
        self.current = game.slot

    def note_played(self, deal: int) -> None:
        if deal not in self.played:
            append_bounded(self.played, deal, REMEMBERED_DEALS)

    def note_move(self, game: _Saved) -> None:
        """Whatever is seen in this game would help in another that waits on the same deal."""
        self.note_played(game.deal)
        for other in (*self.games.values(), self.replaced):
            if other and other is not game and other.deal == game.deal and not other.over:
                other.assisted = True

    def note_daily(self, game: _Saved, score: int) -> None:
        if game.day:
            self.daily.setdefault(game.day, DailyResult(score, assisted=game.assisted))
            self.forget_old_days()

    def forget_old_days(self) -> None:
        """Old by order of play, not by date, which a wrong clock may have set."""
        for day in list(self.daily)[:-REMEMBERED_DAYS]:
            del self.daily[day]

    def note_par(self, game: _Saved, par: int) -> None:
        if game.day in self.daily:
            self.daily[game.day].par = par

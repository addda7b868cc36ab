"""Games in progress, for the games that are played from numbered deals."""

import datetime
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from msgspec import field

from game.storage.daily import MOST_OPEN_DAYS, DailyResult, forget_old_days
from game.storage.fields import REMEMBERED_DEALS, Checked, DealNumber, Name, remember_deal
from game.storage.record import Json, Record, keep_entries, keep_latest, objects_at

REMEMBERED_SCORES = 100


def daily_slot(day: object) -> str:
    """Return the key, among the games, of the first try at that day's deal."""
    return f"daily-{day}"


def _again_slot(mode: str) -> str:
    return f"{mode}-again"


class SavedGame(Checked, kw_only=True, omit_defaults=True):
    mode: Name
    deal: DealNumber
    top: str = ""  # cards stacked on the deck, in practice only
    day: datetime.date | None = None  # set for the first try at a daily deal
    again: bool = False  # any other try at a daily deal, which waits apart from its mode's game
    late: bool = False  # the daily deal was begun after its day
    assisted: bool = False
    upgraded: bool = False  # dealt in format 1 or 2, when cards that another game showed did not count

    @property
    def slot(self) -> str:
        """Its key among the record's games."""
        if self.day:
            return daily_slot(self.day)
        return _again_slot(self.mode) if self.again else self.mode

    @property
    def installed(self) -> bool:
        """Whether its mode is there to be played."""
        raise NotImplementedError

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def under_way(self) -> bool:
        """Whether it is begun and not over, so that the player would miss it."""
        raise NotImplementedError

    @property
    def unfinished(self) -> bool:
        """Whether the player has something left to do in it."""
        return self.under_way

    def stands_for(self, mode: str) -> bool:
        """Return whether a player who asks for `mode` may mean this game."""
        return mode == self.mode


_Saved = TypeVar("_Saved", bound=SavedGame)


class DealtRecord(Record, Generic[_Saved], kw_only=True):
    """Keeps a game for each mode and for each day's daily deal, so that opening another loses nothing."""

    games: dict[str, _Saved] = field(default_factory=dict)
    current: str = ""
    replaced: _Saved | None = None  # the last unfinished game that a new one pushed out
    played: list[DealNumber] = field(default_factory=list)
    daily: dict[datetime.date, DailyResult] = field(default_factory=dict)

    @classmethod
    def migrate(cls, data: Json, version: int) -> None:
        if version < 3:
            _give_each_day_a_slot(data)
            for game in objects_at(data, "games.*", "replaced"):
                game["upgraded"] = True

    @property
    def game(self) -> _Saved | None:
        return _if_installed(self.games.get(self.current))

    @property
    def restorable(self) -> _Saved | None:
        return _if_installed(self.replaced)

    def waiting(self, mode: str | None, usual_mode: str, suits: Callable[[_Saved], bool]) -> _Saved | None:
        """Return the game to go on with, in any `mode` given: a begun one, or a fresh one that `suits`."""
        kept = self.kept_for(mode or usual_mode)
        found = (*kept, self.game) if mode else (self.game, *kept)  # a daily is a mode's second choice
        games = [saved for saved in found if saved and (mode is None or saved.stands_for(mode))]
        fresh = (saved for saved in games if not saved.over and (saved.day or suits(saved)))
        return next((saved for saved in games if saved.unfinished), None) or next(fresh, None)

    def kept_for(self, mode: str) -> list[_Saved]:
        """Return this mode's own game, and then any further try at a daily deal in it."""
        return [self.games[slot] for slot in (mode, _again_slot(mode)) if slot in self.games]

    def first_try(self, day: datetime.date, mode: str | None) -> _Saved | None:
        """Return that day's daily game, unless it is over."""
        games = (game for game in self.games.values() if game.installed)
        return next((g for g in games if g.day == day and not g.over and mode in (None, g.mode)), None)

    def put(self, game: _Saved) -> None:
        """Make `game` the current one."""
        before = self.games.get(game.slot)
        if before is not None and before is not game and before.under_way:
            self.replaced = before
        elif self.replaced is game:
            self.replaced = None
        if self.current != game.slot:
            self._close_current()
        self.games[game.slot] = game
        self.current = game.slot
        self._forget_oldest_dailies()

    def _close_current(self) -> None:
        """Free the slot of a daily game that has nothing left in it to come back to."""
        game = self.game
        if game and game.day and not game.unfinished and (game.over or not game.assisted):
            del self.games[self.current]

    def _forget_oldest_dailies(self) -> bool:
        """Drop the daily games beyond the limit, and return whether there were any."""
        others = sorted(slot for slot, game in self.games.items() if game.day and slot != self.current)
        for slot in others[:-MOST_OPEN_DAYS]:
            del self.games[slot]
        return len(others) > MOST_OPEN_DAYS

    def has_shown(self, deal: int) -> bool:
        return deal in self.played

    def note_played(self, deal: int) -> None:
        remember_deal(self.played, deal)

    def note_move(self, game: _Saved) -> None:
        """Note that a game has shown its cards, and mark other waiting games on that deal as assisted."""
        self.note_played(game.deal)
        for other in (*self.games.values(), self.replaced):
            if other and other is not game and other.deal == game.deal and not other.over:
                other.assisted = True

    def note_daily(self, game: _Saved, score: int) -> None:
        if game.day:
            self.daily.setdefault(game.day, DailyResult(score, None, game.assisted, game.late, game.deal))
            forget_old_days(self.daily)

    def note_par(self, game: _Saved, par: int) -> None:
        if game.day in self.daily:
            self.daily[game.day].set_par(par)

    def mend(self) -> Iterator[str]:
        yield from keep_entries(self.games, lambda slot, game: game.slot == slot, "games")
        if self.current and self.current not in self.games:
            self.current = ""
            yield "current"
        if self._forget_oldest_dailies():
            yield "games"
        yield from keep_latest(self.played, REMEMBERED_DEALS, "played")
        if forget_old_days(self.daily):
            yield "daily"


def _give_each_day_a_slot(data: Json) -> None:
    """Move each daily game to its own slot. Before version 3, all days shared `daily` and `late`."""
    data.setdefault("games", {})
    for games in objects_at(data, "games"):
        slots = {
            slot: daily_slot(game.get("day"))
            for slot in ("daily", "late")
            for game in objects_at(games, slot)
        }
        data["games"] = {slots.get(slot, slot): game for slot, game in games.items()}
        if data.get("current") in list(slots):
            data["current"] = slots[data["current"]]
        for game in objects_at(data, "replaced"):
            if game.get("day") and data["games"].setdefault(daily_slot(game["day"]), game) is game:
                data["replaced"] = None


def _if_installed(game: _Saved | None) -> _Saved | None:
    return game if game and game.installed else None

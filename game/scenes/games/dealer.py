"""Starting, resuming and replacing the games that are played from numbered deals."""

import copy
import datetime
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Generic

from game.rules.cards import card_names
from game.rules.deals import fresh_deal
from game.scenes.games.dealt_kind import DealtKind, GameRecord, Saved
from game.scenes.games.seen_deals import note_practice, was_practised, was_seen
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.rows import Row
from game.storage.dealt import daily_slot
from game.words import tr

if TYPE_CHECKING:
    from game.scenes.games.button import Button


class Dealer(Generic[Saved, GameRecord]):
    """The part of a game's screen that knows which saved game is open."""

    saved: Saved

    def __init__(
        self,
        context: Context,
        kind: DealtKind[Saved, GameRecord],
        practice: bool,
        deal_out: Callable[[str], None],
        load: Callable[[], None],
    ) -> None:
        """`deal_out` shows another game, with news for the player. `load` shows the same one, changed."""
        self._context, self._kind, self._deal_out, self._load = context, kind, deal_out, load
        self._practice_record: GameRecord | None = None
        if practice:  # practice gets a copy of the statistics, and none of the saved games
            self._practice_record = record = copy.deepcopy(self.record)
            record.games, record.replaced = {}, None

    @property
    def record(self) -> GameRecord:
        return self._practice_record or self._context.profile.record(self._kind.record)

    @property
    def caption(self) -> str:
        """The words that follow the game's name in the top strip."""
        from game.words.dates import date_words

        if self._practice_record:
            return tr("practice")
        if self.saved.day:
            return tr("daily {date}", date=date_words(self.saved.day))
        return tr("deal {deal}", deal=self.saved.deal)

    def take_up(self, saved: Saved) -> str:
        """Make `saved` the open game. Returns what the player should be told of that, or ""."""
        self.saved = saved
        if saved.day and not (saved.under_way or saved.over):  # only a move begins a daily
            saved.late = saved.day != self._context.today()
        self._check_other_games()
        replaced = self.record.replaced
        self.record.put(saved)
        self._context.save()
        return "" if self.record.replaced in (None, replaced) else tr("The menu can bring the last game back")

    def begin(self, start: Start) -> str:
        """Take up the game that `start` asks for: one that waits, or else a new one."""
        return self.take_up(self.resumable(start) or self.deal(start))

    def new_game(self, deal: int | None = None) -> None:
        """Deal a game. With no number, open instead any game out of sight that a new one would push out."""
        fresh = Start(self.saved.mode if self._practice_record else None)
        new = self.deal(self.like_this(deal) if deal else fresh)
        new.again = bool(deal and (self.saved.day or self.saved.again))
        waiting = self.record.games.get(new.slot)
        if not deal and new.slot != self.saved.slot and waiting and waiting.unfinished:
            self.take_up(waiting)
            self._deal_out(tr("This game was waiting for you"))
        else:
            self._change_to(new)

    def like_this(self, deal: int | None) -> Start:
        """Return the request for a game of the same sort as the open one, on that deal."""
        return Start(self.saved.mode, deal, stay_in_practice=bool(self._practice_record))

    def reload(self) -> bool:
        """Take over another copy's version of the game, and return whether it differs."""
        before, self.saved = self.saved, self.record.games.get(self.saved.slot, self.saved)
        self._check_other_games()
        if changed := self.saved != before:
            self._load()
        return changed

    def menu_rows(self) -> Iterator[Row]:
        saved = self.saved
        yield Row("new", tr("New game"), self.new_game, icon="new")
        if last := self.record.restorable:
            restore, deal = partial(self._change_to, last), tr("Deal {deal}", deal=last.deal)
            yield Row("restore", tr("Back to the last game"), restore, deal, icon="back")
        if not saved.top:
            yield Row("replay", tr("Play this deal again"), partial(self.new_game, saved.deal), icon="again")
        enter = partial(self._context.go.enter_deal, self._kind.name, self.like_this(saved.deal))
        yield Row("deal", tr("Enter a deal number"), enter, icon="number", covers_menu=True)

    def link_buttons(self) -> "list[Button]":
        """Return the button that gives a link to the same cards, if there can be one."""
        from game.scenes.games.button import link_buttons

        start = self.like_this(self.saved.deal)
        flags = {"play": self._kind.name, "mode": start.mode, "deal": start.deal}
        flags |= {flag.name: start.flags[flag.name] for flag in self._kind.flags if flag.name in start.flags}
        return [] if self.saved.top else link_buttons(self._context, **flags)

    def resumable(self, start: Start) -> Saved | None:
        """Return the waiting game that `start` asks for, if there is one."""
        if start.deal or self._practice_record:
            return None
        if not start.daily:
            return self._kind.waiting(self._context.profile, start.mode)
        day, mode = start.day or self._context.today(), start.mode or self._kind.daily.mode
        kept: Saved | None = self.record.games.get(daily_slot(day)) if start.day else None
        if kept and kept.installed and kept.unfinished:
            return kept  # from the calendar, also one that is over but for its signing
        first_try = self.record.first_try(day, start.mode)
        if first_try or self._counts_for_the_day(day, mode):
            return first_try
        begun = (saved for saved in self.record.kept_for(mode) if saved.under_way)
        return next((saved for saved in begun if self._has_the_cards_for(start, saved)), None)

    def _counts_for_the_day(self, day: datetime.date, mode: str) -> bool:
        """Return whether a game on that day's deal would give the day its result."""
        return mode == self._kind.daily.mode and day not in self.record.daily

    def _has_the_cards_for(self, start: Start, saved: Saved) -> bool:
        """Return whether a waiting game may stand for `start`. A deal number always asks for a new game."""
        if start.daily:
            return saved.deal == self._kind.daily_deal(start.day or self._context.today())
        return not start.deal

    def deal(self, start: Start) -> Saved:
        """Return a new game for `start`. It is not open until it is taken up."""
        context, kind = self._context, self._kind
        mode = start.mode or (kind.daily.mode if start.daily else kind.next_mode(context.profile))
        day = start.day or context.today()
        chosen = kind.daily_deal(day) if start.daily else start.deal
        deal = chosen or self._unseen_deal()
        first_try = start.daily and self._counts_for_the_day(day, mode)
        saved = kind.create(
            context.profile, mode, deal, day if first_try and not self._practice_record else None
        )
        saved.again = start.daily and not saved.day
        saved.top = card_names(start.cards)
        saved.assisted = deal in self.record.played or self._seen_elsewhere(deal)
        if self._practice_record and chosen:
            note_practice(context, deal, kind.name if kind.has_own_shuffles else "")
        return saved

    def _check_other_games(self) -> None:
        """Mark the open game as assisted if another game has shown its cards while it waited."""
        if not (self._practice_record or self.saved.over or self.saved.upgraded):
            self.saved.assisted |= self._seen_elsewhere(self.saved.deal)

    def _seen_elsewhere(self, deal: int) -> bool:
        if self._kind.has_own_shuffles:
            return was_practised(self._context, deal, self._kind.name)
        return was_seen(self._context, deal, apart_from=self.record)

    def _change_to(self, saved: Saved) -> None:
        self._deal_out(self.take_up(saved))

    def _unseen_deal(self) -> int:
        while was_seen(self._context, deal := fresh_deal()) or deal in self.record.played:
            pass
        return deal

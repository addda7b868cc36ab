"""Video Poker, as the lobby and the command line see it."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.background.work import Work
from game.rules.paytables import PayTable
from game.rules.purse import HAND_COUNTS
from game.scenes.games.daily_kind import Daily, DailyKind
from game.scenes.games.kind import Flag, Mode, ModeError, Option, Page
from game.scenes.games.video.captions import TRAINER_CAPTIONS
from game.scenes.shell.navigation import Start
from game.scenes.shell.rows import Row
from game.storage.daily import DailyResult
from game.storage.exams import DAILY_HANDS
from game.storage.profile import Profile
from game.storage.tables import BUILT_IN, TableError, find_table, listings, mode_named
from game.storage.video import VideoRecord
from game.ui.theme import GOLD
from game.words import later, tr, tr_as
from game.words.lists import sentences
from game.words.numbers import per_cent, short_dollars

if TYPE_CHECKING:
    from game.scenes.games.answers import Advisor
    from game.scenes.games.challenge_source import ChallengeSource
    from game.scenes.games.medal import Medal
    from game.scenes.shell.context import Context
    from game.scenes.shell.screen import Screen


def _table(context: "Context", mode: str) -> PayTable | None:
    """Return the pay table of a game's waiting hand, or else the one in its file, if that can be read."""
    if hand := context.profile.record(VideoRecord).account_of(mode).waiting.get(mode):
        return hand.pay_table
    try:
        return find_table(context.data_dir, mode)
    except TableError:
        return None


class VideoKind(DailyKind):
    record: type[VideoRecord] = VideoRecord
    title, short_title = later("Video Poker"), later("Video")
    invitation = later("Keep and draw")
    fan = "Ah Jh Qh"
    change_mode, choose_mode = later("Change game"), later("Choose the game")
    pays_preview = 0
    kept_on_reset = later("Your cash and daily results stay.")
    daily = Daily("jacks", ("♥", GOLD), lambda par: tr("out of {hands}", hands=par), later("Exam"), series=2)
    options = (
        Option(
            "trainer",
            later("Trainer"),
            TRAINER_CAPTIONS,
            later("Video Poker prices each mistake and explains it."),
            "trainer",
        ),
    )
    flags = (Flag("hands", HAND_COUNTS, "Video Poker: play 1, 3 or 5 hands at once"),)

    def modes(self, data_dir: Path) -> Mapping[str, Mode]:
        from game.scenes.games.video.modes import Modes

        return Modes(data_dir)

    def mode_named(self, data_dir: Path, typed: str) -> str:
        try:
            return mode_named(data_dir, typed)
        except TableError as error:
            raise ModeError(str(error)) from None

    def mode(self, context: "Context", key: str) -> Mode:
        from game.scenes.games.video.modes import OWN_GROUP, mode_of

        table = _table(context, key)
        return mode_of(table) if table else Mode((key, tr_as("a file", "Gone")), "", (), group=OWN_GROUP)

    def current_mode(self, context: "Context") -> str:
        record = context.profile.record(self.record)
        return record.mode if _table(context, record.mode) else record.playable_mode

    def status(self, context: "Context", mode: str | None = None) -> str:
        account = context.profile.record(self.record).account_of(mode or self.current_mode(context))
        return tr("{cash} in hand", cash=short_dollars(account.cash))

    def mode_details(self, context: "Context", mode: str, practice: bool) -> tuple[str, str]:
        waiting = mode in context.profile.record(self.record).account_of(mode).waiting
        note = tr("A hand is waiting.") if waiting else self.mode(context, mode).note
        if mode in BUILT_IN:
            share = per_cent(listings()[mode].best_return, 2)
            return share, sentences(tr("Best play pays back {percent} of all bets.", percent=share), note)
        from game.scenes.games.video.own.best_return import kept_words

        # Translators: a player's own game has its own cash, which cannot mix with that of the built-in games.
        note = sentences(tr("It has cash of its own."), note)
        return kept_words(context, _table(context, mode)), note

    def more_mode_rows(self, context: "Context", practice: bool) -> Iterator[Row]:
        from game.scenes.games.video.own.rows import own_rows

        def play(mode: str) -> None:
            context.go.play(self.name, Start(mode, stay_in_practice=practice))

        return own_rows(context, self.current_mode(context), play, practice)

    def first_page(self, context: "Context") -> str:
        return "total"

    def statistics(self, context: "Context") -> Sequence[Page]:
        from game.scenes.games.video.statistics import pages

        return pages(context.profile.record(self.record), context.data_dir)

    def open(self, context: "Context", start: Start) -> "Screen":
        if start.day:  # the command line's daily deal has no day, and is practice
            from game.scenes.games.video.daily import DailySource

            return self.open_challenge(context, DailySource(context, self, start.day))
        from game.scenes.games.video.play import VideoScreen

        if "hands" in start.flags:
            context.preferences.override_option(self.record, "hands", start.flags["hands"])
        if start.daily:
            start = start._replace(deal=self.daily_deal(context.today()), daily=False)
        return VideoScreen(context, self, start)

    def open_challenge(self, context: "Context", source: "ChallengeSource") -> "Screen":
        from game.scenes.games.video.exam import ExamScreen

        return ExamScreen(context, self, source)

    def daily_results(self, profile: Profile) -> Mapping[datetime.date, DailyResult]:
        return profile.record(self.record).daily.results

    def daily_is_begun(self, profile: Profile, day: datetime.date) -> bool:
        begun = profile.record(self.record).daily.begun.get(day)
        return begun is not None and begun.playing is not None

    def daily_par(self, deal: int) -> Work[int]:
        yield 1
        return DAILY_HANDS

    def medals(self) -> Sequence["Medal"]:
        from game.scenes.games.video.medals import MEDALS

        return MEDALS

    def advisor(self) -> "Advisor":
        from game.scenes.games.video.answers import ADVISOR

        return ADVISOR

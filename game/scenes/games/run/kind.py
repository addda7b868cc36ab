"""Poker Run, as the lobby and the command line see it."""

import datetime
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.rules.scoring import CLASSIC
from game.scenes.games.daily_kind import Daily
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.kind import Mode, Page, hand_pays
from game.scenes.shell.navigation import Start
from game.storage.profile import Profile
from game.storage.run import MODES, RunRecord, SavedRun
from game.ui.theme import MINT
from game.words import later, plural, tr, tr_as

if TYPE_CHECKING:
    from game.scenes.games.medal import Medal
    from game.scenes.games.shelf_page import ShelfPage
    from game.scenes.shell.context import Context
    from game.scenes.shell.screen import Screen


class RunKind(DealtKind[SavedRun, RunRecord]):
    record = RunRecord
    title, short_title = later("Poker Run"), later("Run")
    invitation = later("Six rooms, three hearts")
    fan = "Ah 7c Jd"
    change_mode, choose_mode = later("Change level"), later("Choose the level")
    kept_on_reset = later("Open levels, charms on the shelf and daily results stay.")
    has_own_shuffles = True
    daily = Daily("level-1", ("♣", MINT), None, series=3)

    def modes(self, data_dir: Path) -> Mapping[str, Mode]:
        pays = hand_pays(CLASSIC.points)
        return {key: Mode((tr("Level {level}", level=level),), "", pays) for key, level in MODES.items()}

    def mode_details(self, context: "Context", mode: str, practice: bool) -> tuple[str, str]:
        from game.words.charms import level_sentence

        value, _ = super().mode_details(context, mode, practice)
        return value, level_sentence(MODES[mode])

    def is_open(self, profile: Profile, mode: str) -> bool:
        return profile.record(self.record).is_open(mode)

    def next_mode(self, profile: Profile) -> str:
        return last.mode if (last := profile.record(self.record).game) else next(iter(MODES))

    def create(self, profile: Profile, mode: str, deal: int, day: datetime.date | None) -> SavedRun:
        return SavedRun(mode=mode, deal=deal, day=day)

    def progress(self, saved: SavedRun) -> str:
        return tr_as("in a run", "room {room}", room=saved.room)

    def best(self, record: RunRecord, mode: str) -> str:
        tally = record.statistics_of(mode)
        if tally.wins:
            return plural("Won {count} time", "Won {count} times", tally.wins)
        return plural("Best: {count} room", "Best: {count} rooms", tally.best.rooms) if tally.best else ""

    def statistics(self, context: "Context") -> Sequence[Page]:
        from game.scenes.games.run.statistics import pages

        return pages(context.profile.record(self.record))

    def open(self, context: "Context", start: Start) -> "Screen":
        from game.scenes.games.run.play import RunScreen

        if start.mode and not self.is_open(context.profile, start.mode):
            start = start._replace(stay_in_practice=True)
        return RunScreen(context, self, start)

    def shelf_pages(self, profile: Profile) -> Sequence["ShelfPage"]:
        from game.scenes.games.run.shelf import pages

        return pages(profile.record(self.record))

    def medals(self) -> Sequence["Medal"]:
        from game.scenes.games.run.medals import MEDALS

        return MEDALS

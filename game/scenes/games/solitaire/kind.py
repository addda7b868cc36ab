"""Poker Solitaire, as the lobby and the command line see it."""

import datetime
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.rules.solitaire import CELLS, TABLES, Solitaire
from game.scenes.games.dealt_kind import Daily, DealtKind
from game.scenes.games.kind import Mode, Page, hand_pays
from game.scenes.games.solitaire import advice
from game.scenes.shell.navigation import Start
from game.storage.profile import Profile
from game.storage.solitaire import SavedSolitaire, SolitaireRecord
from game.ui.theme import CREAM

if TYPE_CHECKING:
    from game.scenes.games.answers import Advisor
    from game.scenes.shell.context import Context
    from game.scenes.shell.screen import Screen

_NOTES = {
    "classic": "Rows, columns and both diagonals score. A straight beats a full house.",
    "american": "Rows and columns score, in the usual order of poker hands.",
    "english": "Rows and columns score, by how hard each hand is to build here.",
}
_MODES = {mode: Mode((table.title,), _NOTES[mode], hand_pays(table.points)) for mode, table in TABLES.items()}


class SolitaireKind(DealtKind[SavedSolitaire, SolitaireRecord]):
    record = SolitaireRecord
    title, short_title = "Poker Solitaire", "Solitaire"
    invitation = "Build hands in a grid"
    fan = "Kc Kd Ks"
    mode_word = "scoring"
    daily = Daily("classic", ("♠", CREAM), "computer")

    def modes(self, data_dir: Path) -> Mapping[str, Mode]:
        return _MODES

    def points(self) -> Mapping[str, Sequence[int]]:
        return {table.title: table.points for table in TABLES.values()}

    def next_mode(self, profile: Profile) -> str:
        return last.mode if (last := profile.record(self.record).game) else next(iter(TABLES))

    def create(self, profile: Profile, mode: str, deal: int, day: datetime.date | None) -> SavedSolitaire:
        return SavedSolitaire(mode=mode, deal=deal, day=day)

    def progress(self, saved: SavedSolitaire) -> str:
        return f"card {len(saved.moves) + 1} of {CELLS}"

    def best(self, record: SolitaireRecord, mode: str) -> str:
        return f"High score {high:,}" if (high := record.statistics_of(mode).high) else ""

    def daily_par(self, deal: int) -> int:
        return advice.computer_score(Solitaire.dealt(TABLES[self.daily.mode], deal))

    def statistics(self, context: "Context") -> Sequence[Page]:
        from game.scenes.games.solitaire.statistics import pages

        return pages(context.profile.record(self.record))

    def open(self, context: "Context", start: Start) -> "Screen":
        from game.scenes.games.solitaire.play import SolitaireScreen

        return SolitaireScreen(context, self, start)

    def advisor(self) -> "Advisor":
        from game.scenes.games.solitaire.answers import ADVISOR

        return ADVISOR

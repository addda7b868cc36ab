"""Video Poker, as the lobby and the command line see it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.rules.paytables import PAY_TABLES, PayTable
from game.scenes.games.kind import GameKind, Mode, Option, Page
from game.scenes.shell.navigation import Start
from game.storage.video import VideoRecord
from game.ui.words import dollars, hand_names

if TYPE_CHECKING:
    from game.scenes.games.answers import Advisor
    from game.scenes.shell.context import Context
    from game.scenes.shell.screen import Screen

_SHORTER = {
    "jacks": ("Jacks",),
    "double-bonus": ("Dbl Bonus",),
    "double-double": ("Dbl Dbl Bonus", "Dbl Dbl"),
    "deuces": ("Deuces",),
    "joker": ("Joker",),
}
_TRAINERS = {"off": "Off", "after": "Tell me after", "before": "Warn before the draw"}


def _mode(table: PayTable) -> Mode:
    note = f"Best play returns {table.best_return:.2f}%. Pays from {table.lines[-1].name}."
    pays = [(hand_names(line.name), line.pay) for line in table.lines]
    return Mode((table.title, *_SHORTER.get(table.mode, ())), note, pays, table.deck)


_MODES = {mode: _mode(table) for mode, table in PAY_TABLES.items()}


class VideoKind(GameKind):
    record: type[VideoRecord] = VideoRecord
    title, short_title = "Video Poker", "Video"
    invitation = "Hold and draw"
    fan = "Ah Jh Qh"
    mode_word = "game"
    pays_title = "PAYS, TIMES THE BET"
    pays_preview = 0
    kept_on_reset = "Your cash stays."
    options = (
        Option(
            "trainer", "Trainer", _TRAINERS, "Video Poker prices each mistake and explains it.", "trainer"
        ),
    )

    def modes(self, data_dir: Path) -> Mapping[str, Mode]:
        return _MODES

    def current_mode(self, context: "Context") -> str:
        return context.profile.record(self.record).playable_mode

    def status(self, context: "Context", mode: str | None = None) -> str:
        return f"{dollars(context.profile.record(self.record).cash)} in hand"

    def mode_details(self, context: "Context", mode: str) -> tuple[str, str]:
        hand = context.profile.record(self.record).hands.get(mode)
        waiting = " A hand is waiting." if hand and not hand.drawn else ""
        return f"{PAY_TABLES[mode].best_return:.2f}%", _MODES[mode].note + waiting

    def first_page(self, context: "Context") -> str:
        return "total"

    def statistics(self, context: "Context") -> Sequence[Page]:
        from game.scenes.games.video.statistics import pages

        return pages(context.profile.record(self.record))

    def open(self, context: "Context", start: Start) -> "Screen":
        from game.scenes.games.video.play import VideoScreen

        return VideoScreen(context, self, start)

    def advisor(self) -> "Advisor":
        from game.scenes.games.video.answers import ADVISOR

        return ADVISOR

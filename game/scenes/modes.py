"""The choice of a game's mode."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.rules.attack import LEVELS
from game.rules.paytables import PAY_TABLES
from game.scenes.catalog import GAMES, Start
from game.scenes.context import Context
from game.scenes.lists import ListScreen, Row
from game.scenes.summaries import pay_entries, status
from game.storage.profile import GameName
from game.ui.layout import centered
from game.ui.ledger import draw_ledger_panel
from game.ui.painter import Painter

_NOTES = {
    "classic": "Rows, columns and both diagonals score. A straight beats a full house.",
    "american": "Rows and columns score, in the usual order of poker hands.",
    "english": "Rows and columns score, by how hard each hand is to build here.",
    "any": "Switch any two cards.",
    "adjacent": "Switch cards that share an edge.",
    "slider": "Slide whole rows and columns.",
    "tournament": "One round of each: Any-Switch, Adjacent-Switch and Slider.",
}


class ModesScreen(ListScreen):
    name = "modes"
    note_lines = 2

    def __init__(self, context: Context, game: GameName, current: str) -> None:
        super().__init__(context)
        self.game = game
        self.preview_height = 0 if game == "video" else 66
        self.current = self.focus_id = current

    def rows(self) -> Iterator[Row]:
        for mode, title in GAMES[self.game].modes.items():
            value, note = self._details(mode)
            yield Row(mode, title, partial(self._play, mode), value, note, verb="Play")

    def heading(self) -> tuple[str, str]:
        info = GAMES[self.game]
        return info.title, f"Choose the {info.mode_word}"

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        row = self.focused_row
        mode = row.id if row else self.current
        entries = pay_entries(self.game, mode)
        box = centered(rect, rect.width, 16 * len(entries) + 20)
        draw_ledger_panel(painter, box, GAMES[self.game].modes[mode].upper(), entries)

    def _details(self, mode: str) -> tuple[str, str]:
        profile = self.context.profile
        if self.game == "video":
            table = PAY_TABLES[mode]
            hand = profile.video.hands.get(mode)
            note = f"Best play returns {table.best_return:.2f}%. Pays from {table.lines[-1].name}."
            waiting = " A hand is waiting." if hand and not hand.drawn else ""
            return f"{table.best_return:.2f}%", note + waiting
        clock = f" {LEVELS[mode].seconds} seconds a round." if mode in LEVELS else ""
        return status(profile, self.game, mode), _NOTES[mode] + clock

    def _play(self, mode: str) -> None:
        self.sound(Cue.SELECT)
        self.context.go.play(self.game, Start(mode, stay_in_practice=self.context.in_practice))

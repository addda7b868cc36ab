"""The choice of a game's mode."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.scenes.games.kind import GameKind
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.navigation import Start
from game.scenes.shell.rows import Row
from game.ui.layout import centered
from game.ui.ledger import Entry, draw_ledger_panel
from game.ui.painter import Painter


class ModesScreen(ListScreen):
    name = "modes"
    note_lines = 2
    group_titles = True

    def __init__(self, context: Context, kind: GameKind, current: str, practice: bool) -> None:
        super().__init__(context)
        self.kind, self.practice = kind, practice
        self.modes = kind.modes(context.data_dir)
        self.preview_height = kind.pays_preview
        self.current = self.focus_id = current

    def rows(self) -> Iterator[Row]:
        for key, mode in self.modes.items():
            value, note = self.kind.mode_details(self.context, key)
            yield Row(key, mode.title, partial(self._play, key), value, note, verb="Play", group=mode.group)
        yield from self.kind.more_mode_rows(self.context, self.practice)

    def heading(self) -> tuple[str, str]:
        return self.kind.title, f"Choose the {self.kind.mode_word}"

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        row = self.focused_row
        mode = self.modes[row.id if row and row.id in self.modes else self.current]
        box = centered(rect, rect.width, 16 * len(mode.pays) + 20)
        draw_ledger_panel(
            painter, box, mode.title.upper(), [Entry(names, f"{pay:,}") for names, pay in mode.pays]
        )

    def _play(self, mode: str) -> None:
        self.sound(Cue.SELECT)
        self.context.go.play(self.kind.name, Start(mode, stay_in_practice=self.practice))

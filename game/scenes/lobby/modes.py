"""The choice of a game's mode."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.scenes.games.kind import GameKind
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.rows import Row
from game.ui.fitting import shortened
from game.ui.layout import centered
from game.ui.ledger import Entry, draw_ledger_panel
from game.ui.painter import Painter
from game.words import number, tr


class ModesScreen(ListScreen):
    name = "modes"
    note_lines = 2
    group_titles = True

    def __init__(self, context: Context, kind: GameKind, current: str, practice: bool) -> None:
        super().__init__(context)
        practice = practice and kind.is_open(context.profile, current)  # a look at a locked mode ends here
        self.kind, self.practice = kind, practice
        modes = kind.modes(context.data_dir)
        more = list(kind.more_mode_rows(context, practice))
        taken = {"back", "page-up", "page-down", *(row.id for row in more)}
        # A player's own mode may have any name, even that of another target.
        ids = {key: f"mode/{key}" if key in taken else key for key in modes}
        self._modes = {ids[key]: mode for key, mode in modes.items()}
        self._rows = [self._row(key, row_id, key == current) for key, row_id in ids.items()] + more
        self.preview_height = kind.pays_preview
        self.current, self.focus.wanted = kind.mode(context, current), ids.get(current, "")

    def rows(self) -> Iterator[Row]:
        return iter(self._rows)

    def heading(self) -> tuple[str, str]:
        return str(self.kind.title), str(self.kind.choose_mode)

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        row = self.focused_row
        mode = self._modes.get(row.id if row else "", self.current)
        box = centered(rect, rect.width, 16 * len(mode.pays) + 20)
        title = shortened(mode.title.upper(), box.width - 10)
        draw_ledger_panel(painter, box, title, [Entry(names, number(pay)) for names, pay in mode.pays])

    def _row(self, key: str, row_id: str, is_current: bool) -> Row:
        mode, (value, note) = self._modes[row_id], self.kind.mode_details(self.context, key, self.practice)
        play, extra = partial(self._play, key), mode.extra and not is_current
        return Row(row_id, mode.title, play, value, note, verb=tr("Play"), group=mode.group, extra=extra)

    def _play(self, mode: str) -> None:
        self.feedback.sound(Cue.SELECT)
        self.kind.start_mode(self.context, mode, self.practice)

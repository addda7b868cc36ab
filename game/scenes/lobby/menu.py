"""The menu of a game in progress."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.scenes.games.registry import GAMES
from game.scenes.lobby.modes import pay_entries
from game.scenes.lobby.tiles import draw_fan
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.navigation import GameMenu, Start
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Commands
from game.ui import cardart
from game.ui.layout import REST, rows
from game.ui.ledger import draw_ledger_panel
from game.ui.painter import Painter


class MenuScreen(ListScreen):
    name = "menu"

    def __init__(self, context: Context, menu: GameMenu) -> None:
        super().__init__(context)
        self.menu, self.kind = menu, GAMES[menu.game]
        self.mode = self.kind.modes(context.data_dir)[menu.mode]
        self.focus_id = "resume"

    def rows(self) -> Iterator[Row]:
        yield from map(self._followed, self.menu.move_rows())
        yield Row("resume", "Resume", self._resume)
        yield from map(self._followed, self.menu.rows())
        yield from (self._followed(row._replace(covers_menu=True)) for row in self._common_rows())

    def commands(self) -> Commands:
        return {Action.MENU: self.leave, Action.PAUSE: self._resume, Action.GO: self._resume}

    def heading(self) -> tuple[str, str]:
        return self.kind.title, "Practice" if self.menu.practice else "Menu"

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        entries = pay_entries(self.mode)
        fan, table = rows(rect, REST, min(rect.height - 96, 14 * len(entries) + 18))
        draw_fan(painter, fan, self.context.art, self.kind, cardart.LARGE)
        draw_ledger_panel(painter, table, self.kind.pays_title, entries)

    def _common_rows(self) -> Iterator[Row]:
        go, game, mode, practice = self.context.go, self.menu.game, self.menu.mode, self.menu.practice
        if practice:
            yield Row("leave", "Leave practice", partial(go.play, game, Start()))
        change = partial(go.modes, game, mode, practice)
        yield Row("mode", f"Change {self.kind.mode_word}", change, self.mode.title)
        yield Row("statistics", "Statistics", partial(go.statistics, game, mode))
        yield Row("settings", "Settings", go.settings)
        yield Row("help", "Help", partial(go.help, game))
        yield Row("title", "Title screen", go.title)
        yield Row("quit", "Quit", go.quit)

    def _resume(self) -> None:
        self.leave()
        self.menu.resume()

    def _followed(self, row: Row) -> Row:
        return row._replace(choose=partial(self._follow, row))

    def _follow(self, row: Row) -> None:
        self.sound(Cue.SELECT)
        if not row.covers_menu:
            self.context.stack.pop()
        row.choose()

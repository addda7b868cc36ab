"""The menu of a game in progress."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.scenes.catalog import GAMES, Start
from game.scenes.context import Context
from game.scenes.game_screen import GameScreen
from game.scenes.lists import ListScreen, Row
from game.scenes.screen import Commands
from game.scenes.summaries import pay_entries
from game.scenes.tiles import draw_fan
from game.ui import cardart
from game.ui.layout import REST, rows
from game.ui.ledger import draw_ledger_panel
from game.ui.painter import Painter


class MenuScreen(ListScreen):
    name = "menu"

    def __init__(self, context: Context, game: GameScreen) -> None:
        super().__init__(context)
        self.game = game
        self.focus_id = "resume"

    def rows(self) -> Iterator[Row]:
        yield from map(self._followed, self.game.move_rows())
        yield Row("resume", "Resume", self._resume)
        yield from map(self._followed, self.game.menu_rows())
        yield from (self._followed(row._replace(covers_menu=True)) for row in self._common_rows())

    def commands(self) -> Commands:
        return {Action.MENU: self.leave, Action.PAUSE: self._resume, Action.GO: self._resume}

    def heading(self) -> tuple[str, str]:
        return self.game.title, "Practice" if self.game.practice else "Menu"

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        name, mode = self.game.name, self.game.mode
        entries = pay_entries(name, mode)
        fan, table = rows(rect, REST, min(rect.height - 96, 14 * len(entries) + 18))
        draw_fan(painter, fan, self.context.art, name, cardart.LARGE)
        draw_ledger_panel(painter, table, "PAYS, TIMES THE BET" if name == "video" else "POINTS", entries)

    def _common_rows(self) -> Iterator[Row]:
        go, name, mode = self.context.go, self.game.name, self.game.mode
        info = GAMES[name]
        if self.game.practice:
            yield Row("leave", "Leave practice", partial(go.play, name, Start()))
        yield Row("mode", f"Change {info.mode_word}", partial(go.modes, name, mode), info.modes[mode])
        yield Row("statistics", "Statistics", partial(go.statistics, name, mode))
        yield Row("settings", "Settings", go.settings)
        yield Row("help", "Help", partial(go.help, name))
        yield Row("title", "Title screen", go.title)
        yield Row("quit", "Quit", go.quit)

    def _resume(self) -> None:
        self.leave()
        self.game.resume()

    def _followed(self, row: Row) -> Row:
        return row._replace(choose=partial(self._follow, row))

    def _follow(self, row: Row) -> None:
        self.sound(Cue.SELECT)
        if not row.covers_menu:
            self.context.stack.pop()
        row.choose()
        self.game.changed()

"""The menu of a game in progress."""

from collections.abc import Iterator
from functools import partial

from pygame import BLEND_RGB_MULT, Rect

from game.cues import Cue
from game.engine.actions import Action
from game.scenes.games.registry import GAMES
from game.scenes.lobby.tool_rows import settings_row, statistics_row
from game.scenes.shell.context import Context
from game.scenes.shell.list_view import NAMED_BAR
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.navigation import GameMenu, Start
from game.scenes.shell.routing import Commands
from game.scenes.shell.rows import Row
from game.ui.fitting import fitting
from game.ui.font import SMALL
from game.ui.layout import REST, centered, clamp, for_thumb, inset, rows
from game.ui.ledger import draw_ledger_panel, tightest_panel
from game.ui.painter import Painter
from game.ui.theme import DARK_GOLD, UNIT
from game.ui.widgets import draw_ring
from game.words import Phrase, tr, tr_as

_DIMMED = (92, 96, 112)
_SUMMARY_WIDTH = 220
_ROOM_FOR_NAMES = 190
_ROW_MARGINS = 58  # with its icon, and the gap before its value
_SELDOM_WANTED = ("restore", "replay", "deal")


class MenuScreen(ListScreen):
    name = "menu"
    slides_from = (-200, 0)
    has_side = False

    def __init__(self, context: Context, menu: GameMenu) -> None:
        super().__init__(context)
        self.menu, self.kind = menu, GAMES[menu.game]
        self.circuit_room = menu.circuit_room
        self.focus.wanted = "resume"

    def arrange(self, body: Rect) -> None:
        self.mode = self.kind.mode(self.context, self.menu.mode)  # anew, since the language may have changed
        longest = max((SMALL.width(row.label + row.value) for row in self.menu.rows()), default=0)
        width = clamp(max(body.width // 2, longest + _ROW_MARGINS), 208, min(300, body.width))
        self._drawer = Rect(body.topleft, (width, body.height))
        room = self._place_summary(body)
        height = for_thumb(body, NAMED_BAR if room.height >= _ROOM_FOR_NAMES else 20)
        rest, bar, _ = rows(room, REST, height, 3, gap=1)
        self.bar = inset(bar, 2 * UNIT, 0)
        super().arrange(rest)
        self.backdrop = self.menu.picture()
        self.backdrop.fill(_DIMMED, special_flags=BLEND_RGB_MULT)

    def rows(self) -> Iterator[Row]:
        yield Row("resume", tr("Resume"), self._resume, icon="resume", group="play")
        for row in self.menu.rows():
            yield self._in_menu(row._replace(quiet=row.id in _SELDOM_WANTED), row.group or "game")
        for row in self._common_rows():
            yield self._in_menu(row._replace(covers_menu=True), row.group)

    def paint(self, painter: Painter) -> None:
        drawer = self._drawer
        painter.fill(drawer, painter.theme.felt)
        painter.fill(Rect(drawer.right, drawer.y, 1, drawer.height), DARK_GOLD)
        super().paint(painter)
        if self._summary_room and (summary := self.menu.summary()):
            draw_ledger_panel(painter, self._summary_room, summary.title.upper(), summary.entries)
            draw_ring(painter, self._summary_room.inflate(-4, -4), DARK_GOLD)

    def commands(self) -> Commands:
        return {Action.MENU: self.leave, Action.PAUSE: self._resume, Action.GO: self._resume}

    def heading(self) -> tuple[str, str]:
        return str(self.kind.title), tr("Practice") if self.menu.practice else tr("Menu")

    def _place_summary(self, body: Rect) -> Rect:
        """Put the game's summary beside the drawer, or else at its foot. Return the room for the rows."""
        drawer, summary = self._drawer, self.menu.summary()
        self._summary_room: Rect | None = None
        if summary is None:
            return drawer
        lines, beside = len(summary.entries), Rect(drawer.topright, (body.right - drawer.right, body.height))
        if beside.width >= _SUMMARY_WIDTH + 4 * UNIT:
            self._summary_room = centered(beside, _SUMMARY_WIDTH, tightest_panel(lines) + 8 * lines)
            return drawer
        above, foot = rows(drawer, REST, tightest_panel(lines) + 2 * lines + UNIT, gap=0)
        self._summary_room = inset(foot, UNIT, UNIT // 2)
        return above

    def _common_rows(self) -> Iterator[Row]:
        go, game, mode = self.context.go, self.menu.game, self.menu.mode
        if self.menu.stands_alone:
            yield from self._other_games()
        statistics = partial(go.statistics, game, mode)
        yield statistics_row(statistics)._replace(in_bar=True)
        yield settings_row(go.settings)._replace(in_bar=True)
        yield Row("help", tr("Help"), partial(go.help, game), icon="help", in_bar=True)
        home = tr_as("short for: Title screen", "Home")
        yield Row("title", tr("Title screen"), go.title, icon="home", in_bar=True, short_label=home)
        if self.context.abilities.can_quit:
            yield Row("quit", tr("Quit"), go.quit, icon="quit", in_bar=True)

    def _other_games(self) -> Iterator[Row]:
        go, game, mode, practice = self.context.go, self.menu.game, self.menu.mode, self.menu.practice
        if practice:
            yield Row(
                "leave", tr("Leave practice"), partial(go.play, game, Start()), icon="leave", group="game"
            )
        change = partial(go.modes, game, mode, practice)
        name = fitting(self.mode.names, self._drawer.width // 2 - 12)
        yield Row("mode", str(self.kind.change_mode), change, name, icon="mode", group="game")

    def _resume(self) -> None:
        self.leave()
        self.menu.resume()

    def _in_menu(self, row: Row, group: str | Phrase) -> Row:
        """Return the row with its group set, and made to close the menu unless it opens over it."""
        return row._replace(choose=partial(self._choose, row), group=group)

    def _choose(self, row: Row) -> None:
        self.feedback.sound(Cue.SELECT)
        if not row.covers_menu:
            self.context.stack.pop()
        row.choose()

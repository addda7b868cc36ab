"""The Statistics screen."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.scenes.catalog import GAMES
from game.scenes.context import Context
from game.scenes.prompts import Prompt
from game.scenes.reading import ReadingScreen, draw_tab
from game.scenes.resuming import current_mode
from game.scenes.screen import Commands
from game.scenes.statistics.pages import all_pages
from game.scenes.statistics.reset import reset_question
from game.storage.profile import GameName
from game.ui.focus import Target
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.painter import Painter
from game.ui.theme import UNIT
from game.ui.widgets import draw_button


class StatisticsScreen(ReadingScreen):
    name = "statistics"
    turn_verb = "Next page"
    index: int

    def __init__(self, context: Context, game: GameName, mode: str | None) -> None:
        super().__init__(context)
        self.pages = all_pages()
        self._open(game, mode)

    def arrange(self, body: Rect) -> None:
        room = centered(inset(body, UNIT, 2 if body.height < 260 else 2 * UNIT), 540, 400)
        bar, self.content = rows(room, 16 if room.height < 260 else 20, REST)
        arrow = 20 if room.width < 300 else 32
        *tabs, self.earlier, self.later, self.reset = columns(
            bar, REST, REST, REST, arrow, arrow, arrow + 14, gap=2
        )
        self.tabs = dict(zip(GAMES, tabs, strict=True))

    def targets(self) -> Iterator[Target]:
        return self.reading_targets(
            {
                **{
                    f"tab-{game}": (rect, partial(self._jump, game), "Show")
                    for game, rect in self.tabs.items()
                },
                "earlier": (self.earlier, partial(self.turn, -1), "Previous page"),
                "later": (self.later, partial(self.turn, 1), "Next page"),
                "reset": (self.reset, self._ask_to_reset, "Reset"),
            }
        )

    def commands(self) -> Commands:
        return {Action.HINT: self._ask_to_reset}

    def prompts(self) -> Iterator[Prompt]:
        yield from super().prompts()
        yield Action.HINT, "Reset"

    def turn(self, direction: int) -> None:
        self.sound(Cue.MOVE)
        self.banner = None
        self.index = (self.index + direction) % len(self.pages)

    def steer(self, direction: tuple[int, int]) -> None:
        if direction[0]:
            self.turn(direction[0])
        else:
            games = list(GAMES)
            self._jump(games[(games.index(self.pages[self.index].game) + direction[1]) % len(games)])

    def heading(self) -> tuple[str, str]:
        page = self.pages[self.index]
        siblings = [other for other in self.pages if other.game == page.game]
        return f"Statistics: {page.title}", f"{siblings.index(page) + 1}/{len(siblings)}"

    def paint(self, painter: Painter) -> None:
        page = self.pages[self.index]
        for game, rect in self.tabs.items():
            draw_tab(painter, rect, (GAMES[game].title, GAMES[game].short_title), game == page.game)
        draw_button(painter, self.earlier, "◀")
        draw_button(painter, self.later, "▶")
        draw_button(painter, self.reset, "Reset")
        page.draw(painter, self.content, self.context.profile)

    def _open(self, game: GameName, mode: str | None) -> None:
        wanted = (game, mode or ("total" if game == "video" else current_mode(self.context.profile, game)))
        self.index = [(page.game, page.mode) for page in self.pages].index(wanted)

    def _jump(self, game: GameName) -> None:
        self.sound(Cue.MOVE)
        self.banner = None
        self._open(game, None)

    def _ask_to_reset(self) -> None:
        self.sound(Cue.SELECT)
        self.open(reset_question(self.context, self.pages[self.index].game))

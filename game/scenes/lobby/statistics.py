"""The Statistics screen."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.scenes.games.kind import GameKind, Page
from game.scenes.games.registry import GAMES
from game.scenes.lobby.reset import reset_question
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.reading import ReadingScreen, draw_tab
from game.scenes.shell.routing import Commands
from game.ui.focus import Target, in_turn
from game.ui.font import SMALL
from game.ui.layout import REST, centered, columns, for_thumb, inset, padded_columns, rows
from game.ui.painter import Painter
from game.ui.pictures import icon
from game.ui.theme import SMALLEST_TARGET, UNIT
from game.ui.widgets import draw_button
from game.words import later, tr


class StatisticsScreen(ReadingScreen):
    name = "statistics"
    turn_verb = later("Next page")
    index: int  # an index among the pages of the game on show

    def __init__(self, context: Context, kind: GameKind, mode: str | None) -> None:
        super().__init__(context)
        self._show(kind, mode)

    @property
    def pages(self) -> Sequence[Page]:
        return self.kind.statistics(self.context)

    def arrange(self, body: Rect) -> None:
        room = centered(inset(body, UNIT, 2 if body.height < 260 else 2 * UNIT), 540, 400)
        bar, self.content = rows(room, for_thumb(body, 16 if room.height < 260 else 20), REST)
        arrow = 20 if room.width < 300 else 32
        needs = [SMALL.width(str(kind.short_title)) + 4 for kind in GAMES.values()]
        buttons = (arrow, arrow, max(arrow + 14, SMALL.width(tr("Reset")) + 6))
        if sum(needs) + sum(buttons) + 2 * (len(needs) + 2) > bar.width:  # Reset is then only an icon
            buttons = (SMALLEST_TARGET,) * 3
        strip, self.earlier, self.later, self.reset = columns(bar, REST, *buttons, gap=2)
        tabs = columns(strip, *[REST] * len(GAMES), gap=2)
        if max(needs) > tabs[0].width:
            tabs = padded_columns(strip, needs, gap=2)
        self.tabs = dict(zip(GAMES.values(), tabs, strict=True))

    def targets(self) -> Iterator[Target]:
        yield self.back_target()
        for kind, rect in self.tabs.items():
            yield Target(f"tab-{kind.name}", rect, partial(self._jump, kind), str(kind.title), tr("Show"))
        yield Target("earlier", self.earlier, partial(self.turn, -1), tr("Previous page"))
        yield Target("later", self.later, partial(self.turn, 1), tr("Next page"))
        yield Target("reset", self.reset, self._ask_to_reset, tr("Reset"))

    def commands(self) -> Commands:
        return {Action.HINT: self._ask_to_reset}

    def prompts(self) -> Iterator[Prompt]:
        yield from super().prompts()
        yield Action.HINT, tr("Reset")

    def turn(self, direction: int) -> None:
        self.feedback.sound(Cue.MOVE)
        self.feedback.say("")
        self.index += direction
        if not 0 <= self.index < len(self.pages):
            self.kind = self._neighbour(direction)
            self.index = 0 if direction > 0 else len(self.pages) - 1

    def steer(self, direction: tuple[int, int]) -> None:
        if direction[0]:
            self.turn(direction[0])
        else:
            self._jump(self._neighbour(direction[1]))

    def changed(self) -> None:
        super().changed()
        self.index = min(self.index, len(self.pages) - 1)  # a reset may take pages away

    def heading(self) -> tuple[str, str]:
        pages = self.pages
        return tr("Statistics: {page}", page=pages[self.index].title), f"{self.index + 1}/{len(pages)}"

    def paint(self, painter: Painter) -> None:
        for kind, rect in self.tabs.items():
            draw_tab(painter, rect, (str(kind.title), str(kind.short_title)), kind is self.kind)
        draw_button(painter, self.earlier, "◀")
        draw_button(painter, self.later, "▶")
        draw_button(painter, self.reset, tr("Reset"), "")
        if self.reset.width == SMALLEST_TARGET:
            painter.blit_centered(icon("reset"), self.reset.center)
        self.pages[self.index].draw(painter, self.content)

    def _neighbour(self, direction: int) -> GameKind:
        return in_turn(GAMES.values(), self.kind, direction)

    def _show(self, kind: GameKind, mode: str | None) -> None:
        self.kind, key = kind, mode or kind.first_page(self.context)
        self.index = next((index for index, page in enumerate(self.pages) if page.key == key), 0)

    def _jump(self, kind: GameKind) -> None:
        self.feedback.sound(Cue.MOVE)
        self.feedback.say("")
        self._show(kind, None)

    def _ask_to_reset(self) -> None:
        self.open(reset_question(self.context, self.kind, self.feedback.say))

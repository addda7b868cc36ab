"""Look back: the one place for a finished game, whose tabs are Compare, Review and Computer Play."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace
from pygame import Rect

from game.cues import Cue
from game.scenes.games.button import Button
from game.scenes.shell.context import Context
from game.scenes.shell.focus import Focus
from game.scenes.shell.screen import Screen
from game.ui.focus import Target
from game.ui.layout import REST, centered, clamp, columns, for_thumb, inset, rows
from game.ui.painter import Painter
from game.ui.tabs import draw_tabs, tab_places
from game.words import tr, tr_as

Page: TypeAlias = Callable[[Context, "LookBack"], Screen]  # makes the screen of one tab

_WIDEST_BAR = 320


class Bar(NamedTuple):
    """The row at the foot of every page."""

    tabs: Rect
    go: Rect


class LookBack:
    """The pages that a game offers, and the tabs that lead from one to another."""

    def __init__(
        self,
        context: Context,
        focus: Focus,
        circuit_room: int | None,
        pages: Mapping[str, Page],
        onward: Button | None = None,
    ) -> None:
        """`pages` go by the ids of their tabs.

        `focus` and `circuit_room` are those of the game's screen. `onward` is its results' main button.
        """
        self._context, self._focus, self._circuit_room = context, focus, circuit_room
        self._pages, self._onward = pages, onward

    def button(self) -> Button:
        """Return the button for the results: one control, whose parts each open their own page."""
        parts = tuple(_tab(tab, partial(self.open, tab)) for tab in self._pages)
        return replace(parts[0], label=look_back_title(), parts=parts) if len(parts) > 1 else parts[0]

    def plain_button(self) -> Button:
        """Return a button that opens the first page, for results that have no room for the parts."""
        button = self.button()
        return replace(button, captions=(button.label, *button.captions), parts=())

    def open(self, tab: str) -> None:
        self._context.play(Cue.SELECT)
        page = self._pages[tab](self._context, self)
        if self._onward:
            self._focus.wanted = self._onward.id  # for the player's return
        page.circuit_room = self._circuit_room
        self._context.stack.push(page)

    def main_button(self) -> Button:
        """Return the gold button of a page that has no more to show. It leaves, and plays on if it can."""
        done = Button("go", tr("Done"), partial(self._context.play, Cue.BACK), (tr("Done").upper(),), True)
        button = self._onward or done
        return replace(button, choose=partial(self._leave_for, button.choose))

    def arrange(self, body: Rect) -> tuple[Rect, Bar]:
        """Return the room for a page, and the bar under it."""
        page, foot = rows(inset(body, 3, 2), REST, for_thumb(body, clamp(body.height // 12, 20, 26)), gap=2)
        foot = centered(foot, _WIDEST_BAR if self._tabs else _WIDEST_BAR // 2, foot.height)
        if not self._tabs:
            return page, Bar(foot, foot)
        return page, Bar(*columns(foot, REST, foot.width * 2 // (2 * len(self._tabs) + 3), gap=6))

    def targets(self, bar: Bar, shown: str) -> Iterator[Target]:
        """List the tabs, but for the one whose page is `shown`."""
        for tab, place in zip(self._tabs, tab_places(bar.tabs, len(self._pages)), strict=False):
            if tab.id != shown:
                yield tab.target(place)

    def draw(self, painter: Painter, bar: Bar, shown: str) -> None:
        if self._tabs:
            captions = [tab.captions for tab in self._tabs]
            draw_tabs(painter, bar.tabs, captions, chosen=list(self._pages).index(shown))

    @property
    def _tabs(self) -> list[Button]:
        return [_tab(tab, partial(self._turn_to, tab)) for tab in self._pages] if len(self._pages) > 1 else []

    def _turn_to(self, tab: str) -> None:
        self._context.stack.pop()
        self.open(tab)

    def _leave_for(self, act: Callable[[], None]) -> None:
        self._context.stack.pop()
        act()


def look_back_title() -> str:
    # Translators: the place where a finished game is reviewed, compared, and played again by the computer.
    return tr("Look back")


def _tab(tab: str, choose: Callable[[], None]) -> Button:
    if tab == "review":
        return Button(tab, tr("Review"), choose, (tr("Review"),))
    if tab == "compare":
        captions = tr_as("short for: Compare grids", "Compare"), tr_as("short for: Compare grids", "Grids")
        return Button(tab, tr("Compare grids"), choose, captions)
    label = tr("Computer Play")
    return Button(tab, label, choose, (label, tr("Computer"), tr_as("short for: Computer Play", "Watch")))

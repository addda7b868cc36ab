"""A page of settings: rows that step through their values, beside a preview."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.cues import Cue
from game.rules.cards import parse_cards
from game.scenes.lobby.settings.rows import RowMaker
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.rows import Row
from game.ui.layout import centered_grid
from game.ui.minicards import largest_size
from game.ui.painter import Painter
from game.ui.theme import UNIT
from game.words import Phrase, later

_PREVIEW = "As Kh Qc Td"
_LARGER_PREVIEW = "Js 7h 3c Ad"


class SettingsPage(NamedTuple):
    name: str
    title: Phrase
    groups: Callable[[RowMaker], Iterator[Sequence[Row]]]  # lists its rows, group by group
    note_lines: int = 2
    preview_height: int = 0
    has_side: bool = True


class SettingsScreen(ListScreen):
    plays_in_a_pause = True
    more_note = later("Speed, controls and other settings.")

    def __init__(self, context: Context, page: SettingsPage) -> None:
        super().__init__(context)
        self.page = page
        self.name, self.note_lines = page.name, page.note_lines
        self.preview_height, self.has_side = page.preview_height, page.has_side
        self._row_maker = RowMaker(context, self.feedback, self.open, self._setting_changed)
        self._doubt = context.packs.doubt

    def changed(self) -> None:
        super().changed()
        if self._doubt is not self.context.packs.doubt:  # a deck has loaded, and may have brought a row
            self._doubt = self.context.packs.doubt
            self.arrange(self.frame.body)

    def rows(self) -> Iterator[Row]:
        for number, group in enumerate(self.page.groups(self._row_maker)):
            yield from (row._replace(group=str(number)) for row in group)

    def heading(self) -> tuple[str, str]:
        return str(self.page.title), ""

    def _setting_changed(self) -> None:
        self.enter(self.context.stack.size)
        self.feedback.sound(Cue.SELECT)

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        tall = rect.height >= 170
        cards = parse_cards(f"{_PREVIEW} {_LARGER_PREVIEW}" if tall else _PREVIEW)
        shape = (3, 3) if tall else (5, 1)
        size = largest_size(shape, rect.width - 4 * UNIT, rect.height - 2 * UNIT * (shape[1] - 1))
        art = self.context.art
        pictures = [art.back(size), *(art.face(card, size) for card in cards)]
        for picture, place in zip(pictures, centered_grid(rect, shape, size, UNIT), strict=True):
            painter.blit(picture, place.topleft)

"""A page of settings: rows that step through their values, beside a preview."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from game.cues import Cue
from game.rules.cards import parse_cards
from game.scenes.games.kind import Option
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Screen
from game.ui.focus import in_turn
from game.ui.layout import centered_grid
from game.ui.minicards import largest_size
from game.ui.painter import Painter
from game.ui.theme import UNIT

ON_OFF = {True: "On", False: "Off"}
_PREVIEW = "As Kh Qc 10d"
_LARGER_PREVIEW = "Js 7h 3c Ad"


class SettingsPage(NamedTuple):
    name: str
    title: str
    groups: Callable[["SettingsScreen"], Iterator[Sequence[Row]]]  # group by group
    note_lines: int = 2
    preview_height: int = 0
    has_side: bool = True


class SettingsScreen(ListScreen):
    plays_in_a_pause = True

    def __init__(self, context: Context, page: SettingsPage) -> None:
        super().__init__(context)
        self.page = page
        self.name, self.note_lines = page.name, page.note_lines
        self.preview_height, self.has_side = page.preview_height, page.has_side
        self._doubt = context.packs.doubt

    def changed(self) -> None:
        super().changed()
        if self._doubt is not self.context.packs.doubt:  # a deck has loaded, and may have brought a row
            self._doubt = self.context.packs.doubt
            self.arrange(self.frame.body)

    def rows(self) -> Iterator[Row]:
        for number, group in enumerate(self.page.groups(self)):
            yield from (row._replace(group=str(number)) for row in group)

    def heading(self) -> tuple[str, str]:
        return self.page.title, ""

    def option(self, name: str, label: str, values: Mapping[Any, str], note: str, icon: str) -> Row:
        """A row for the setting `name`, whose `values` map to their captions."""
        value = getattr(self.context.settings, name)
        row = self.choice(name.replace("_", "-"), label, values, value, lambda new: {name: new})
        return row._replace(note=note, icon=icon)

    def game_option(self, record: Any, option: Option) -> Row:
        """Return the row for one of a game's own options. `record` is the type of the game's record."""

        def store(new: object) -> dict[str, object]:
            self.context.change_options(record, **{option.key: new})
            return {}

        value = getattr(self.context.preferences.options(record), option.key)
        row = self.choice(option.key.replace("_", "-"), option.label, option.values, value, store)
        return row._replace(note=option.note, icon=option.icon)

    def choice(
        self,
        row_id: str,
        label: str,
        values: Mapping[Any, str],
        value: object,
        settings: Callable[[Any], dict[str, object]],
    ) -> Row:
        """A row that steps through `values`, each of which stands for some `settings`."""

        def step(direction: int) -> None:
            new = in_turn(values, value, direction) if value in values else next(iter(values))
            self.change(**settings(new))

        return Row(row_id, label, partial(step, 1), values.get(value, f"{value} (gone)"), "", step, "Change")

    def link(self, row_id: str, label: str, note: str, icon: str, screen: Callable[[], Screen]) -> Row:
        return Row(
            row_id, label, lambda: self.open(screen()), note=note, verb="Open", has_arrow=True, icon=icon
        )

    def page_link(self, row_id: str, page: SettingsPage, note: str, icon: str) -> Row:
        return self.link(row_id, page.title, note, icon, partial(SettingsScreen, self.context, page))

    def change(self, **changes: object) -> None:
        self.context.change_settings(**changes)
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

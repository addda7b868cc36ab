"""A page of settings: rows that step through their values, beside a preview."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar

from pygame import Rect

from game.cues import Cue
from game.rules.cards import parse_cards
from game.scenes.lists import ListScreen, Row
from game.scenes.screen import Screen
from game.ui.layout import centered_grid
from game.ui.minicards import largest_size
from game.ui.painter import Painter
from game.ui.theme import UNIT

ON_OFF = {True: "On", False: "Off"}
_PREVIEW = "As Kh Qc 10d"
_LARGER_PREVIEW = "Js 7h 3c Ad"


class SettingsPage(ListScreen):
    note_lines = 2
    title: ClassVar[str]

    def heading(self) -> tuple[str, str]:
        return self.title, ""

    def option(self, name: str, label: str, values: Mapping[Any, str], note: str, row_id: str = "") -> Row:
        """A row for the setting `name`, whose `values` map to their captions."""
        value = getattr(self.context.settings, name)
        step = partial(self._step, name, list(values))
        caption = values.get(value, f"{value} (gone)")
        return Row(row_id or name.replace("_", "-"), label, partial(step, 1), caption, note, step, "Change")

    def link(self, row_id: str, label: str, note: str, screen: Callable[[], Screen]) -> Row:
        def follow() -> None:
            self.sound(Cue.SELECT)
            self.open(screen())

        return Row(row_id, label, follow, "▶", note, verb="Open")

    def change(self, **changes: object) -> None:
        self.context.change_settings(**changes)
        self.enter(self.context.stack.size)
        self.sound(Cue.SELECT)

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        tall = rect.height >= 170
        cards = parse_cards(f"{_PREVIEW} {_LARGER_PREVIEW}" if tall else _PREVIEW)
        shape = (3, 3) if tall else (5, 1)
        size = largest_size(shape, rect.width - 4 * UNIT, rect.height - 2 * UNIT * (shape[1] - 1))
        art = self.context.art
        pictures = [art.back(size), *(art.face(card, size) for card in cards)]
        for picture, place in zip(pictures, centered_grid(rect, shape, size, UNIT), strict=True):
            painter.blit(picture, place.topleft)

    def _step(self, name: str, values: list[object], direction: int) -> None:
        value = getattr(self.context.settings, name)
        index = values.index(value) + direction if value in values else 0
        self.change(**{name: values[index % len(values)]})

"""Making the rows of a page of settings."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.scenes.games.kind import Option
from game.scenes.shell.context import Context
from game.scenes.shell.feedback import Feedback
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Screen
from game.ui.focus import in_turn
from game.ui.layout import clamp
from game.words import tr, tr_as


class RowMaker:
    def __init__(
        self,
        context: Context,
        feedback: Feedback,
        open_screen: Callable[[Screen], None],
        changed: Callable[[], None],
    ) -> None:
        """`changed` is called after a row has changed a setting."""
        self.context, self.feedback = context, feedback
        self._open_screen, self._changed = open_screen, changed

    def change(self, **changes: object) -> None:
        self.context.change_settings(**changes)
        self._changed()

    def setting(self, name: str, label: str, captions: Mapping[Any, str], note: str, icon: str) -> Row:
        """Return a row that steps a setting through the keys of `captions`."""
        value = getattr(self.context.settings, name)
        row = choice(name.replace("_", "-"), label, captions, value, lambda new: self.change(**{name: new}))
        return row._replace(note=note, icon=icon)

    def level(self, name: str, label: str, captions: Mapping[int, str], note: str) -> Row:
        """Return the row of a volume. Only choosing it goes round, from the loudest to silence."""

        def adjust(direction: int) -> None:
            self.change(**{name: clamp(value + direction, min(captions), max(captions))})

        value = getattr(self.context.settings, name)
        return self.setting(name, label, captions, note, name)._replace(adjust=adjust, steps_down=True)

    def game_option(self, record: Any, option: Option) -> Row:
        """Return the row for one of a game's own options. `record` is the type of the game's record."""

        def store(new: object) -> None:
            self.context.change_options(record, **{option.key: new})
            self._changed()

        value = getattr(self.context.preferences.options(record), option.key)
        captions = {each: str(caption) for each, caption in option.values.items()}
        row = choice(option.key.replace("_", "-"), str(option.label), captions, value, store)
        return row._replace(note=str(option.note), icon=option.icon)

    def link(self, row_id: str, label: str, note: str, icon: str, screen: Callable[[], Screen]) -> Row:
        """Return a row that opens another screen."""
        return link(row_id, label, note, icon, lambda: self._open_screen(screen()))


def link(row_id: str, label: str, note: str, icon: str, go: Callable[[], None]) -> Row:
    return Row(row_id, label, go, note=note, verb=tr_as("a screen", "Open"), has_arrow=True, icon=icon)


def choice(
    row_id: str, label: str, captions: Mapping[Any, str], value: object, store: Callable[[Any], None]
) -> Row:
    """Return a row that steps from `value` through the keys of `captions`, and gives each to `store`."""

    def step(direction: int) -> None:
        store(in_turn(captions, value, direction) if value in captions else next(iter(captions)))

    # Translators: the name of a deck or sound set whose folder is no longer there.
    caption = captions.get(value) or tr("{name} (gone)", name=value)
    return Row(row_id, label, partial(step, 1), caption, adjust=step, verb=tr("Change"))

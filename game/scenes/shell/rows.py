"""A row of a list, as a plain value."""

from collections.abc import Callable
from typing import NamedTuple

from game.words import Phrase, later


class Row(NamedTuple):
    id: str
    label: str
    choose: Callable[[], None]
    value: str = ""
    note: str = ""  # shown under the list while the row has the focus
    adjust: Callable[[int], None] | None = None  # called with -1 for left and 1 for right
    verb: str | Phrase = later("Choose")
    steps_down: bool = False  # has a button for `adjust(-1)`, for devices that have no left
    has_arrow: bool = False  # shows an arrow in place of a value
    icon: str = ""  # a name in the sheet of icons
    group: str | Phrase = ""  # an id, or a title; neighbours of one group are drawn together
    covers_menu: bool = False  # the menu stays open under what this opens
    extra: bool = False  # is shown only after "More" has been chosen
    quiet: bool = False  # is seldom wanted, and so drawn more faintly
    in_bar: bool = False  # is an icon in the screen's `bar`, and comes after all the other rows
    short_label: str = ""  # stands with its icon, where the label is too long for that

    @property
    def icon_name(self) -> str:
        return self.short_label or self.label

    @property
    def target_ids(self) -> tuple[str, ...]:
        return (self.id, f"{self.id}-lower")[: 1 + self.steps_down]

"""The last input, by which a bounce or a double click is told from a press that was meant."""

import math

from game.engine.actions import Click, Device, Input, Press
from game.ui.focus import Target
from game.ui.theme import SMALLEST_TARGET

_HASTY_PRESS = 0.15  # seconds
_DOUBLE_CLICK = 0.55  # half a second, and the time that a press may wait to be noticed


class InputHistory:
    """The last input. All screens share it, as a second press may land on a screen that the first opened."""

    def __init__(self, device: Device) -> None:
        self.device = device  # the device that was last used
        self.spinning = False  # whether the input being acted on is a notch of a fast spin
        self.last: Input | None = None
        self._clicked: tuple[object, str] | None = None  # the screen and the target's id
        self._since_click = math.inf

    def is_repeat(self, press: Press) -> bool:
        """Return whether the same button was pressed a moment ago."""
        return (
            press.gap < _HASTY_PRESS and isinstance(self.last, Press) and self.last.actions == press.actions
        )

    def is_second_half(self, click: Click, screen: object, target: Target | None) -> bool:
        """Return whether this ends a double click whose first half changed what lies under the pointer."""
        self._since_click += click.gap
        here, first = (screen, target.id) if target else None, self.last
        if self._clicked and isinstance(first, Click) and self._since_click <= _DOUBLE_CLICK:
            near = math.dist(first.position, click.position) < SMALLEST_TARGET
            same_place = target.rect.collidepoint(first.position) if target else near
            if same_place and not (target and here == self._clicked and target.takes_quick_clicks):
                return True
        self._clicked, self._since_click = here, 0
        return False

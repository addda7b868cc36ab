"""The mouse, the wheel and the touch screen."""

import math
from collections.abc import Sequence

import pygame

from game.engine.actions import Action, Click, Device, Point, Press
from game.engine.bindings import RIGHT_BUTTON, WHEEL_BUTTON
from game.engine.buttons import BOUNCE, ECHO
from game.engine.controls import Edge
from game.engine.display import Display
from game.engine.geometry import Pair

POINTER_EVENTS = (
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP),
    *(pygame.FINGERDOWN, pygame.FINGERUP, pygame.WINDOWENTER, pygame.WINDOWSIZECHANGED),
)
NUDGE = 4  # canvas pixels that a hand moves without meaning to
SETTLING = 0.3  # seconds after opening or resizing in which it is the window that moves, not the pointer
MOST_NOTCHES = 100
_BUTTONS = {pygame.BUTTON_MIDDLE: WHEEL_BUTTON, pygame.BUTTON_RIGHT: RIGHT_BUTTON}
_TRACKPAD = -1  # the touch id of fingers that move the mouse, and so are not on the screen


def _near(first: Pair | None, second: Pair) -> bool:
    return first is not None and math.dist(first, second) < NUDGE


class Wheel:
    """Adds fractions of a notch up to whole ones. Down and right are next."""

    def __init__(self) -> None:
        self._turned = 0.0

    def read(self, event: pygame.Event, invert: bool) -> list[Press]:
        right = getattr(event, "precise_x", 0) or event.x
        down = -(getattr(event, "precise_y", 0) or event.y)
        delta = max(down, right, key=abs) * (-1 if invert else 1)
        if not math.isfinite(delta):
            return []
        self._turned = delta + (self._turned if delta * self._turned >= 0 else 0)
        notches = int(abs(self._turned) + 0.001)  # ten tenths fall just short of one
        self._turned -= math.copysign(min(notches, abs(self._turned)), delta)
        press = Press((Action.NEXT if delta > 0 else Action.PREV,), Device.WHEEL)
        return [press] * min(notches, MOST_NOTCHES)


class Pointer:
    def __init__(self, display: Display) -> None:
        self.in_use = False  # the mouse has moved or clicked since anything else was used
        self._display = display
        self._position: Pair | None = None
        self._opened = -math.inf
        self._settled = -math.inf
        self._click: Pair | None = None
        self._clicked = self._lifted = -math.inf
        self._clicked_by = ""

    def start(self, now: float) -> None:
        self._opened = now

    def read(self, event: pygame.Event, now: float) -> Sequence[Point | Click | Edge]:
        if event.type in (pygame.WINDOWENTER, pygame.WINDOWSIZECHANGED):
            since = self._opened if event.type == pygame.WINDOWENTER else now
            self._settled = max(self._settled, since + SETTLING)
            return []
        if event.type in (pygame.FINGERDOWN, pygame.FINGERUP):
            return self._finger(event, now)
        touch = getattr(event, "touch", False)
        position = self._display.to_canvas(self._display.to_pixels(event.pos))
        if event.type == pygame.MOUSEMOTION:
            return [] if touch else self._move(position, now)
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.button == pygame.BUTTON_LEFT:
            return self._contact("touch" if touch else "mouse", down, position, now)
        # Buttons 4 and 5 only repeat a notch of the wheel.
        return [Edge(_BUTTONS[event.button], down, "mouse")] if event.button in _BUTTONS else []

    def _finger(self, event: pygame.Event, now: float) -> list[Click]:
        if getattr(event, "touch_id", 0) == _TRACKPAD:
            return []
        width, height = self._display.window_size
        # SDL spreads 0 to 1 from the first pixel to the last.
        position = self._display.to_canvas((round(event.x * (width - 1)), round(event.y * (height - 1))))
        return self._contact("finger", event.type == pygame.FINGERDOWN, position, now)

    def _move(self, position: Pair, now: float) -> list[Point]:
        """A mouse at rest has to be moved on purpose before it takes the focus from wheel or keys."""
        if now < self._settled and not self.in_use:
            self._position = position
        if position == self._position or (not self.in_use and _near(self._position, position)):
            return []
        self._position, self.in_use = position, True
        return [Point(position)]

    def _contact(self, source: str, down: bool, position: Pair, now: float) -> list[Click]:
        if not down:
            self._lifted = now
            return []
        if self._is_repeat(source, position, now):
            return []
        gap = now - self._clicked
        self._click, self._clicked, self._clicked_by, self._lifted = position, now, source, math.inf
        self.in_use = source == "mouse"
        if self.in_use:
            self._position = position
        return [Click(position, Device.MOUSE if self.in_use else Device.TOUCH, gap)]

    def _is_repeat(self, source: str, position: Pair, now: float) -> bool:
        """The last click again: a bounce, or one tap reported both as a finger and as the mouse."""
        if not _near(self._click, position):
            return False
        if source == self._clicked_by:
            return 0 <= now - self._lifted < BOUNCE
        return now - self._lifted < ECHO

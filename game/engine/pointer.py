"""The mouse, the wheel and the touch screen."""

import math
from collections.abc import Sequence

import pygame

from game.engine.actions import Action, Click, Device, Drag, Input, Point, Press, Stage
from game.engine.bindings import RIGHT_BUTTON, WHEEL_BUTTON
from game.engine.buttons import BOUNCE, ECHO
from game.engine.controls import Edge
from game.engine.display import Display
from game.engine.geometry import Pair

POINTER_EVENTS = (
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP),
    *(pygame.FINGERDOWN, pygame.FINGERUP, pygame.FINGERMOTION),
    *(pygame.WINDOWENTER, pygame.WINDOWSIZECHANGED),
)
NUDGE = 4  # canvas pixels that a hand moves without meaning to
SLIP = 8  # canvas pixels that a click may move without becoming a drag
PINCH = 2 * SLIP  # the same, while two fingers are down
TOGETHER = 0.5  # seconds; a finger that has been down for longer when another lands is only resting
SETTLING = 0.3  # seconds after opening or resizing in which it is the window that moves, not the pointer
MOST_NOTCHES = 100
_BUTTONS = {pygame.BUTTON_MIDDLE: WHEEL_BUTTON, pygame.BUTTON_RIGHT: RIGHT_BUTTON}
_TRACKPAD = -1  # the touch id of fingers that move the mouse, and so are not on the screen


def _near(first: Pair | None, second: Pair) -> bool:
    return first is not None and math.dist(first, second) < NUDGE


class Wheel:
    """Adds fractions of a notch up to whole ones. Turning down or right means `next`."""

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


class Contact:
    """The left button or a finger, from its press to its release: a click, unless it moves."""

    def __init__(self, start: Pair, device: Device, gap: float = math.inf, source: object = None) -> None:
        self.start, self.device, self.gap, self.source = start, device, gap, source
        self.dragging = False
        self.is_bounce = False  # it only repeats the last click, but it may still begin a drag

    def move(self, position: Pair) -> list[Input]:
        if not self.dragging and math.dist(self.start, position) < SLIP:
            return []
        stage, self.dragging = Stage.MOVED if self.dragging else Stage.BEGUN, True
        return [Drag(self.start, position, stage, self.device)]

    def lift(self, position: Pair) -> list[Input]:
        moves = self.move(position)
        if self.dragging:
            return [*moves, Drag(self.start, position, Stage.DROPPED, self.device)]
        return [] if self.is_bounce else [Click(self.start, self.device, self.gap)]


class Pointer:
    def __init__(self, display: Display) -> None:
        self.in_use = False  # the mouse has moved or clicked since anything else was used
        self._display = display
        self._position: Pair | None = None
        self._opened = -math.inf
        self._settled = -math.inf
        self._contact: Contact | None = None  # the latest, even after its release
        self._down = False
        self._overtaken: Contact | None = None  # a finger that was still down when the latest landed
        self._pressed = self._lifted = -math.inf

    def start(self, now: float) -> None:
        self._opened = now

    def let_go(self) -> None:
        self._down, self._overtaken = False, None

    def read(self, event: pygame.Event, now: float) -> Sequence[Input | Edge]:
        if event.type in (pygame.WINDOWENTER, pygame.WINDOWSIZECHANGED):
            since = self._opened if event.type == pygame.WINDOWENTER else now
            self._settled = max(self._settled, since + SETTLING)
            return []
        if event.type in (pygame.FINGERDOWN, pygame.FINGERUP, pygame.FINGERMOTION):
            return self._finger(event, now)
        source = "touch" if getattr(event, "touch", False) else "mouse"
        position = self._display.to_canvas(self._display.to_pixels(event.pos))
        if event.type == pygame.MOUSEMOTION:
            if contact := self._held_by(source):
                return contact.move(position)
            return self._move(position, now) if source == "mouse" and not self._down else []
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.button == pygame.BUTTON_LEFT:
            return (self._press if down else self._lift)(source, position, now)
        # Buttons 4 and 5 only repeat a notch of the wheel.
        return [Edge(_BUTTONS[event.button], down, "mouse")] if event.button in _BUTTONS else []

    def _finger(self, event: pygame.Event, now: float) -> list[Input]:
        if getattr(event, "touch_id", 0) == _TRACKPAD:
            return []
        width, height = self._display.window_size
        # SDL spreads 0 to 1 from the first pixel to the last.
        position = self._display.to_canvas((round(event.x * (width - 1)), round(event.y * (height - 1))))
        source = "finger", getattr(event, "finger_id", 0)
        if event.type == pygame.FINGERMOTION:
            return self._slide(source, position)
        return (self._press if event.type == pygame.FINGERDOWN else self._lift)(source, position, now)

    def _slide(self, source: object, position: Pair) -> list[Input]:
        """Follow a finger. Two that are down together are two taps, or a pinch, which does nothing."""
        latest, first = self._held_by(source), self._overtaken
        if first is None:
            return latest.move(position) if latest else []
        moved = first if first.source == source else latest
        if moved and math.dist(moved.start, position) >= PINCH:
            self.let_go()
        return []

    def _move(self, position: Pair, now: float) -> list[Point]:
        """Report a move of the mouse. A slight one from rest is dropped, lest it take the focus."""
        if now < self._settled and not self.in_use:
            self._position = position
        if position == self._position or (not self.in_use and _near(self._position, position)):
            return []
        self._position, self.in_use = position, True
        return [Point(position)]

    def _held_by(self, source: object) -> Contact | None:
        return self._contact if self._down and self._contact and self._contact.source == source else None

    def _press(self, source: object, position: Pair, now: float) -> list[Input]:
        last = self._contact
        same_place = last is not None and _near(last.start, position)
        if last and same_place and last.source != source and (self._down or now - self._lifted < ECHO):
            return []  # one tap, reported both as a finger and as the mouse
        # With two thumbs, the second often lands before the first has left.
        is_second = last and self._down and not (last.dragging or same_place)
        if is_second and self._overtaken:  # three fingers
            self.let_go()
            return []
        self._overtaken = last if is_second and now - self._pressed < TOGETHER else None
        self.in_use = source == "mouse"
        self._contact = Contact(
            position, Device.MOUSE if self.in_use else Device.TOUCH, now - self._pressed, source
        )
        self._contact.is_bounce = same_place and now - self._lifted < BOUNCE
        self._down, self._pressed = True, self._pressed if self._contact.is_bounce else now
        return []

    def _overtaken_tap(self) -> list[Input]:
        first, self._overtaken = self._overtaken, None
        return first.lift(first.start) if first else []

    def _lift(self, source: object, position: Pair, now: float) -> list[Input]:
        if (contact := self._held_by(source)) is None:
            return self._overtaken_tap() if self._overtaken and self._overtaken.source == source else []
        self._down, self._lifted = False, now
        if self.in_use:
            self._position = position
        first_tap = self._overtaken_tap()
        return first_tap + contact.lift(contact.start if first_tap else position)

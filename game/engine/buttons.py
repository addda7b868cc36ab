"""Tells real presses from bounces and echoes, and times the button that is held."""

import math
from collections import defaultdict

from game.engine.actions import Action, Device, Input, Press
from game.engine.bindings import MOVEMENT
from game.engine.controls import Edge

# All in seconds.
BOUNCE = 0.03  # a contact that closes again this soon never really opened
ECHO = 0.05  # two devices that report a press this close together report the same one
REPEAT_DELAY = 0.35
REPEAT_INTERVAL = 0.09
LONG_PRESS = 0.6
SPIN = 0.08  # notches this close together are a spin; nobody counts them so fast, and a held key is slower

_HELD_WHEEL = Press((Action.BACK, Action.SPEECH_MENU), Device.WHEEL)


class _Contact:
    def __init__(self) -> None:
        self.holders: set[tuple[int | str, str]] = set()
        self.meaning: Press | None = None
        self.pressed = self.released = -math.inf


class Buttons:
    """Which controls are down, on all devices together."""

    def __init__(self) -> None:
        self._contacts: defaultdict[str, _Contact] = defaultdict(_Contact)
        self._last_unit: int | str = ""
        self._last_time = -math.inf

    def is_down(self, control: str) -> bool:
        return bool(self._contacts[control].holders)

    def seconds_up(self, control: str, now: float) -> float:
        return 0 if self.is_down(control) else now - self._contacts[control].released

    def release(self, edge: Edge, now: float) -> None:
        contact = self._contacts[edge.control]
        contact.holders.discard((edge.unit, edge.part))
        contact.released = now

    def press(self, edge: Edge, meaning: Press | None, now: float, *, debounce: bool) -> float | None:
        """Note a press, and return the seconds since the control's last, or None if it is not new."""
        contact = self._contacts[edge.control]
        old = bool(contact.holders) or (debounce and now - contact.released < BOUNCE)
        old = old or self._is_echo(edge, meaning, now)
        contact.holders.add((edge.unit, edge.part))
        contact.meaning = meaning
        if old:
            return None
        gap, contact.pressed = now - contact.pressed, now
        if meaning is not None:
            self._last_unit, self._last_time = edge.unit, now
        return gap

    def _is_echo(self, edge: Edge, meaning: Press | None, now: float) -> bool:
        """Say whether this copies another device's press, as when a program turns a pad into keys."""
        if edge.unit == "mouse":
            return False
        if self._last_unit not in (edge.unit, "mouse") and now - self._last_time < ECHO:
            return True
        return meaning is not None and any(
            contact.meaning and contact.meaning.actions == meaning.actions and unit != edge.unit
            for contact in self._contacts.values()
            for unit, _ in contact.holders
        )


class Spin:
    """Tells the notches of a fast spin from those that are turned one by one."""

    def __init__(self) -> None:
        self._last: tuple[Action, ...] = ()
        self._last_time = -math.inf

    def marked(self, event: Input, now: float, *, timed: bool) -> Input:
        """Return the input, marked if it is part of a spin. Unless it is `timed`, it is taken as slow."""
        if not isinstance(event, Press):
            return event
        is_notch = event.device is Device.WHEEL and event.actions[0] in (Action.NEXT, Action.PREV)
        follows = event.actions == self._last and now - self._last_time < SPIN
        self._last, self._last_time = event.actions, now
        return event._replace(spinning=True) if is_notch and follows and timed else event


class Hold:
    """Times the last press: a move repeats, and the wheel's button is select if short and back if long."""

    def __init__(self, buttons: Buttons) -> None:
        self._buttons = buttons
        self._control = ""
        self._press: Press | None = None
        self._due = math.inf

    @property
    def active(self) -> bool:
        return self._press is not None

    @property
    def wheel_is_down(self) -> bool:
        return self._is_wheel_button() and self._buttons.is_down(self._control)

    def cancel(self) -> None:
        self._press = None

    def begin(self, control: str, press: Press, now: float) -> list[Press]:
        self._control, self._press = control, press
        if self._is_wheel_button():
            self._due = now + LONG_PRESS
            return []
        self._due = now + REPEAT_DELAY
        if press.actions[0] not in MOVEMENT:
            self.cancel()
        return [press]

    def short_press(self, unless: str = "") -> list[Press]:
        """Return the wheel button's select once it is up, unless `unless` is that button going down."""
        press = self._press
        if press is None or not self._is_wheel_button() or self.wheel_is_down or unless == self._control:
            return []
        self.cancel()
        return [press]

    def tick(self, now: float) -> list[Press]:
        if self._press is None:
            return []
        if not self._buttons.is_down(self._control):
            presses = self.short_press()
            if self._buttons.seconds_up(self._control, now) >= BOUNCE:
                self.cancel()
            return presses
        if now < self._due:
            return []
        if self._is_wheel_button():
            self.cancel()
            return [_HELD_WHEEL]
        self._due = now + REPEAT_INTERVAL
        return [self._press._replace(gap=REPEAT_INTERVAL)]

    def _is_wheel_button(self) -> bool:
        press = self._press
        return press is not None and press.device is Device.WHEEL and Action.SELECT in press.actions

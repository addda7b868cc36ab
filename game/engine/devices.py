"""Turns SDL's events, from every device, into the inputs that scenes understand."""

import math
import time
from collections.abc import Callable, Iterator, Sequence

import pygame

from game.engine.actions import Action, Captured, Device, Input, Listening, Point, Press, Typed
from game.engine.bindings import MOVEMENT, WHEEL_BUTTON, Bindings
from game.engine.buttons import Buttons, Hold, Spin
from game.engine.controls import MODIFIERS, Edge, family, is_control
from game.engine.display import Display
from game.engine.keyboard import Keyboard, typed_text
from game.engine.pads import PAD_EVENTS, Pads
from game.engine.pointer import POINTER_EVENTS, Pointer, Wheel

LATE = 0.1  # events that may have waited this many seconds cannot be timed against each other
_KNOB_KEYS = ("key:volumeup", "key:volumedown")
_TURNED_OVER = {"key:up": "key:down", "key:down": "key:up"}  # for a wheel that sends these keys


class Devices:
    def __init__(
        self,
        display: Display,
        bindings: Bindings,
        invert_wheel: bool = False,
        log: Callable[[str], object] = lambda line: None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.invert_wheel = invert_wheel
        self.focused = True  # a pad is heard by every program at once, so it counts only while this holds
        self.last_used = -math.inf
        self._display = display
        self._bindings = bindings
        self._clock = clock
        self._keyboard = Keyboard()
        self._pads = Pads(log)
        self._pointer = Pointer(display)
        self._wheel = Wheel()
        self._buttons = Buttons()
        self._hold = Hold(self._buttons)
        self._spin = Spin()
        self._polled: float | None = None
        self._late = False
        self._on_wheel = False  # the last input came from the wheel
        self._lone_modifier = ""  # is captured as it comes up, unless it was half of a pair such as Ctrl-W
        self._pointer_shown: bool | None = None

    @property
    def bindings(self) -> Bindings:
        return self._bindings

    @bindings.setter
    def bindings(self, bindings: Bindings) -> None:
        bindings.pad_family = self._bindings.pad_family
        self._bindings = bindings

    @property
    def holding(self) -> bool:
        """Whether something is held that will repeat, or become a long press."""
        return self._hold.active

    def poll(self) -> list[pygame.Event]:
        """Return SDL's pending events. Pads open at the first call, so that the first frame need not wait."""
        if self._polled is None:
            self._pads.start()
            self._pointer.start(self._clock())
        now = self._clock()
        self._late = self._polled is not None and now - self._polled > LATE
        self._polled = now
        return pygame.event.get()

    def any_waiting(self) -> bool:
        """Whether `poll` would find an event."""
        if pygame.event.peek():
            return True
        self._polled = self._clock()
        return False

    def translate(self, events: list[pygame.Event], listening: Callable[[], Listening]) -> Iterator[Input]:
        """Yield the inputs in a batch of events one by one, as each may change what the scene wants."""
        now = self._clock()
        for event in self._inputs(events, listening, now):
            self._on_wheel = event.device is Device.WHEEL
            yield self._spin.marked(event, now, timed=not self._late)

    def _inputs(
        self, events: list[pygame.Event], listening: Callable[[], Listening], now: float
    ) -> Iterator[Input]:
        signals = [signal for event in events for signal in self._read(event, now)]
        if signals:
            self.last_used = now
        for signal in self._pads_first(signals):
            if not isinstance(signal, Edge):
                yield from self._pointed(signal)
            elif signal.down:
                yield from self._hold.short_press(unless=signal.control)
                yield from self._pressed(signal, listening(), now)
            else:
                self._buttons.release(signal, now)
                if signal.control == self._lone_modifier and listening() is Listening.BINDING:
                    yield Captured(signal.control, Device.KEYBOARD)
                self._lone_modifier = ""
        yield from self._hold.tick(now)

    def close(self) -> None:
        self._pads.close()

    def let_go(self) -> None:
        """Stop whatever is held from repeating, dragging or becoming a long press."""
        self._hold.cancel()
        self._pointer.let_go()

    def take_lost_pad(self) -> bool:
        """Whether a pad that was being played has been unplugged since the last call."""
        lost, self._pads.lost = self._pads.lost, False
        return lost

    def show_pointer(self, wanted: bool) -> None:
        """Show or hide the pointer. A full screen may have no mouse, so there it shows only in use."""
        shown = wanted and (self._pointer.in_use or not self._display.fullscreen)
        if shown != self._pointer_shown:
            self._pointer_shown = shown
            pygame.mouse.set_visible(shown)

    def _read(self, event: pygame.Event, now: float) -> Sequence[Edge | Input]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self._keyboard.read(event)
        if event.type in PAD_EVENTS:
            edges = self._pads.read(event)
            name = self._bindings.name
            return [
                edge._replace(control=name(edge.control)) for edge in edges if self.focused or not edge.down
            ]
        if event.type == pygame.MOUSEWHEEL:
            self._pointer.in_use = False
            return self._wheel.read(event, self.invert_wheel)
        return self._pointer.read(event, now) if event.type in POINTER_EVENTS else ()

    def _pads_first(self, signals: list[Edge | Input]) -> list[Edge | Input]:
        """Put pads' presses first, since a key that comes with one is only a copy of it."""

        def is_pad(signal: Edge | Input) -> bool:
            return isinstance(signal, Edge) and isinstance(signal.unit, int)

        return sorted(signals, key=is_pad, reverse=True)

    def _pointed(self, signal: Input) -> Iterator[Input]:
        # Pressing a wheel often turns it a notch, or shifts the mouse, and the press is for the old focus.
        if not (self._hold.wheel_is_down and isinstance(signal, Press | Point)):
            yield from self._hold.short_press()
            yield signal

    def _pressed(self, edge: Edge, listening: Listening, now: float) -> Sequence[Input]:
        if listening is Listening.BINDING and edge.control.removeprefix("key:") in MODIFIERS:
            self._lone_modifier = edge.control
            return ()
        self._lone_modifier, press = "", self._bindings.press(edge.control)
        if self.invert_wheel and press and press.device is Device.WHEEL:
            press = self._bindings.press(_TURNED_OVER.get(edge.control, edge.control))
        if self._on_wheel and edge.control == "key:return" and press and press.actions == (Action.SELECT,):
            press = self._bindings.press(WHEEL_BUTTON)  # a knob's button is often wired as Return
        gap = self._buttons.press(edge, press, now, debounce=self._may_bounce(edge.control, press))
        if gap is None:
            return ()
        self._pointer.in_use = False
        if isinstance(edge.unit, int):
            self._bindings.pad_family = "pad" if self._pads.is_mapped(edge.unit) else "joy"
        if raw := self._as_itself(edge.control, press, listening):
            self._hold.cancel()
            return (raw,)
        return () if press is None else self._hold.begin(edge.control, press._replace(gap=gap), now)

    def _may_bounce(self, control: str, press: Press | None) -> bool:
        """Say whether a quick second press is a bounce. It is not for notches, or moves that queued up."""
        if press is None or press.actions[0] not in MOVEMENT:
            return True
        return not (press.device is Device.WHEEL or control in _KNOB_KEYS or self._late)

    def _as_itself(self, control: str, press: Press | None, listening: Listening) -> Captured | Typed | None:
        """Return the control as a typed letter or a captured control, if the scene asks for one."""
        is_key = family(control) == "key"
        if press and Action.SPEECH in press.actions:  # it must work everywhere
            return None
        is_wanted = is_control(control) or (is_key and listening is Listening.BINDING)
        if is_wanted and listening in (Listening.CONTROL, Listening.BINDING):
            is_wheel = press is not None and press.device is Device.WHEEL
            return None if is_wheel else Captured(control, Device.KEYBOARD if is_key else Device.PAD)
        if listening is Listening.TEXT and is_key and (text := typed_text(control)):
            return None if self._bindings.is_vital(control) else Typed(text)
        return None

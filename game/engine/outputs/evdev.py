"""Keys and wheels, read from Linux's event devices and posted as SDL's events. Pads are left to SDL.

SDL's own reader needs udev, and cannot keep keys from a console that the game was not started on.
"""

import fcntl
import os
import struct
import time
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.engine.controls import KEYS, MODIFIERS
from game.engine.outputs import access

# From linux/input.h and linux/input-event-codes.h.
EVENT = struct.Struct("LLHHi")  # the time, then type, code and value
EV_KEY, EV_REL = 1, 2
REPEATED = 2
BITS = 96  # bytes, at a bit for each key
EVIOCGKEY, EVIOCGBIT = (0x80004500 | BITS << 16 | number for number in (0x18, 0x20))
EVIOCGRAB = 0x40044590
FIRST_BUTTON = 0x100
PAD_BUTTONS = range(0x120, 0x140)
MOUSE_BUTTONS = {0x111: pygame.BUTTON_RIGHT, 0x112: pygame.BUTTON_MIDDLE}
WHEELS = {6: (1, 0), 7: (1, 0), 8: (0, 1)}  # REL_HWHEEL, REL_DIAL and REL_WHEEL, as SDL's x and y

# Runs of Linux's key codes, by the first of each.
_RUNS = {
    1: "escape 1 2 3 4 5 6 7 8 9 0 minus equals backspace tab q w e r t y u i o p lbracket rbracket return",
    29: "lctrl a s d f g h j k l semicolon quote backquote lshift backslash z x c v b n m comma period slash",
    54: "rshift",
    56: "lalt space capslock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10",
    71: "kp7 kp8 kp9 kp-minus kp4 kp5 kp6 kp-plus kp1 kp2 kp3 kp0",
    87: "f11 f12",
    96: "kp-enter rctrl",
    100: "ralt",
    102: "home up pageup left right end down pagedown insert delete",
    113: "mute volumedown volumeup",
    119: "pause",
    125: "lgui rgui",
}
NAMES = {code: name for first, run in _RUNS.items() for code, name in enumerate(run.split(), first)}
_TYPING = [code for code, name in NAMES.items() if name not in ("mute", "volumedown", "volumeup")]
_SCANCODES = {name: scancode for scancode, name in reversed(KEYS.items())}
_UNNAMED = 256  # added to the code of any other key, so that it too can be bound
_MODIFIERS: dict[str, int] = {name: getattr(pygame, f"KMOD_{name.upper()}") for name in MODIFIERS}
_CONSOLE_KEYS = {f"f{number}": number for number in range(1, 13)}
_SEARCH_SECONDS = 1.0


def _post(kind: int, **details: object) -> None:
    pygame.event.post(pygame.Event(kind, details))


def _bits(descriptor: int, request: int) -> int:
    return int.from_bytes(fcntl.ioctl(descriptor, request, bytes(BITS)), "little")


class _Device:
    def __init__(self, descriptor: int) -> None:
        keys, axes = (_bits(descriptor, EVIOCGBIT + kind) for kind in (EV_KEY, EV_REL))
        is_pad = any(keys >> code & 1 for code in PAD_BUTTONS)
        has_controls = any(keys >> code & 1 for code in NAMES) or any(axes >> code & 1 for code in WHEELS)
        self.descriptor = descriptor
        self.wanted = has_controls and not is_pad
        self.held: set[int] = set()
        self._to_take = any(keys >> code & 1 for code in _TYPING)  # power and volume stay the system's

    def read(self) -> list[tuple[int, int, int]]:
        """Read each new event's type, code and value. Raises OSError once the device is unplugged."""
        data = b""
        with suppress(BlockingIOError):
            while chunk := os.read(self.descriptor, 64 * EVENT.size):
                data += chunk
        return [event[2:] for event in EVENT.iter_unpack(data)]

    def take(self) -> None:
        """Hide the device from other programs, once no key is down that they would see as held for ever."""
        if self._to_take and not _bits(self.descriptor, EVIOCGKEY):
            self._to_take = False
            with suppress(OSError):  # another program has taken it
                fcntl.ioctl(self.descriptor, EVIOCGRAB, 1)


class EventDevices:
    """Reads all devices, as they come and go. Ctrl+Alt+F2 calls `switch_console(2)`, and so on."""

    def __init__(self, switch_console: Callable[[int], object]) -> None:
        self._switch_console = switch_console
        self._devices: dict[tuple[str, int], _Device] = {}  # by name and inode, as names are used again
        self._passed_over: set[tuple[str, int]] = set()
        self._next_search = 0.0

    def poll(self) -> None:
        if time.perf_counter() >= self._next_search:
            self._search()
        for key, device in list(self._devices.items()):
            try:
                events = device.read()
                device.take()
            except OSError:
                self._drop(key)
            else:
                for event in events:
                    self._pass_on(device, *event)

    def close(self) -> None:
        """Give every device back, until the next poll."""
        for key in list(self._devices):
            self._drop(key)
        self._next_search = 0.0

    def _search(self) -> None:
        self._next_search = time.perf_counter() + _SEARCH_SECONDS
        with suppress(OSError), os.scandir(access.DEVICES / "input") as entries:
            for entry in entries:
                key = entry.path, entry.inode()
                if entry.name.startswith("event") and not (key in self._devices or key in self._passed_over):
                    with suppress(OSError):  # gone again, or not yet ours to read
                        self._open(key)

    def _open(self, key: tuple[str, int]) -> None:
        descriptor = os.open(key[0], os.O_RDONLY | os.O_NONBLOCK)
        try:
            if (device := _Device(descriptor)).wanted:
                self._devices[key] = device
        finally:
            if key not in self._devices:
                self._passed_over.add(key)
                os.close(descriptor)

    def _drop(self, key: tuple[str, int]) -> None:
        device = self._devices.pop(key)
        for code in list(device.held):
            self._pass_on(device, EV_KEY, code, 0)
        os.close(device.descriptor)

    def _pass_on(self, device: _Device, kind: int, code: int, value: int) -> None:
        if kind == EV_REL and code in WHEELS:
            x, y = WHEELS[code]
            _post(pygame.MOUSEWHEEL, x=x * value, y=y * value)
        elif kind == EV_KEY and value != REPEATED:
            (device.held.add if value else device.held.discard)(code)
            if code in MOUSE_BUTTONS:
                event = pygame.MOUSEBUTTONDOWN if value else pygame.MOUSEBUTTONUP
                _post(event, button=MOUSE_BUTTONS[code], pos=(0, 0))
            elif code < FIRST_BUTTON:
                self._key(code, bool(value))

    def _key(self, code: int, down: bool) -> None:
        held = {NAMES.get(other) for device in self._devices.values() for other in device.held}
        mod = sum(bit for name, bit in _MODIFIERS.items() if name in held)
        name = NAMES.get(code, "")
        if down and name in _CONSOLE_KEYS and mod & pygame.KMOD_CTRL and mod & pygame.KMOD_ALT:
            self._switch_console(_CONSOLE_KEYS[name])
        else:
            scancode = _SCANCODES.get(name, _UNNAMED + code)
            _post(pygame.KEYDOWN if down else pygame.KEYUP, key=0, scancode=scancode, mod=mod, unicode="")

"""Keys, wheels and buttons, read from Linux's event devices and posted as SDL's events.

SDL's own reader needs udev, and cannot keep keys from a console that the game was not started on. Pads are
left to SDL, except for those that it does not take for one.
"""

import fcntl
import os
import struct
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

import pygame

from game.engine.controls import MODIFIERS, SCANCODES
from game.engine.handhelds import this_handheld
from game.engine.outputs import access
from game.engine.pads import BUILT_IN_BUTTON
from game.engine.posting import post

UDEV = Path("/run/udev/control")

# From linux/input.h and linux/input-event-codes.h.
EVENT = struct.Struct("LLHHi")  # the time, then type, code and value
EV_SYN, EV_KEY, EV_REL, EV_ABS, EV_SW = 0, 1, 2, 3, 5
SYN_REPORT, SYN_DROPPED = 0, 3
REPEATED = 2
BITS = 96  # bytes, at a bit for each key
EVIOCGKEY, EVIOCGBIT = (0x80004500 | BITS << 16 | number for number in (0x18, 0x20))
EVIOCGRAB = 0x40044590
ENTER, FIRST_BUTTON, LID = 28, 0x100, 0
POWER_KEYS = {116, 142, 205}  # power, sleep and suspend
STICK = {0, 1}  # ABS_X and ABS_Y
PAD_CODES = range(0x120, 0x140)
MOUSE_BUTTONS = {0x111: pygame.BUTTON_RIGHT, 0x112: pygame.BUTTON_MIDDLE}
WHEELS = {6: (1, 0), 7: (1, 0), 8: (0, 1)}  # REL_HWHEEL, REL_DIAL and REL_WHEEL, as SDL's x and y


def _by_code(runs: Mapping[int, str]) -> dict[int, str]:
    """Give each name its code, from runs of names that are listed by the code of the first."""
    return {code: name for first, run in runs.items() for code, name in enumerate(run.split(), first)}


NAMES = _by_code({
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
})  # fmt: skip
# A joystick's buttons, a gamepad's, and a d-pad as buttons or as arrow keys.
_PAD_NAMES = _by_code({
    0x120: "a b x y l1 r1 l2 r2 select start",
    0x130: "a b",
    0x133: "y x",
    0x136: "l1 r1 l2 r2 select start menu",
    0x220: "up down left right",
    103: "up", 105: "left right", 108: "down",
})  # fmt: skip
_TYPING = {code for code, name in NAMES.items() if name not in ("mute", "volumedown", "volumeup")}
_UNNAMED = 256  # added to the code of any other key, so that it too can be bound
_MODIFIERS: dict[str, int] = {name: getattr(pygame, f"KMOD_{name.upper()}") for name in MODIFIERS}
_CONSOLE_KEYS = {f"f{number}": number for number in range(1, 13)}
_SEARCH_SECONDS = 1.0


def _codes(descriptor: int, request: int) -> set[int]:
    bits = int.from_bytes(fcntl.ioctl(descriptor, request, bytes(BITS)), "little")
    return {code for code in range(bits.bit_length()) if bits >> code & 1}


class _Device:
    def __init__(self, descriptor: int, path: str, with_keys: bool) -> None:
        keys, wheels, axes, switches = (
            _codes(descriptor, EVIOCGBIT + kind) for kind in (EV_KEY, EV_REL, EV_ABS, EV_SW)
        )
        self.descriptor, self._path = descriptor, path
        self.held: set[int] = set()
        self.pad_buttons: dict[int, str] | None = None  # the names of its keys, if it is played as a pad
        self.mouse_buttons = MOUSE_BUTTONS | ({ENTER: pygame.BUTTON_MIDDLE} if keys == {ENTER} else {})
        self._to_take = self._taken = self._losing = False
        if handheld := this_handheld():  # never taken, since its firmware reads the same device
            self.pad_buttons = {code: name for name, code in handheld.buttons.items()}
            self.wanted = True
        elif not keys.isdisjoint(PAD_CODES):
            self.pad_buttons = _PAD_NAMES
            self.wanted = not (axes >= STICK or UDEV.exists())
        else:
            has_controls = keys & {*NAMES, *MOUSE_BUTTONS, *POWER_KEYS} or wheels & {*WHEELS}
            self.wanted = with_keys and bool(has_controls or LID in switches)
            self._to_take = bool(keys & _TYPING)  # a device for power or volume stays the system's

    def read(self) -> list[tuple[int, int, int]]:
        """Read each new event's type, code and value. Raises OSError once the device is unplugged."""
        data, events = b"", []
        with suppress(BlockingIOError):
            while chunk := os.read(self.descriptor, 64 * EVENT.size):
                data += chunk
        held = set(self.held)
        for _, _, kind, code, value in EVENT.iter_unpack(data):
            if (kind, code) == (EV_SYN, SYN_DROPPED):
                self._losing = True
            elif not self._losing:
                events.append((kind, code, value))
                if kind == EV_KEY:
                    (held.add if value else held.discard)(code)
            elif (kind, code) == (EV_SYN, SYN_REPORT):
                self._losing = False
                # Let go of any key whose release was among the lost events.
                events += [(EV_KEY, key, 0) for key in held - _codes(self.descriptor, EVIOCGKEY)]
        return events

    def take(self) -> None:
        """Hide the device from other programs, once no key is down that they would see as held for ever."""
        if self._to_take and not _codes(self.descriptor, EVIOCGKEY):
            self._to_take = False
            with suppress(OSError):  # another program has taken it
                fcntl.ioctl(self.descriptor, EVIOCGRAB, 1)
                self._taken = True

    def pass_to_system(self, key: int) -> None:
        """Let the device go for now, and press the key again, so that the system sees it too."""
        if self._taken:
            self._to_take, self._taken = True, False
            with suppress(OSError), Path(self._path).open("wb", buffering=0) as device:
                fcntl.ioctl(self.descriptor, EVIOCGRAB, 0)
                for value in (0, 1) if key in _codes(self.descriptor, EVIOCGKEY) else (1, 0):
                    device.write(
                        EVENT.pack(0, 0, EV_KEY, key, value) + EVENT.pack(0, 0, EV_SYN, SYN_REPORT, 0)
                    )


class EventDevices:
    """Reads all devices, as they come and go. Ctrl+Alt+F2 calls `switch_console(2)`, and so on.

    With no `switch_console`, SDL has the console and its keys, and only the pads that it leaves are read.
    """

    def __init__(self, switch_console: Callable[[int], object] | None) -> None:
        self._switch_console = switch_console
        self._devices: dict[tuple[str, int], _Device] = {}  # by name and inode, as names are used again
        self._passed_over: set[tuple[str, int]] = set()
        self._next_search = 0.0

    def poll(self) -> None:
        if time.perf_counter() >= self._next_search:
            self._search()
        for key, device in list(self._devices.items()):
            try:
                # Take it only when it is quiet, so that the system sees a power key that was handed back.
                if not (events := device.read()):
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
            if (device := _Device(descriptor, key[0], self._switch_console is not None)).wanted:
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
            post(pygame.MOUSEWHEEL, x=x * value, y=y * value)
        elif (kind, code) == (EV_SW, LID) or (kind == EV_KEY and code in POWER_KEYS):
            if value == 1:
                post(pygame.APP_WILLENTERBACKGROUND)  # the game pauses and saves before the system acts
                if kind == EV_KEY:
                    device.pass_to_system(code)
        elif kind == EV_KEY and value != REPEATED:
            (device.held.add if value else device.held.discard)(code)
            if device.pad_buttons is not None:
                if name := device.pad_buttons.get(code):
                    post(BUILT_IN_BUTTON, name=name, down=bool(value))
            elif code in device.mouse_buttons:
                event = pygame.MOUSEBUTTONDOWN if value else pygame.MOUSEBUTTONUP
                post(event, button=device.mouse_buttons[code], pos=(0, 0))
            elif code < FIRST_BUTTON:
                self._key(code, bool(value))

    def _key(self, code: int, down: bool) -> None:
        held = {NAMES.get(other) for device in self._devices.values() for other in device.held}
        mod = sum(bit for name, bit in _MODIFIERS.items() if name in held)
        name = NAMES.get(code, "")
        switching = name in _CONSOLE_KEYS and mod & pygame.KMOD_CTRL and mod & pygame.KMOD_ALT
        if down and switching and self._switch_console:
            self._switch_console(_CONSOLE_KEYS[name])
        else:
            scancode = SCANCODES.get(name, _UNNAMED + code)
            post(pygame.KEYDOWN if down else pygame.KEYUP, key=0, scancode=scancode, mod=mod, unicode="")

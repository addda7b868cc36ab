"""Plain files and pipes that answer as Linux's framebuffers, consoles and event devices do.

Numbers and layouts are written out afresh from the kernel's headers, so that a slip in the game's shows.
"""

import ctypes
import errno
import fcntl
import os
import signal
import struct
import termios
from contextlib import ExitStack

import pygame

from game.engine.outputs import access, evdev, panels

RGB565, BGR565, RGB555 = ((11, 5), (5, 6), (0, 5)), ((0, 5), (5, 6), (11, 5)), ((10, 5), (5, 5), (0, 5))
XRGB, XBGR, BGRX = ((16, 8), (8, 8), (0, 8)), ((0, 8), (8, 8), (16, 8)), ((8, 8), (16, 8), (24, 8))
UNTOUCHED = b"\xa5"
SYN, KEY, REL, SWITCH = 0, 1, 2, 5


class FixedInfo(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_char * 16),
        ("smem_start", ctypes.c_ulong),
        *((name, ctypes.c_uint32) for name in ("smem_len", "type", "type_aux", "visual")),
        *((name, ctypes.c_uint16) for name in ("xpanstep", "ypanstep", "ywrapstep")),
        ("line_length", ctypes.c_uint32),
    )


def refuse(number):
    raise OSError(number, os.strerror(number))


class Framebuffer:
    def __init__(self, path, size=(320, 320), depth=32, colours=XRGB, padding=0, offset=(0, 0)):
        self.path, self.size, self.depth, self.colours, self.offset = path, size, depth, colours, offset
        self.stride = (size[0] + offset[0]) * depth // 8 + padding
        self.hidden, self.consoles = False, {}
        path.touch()
        self.spoil()

    def spoil(self):
        with self.path.open("r+b") as file:
            file.write(UNTOUCHED * self.stride * (self.size[1] + self.offset[1]))

    def written_rows(self):
        memory, blank = self.path.read_bytes(), UNTOUCHED * self.stride
        rows = range(len(memory) // self.stride)
        return [row for row in rows if memory[row * self.stride : (row + 1) * self.stride] != blank]

    def pixels(self, places):
        memory, step = self.path.read_bytes(), self.depth // 8
        starts = ((y + self.offset[1]) * self.stride + (x + self.offset[0]) * step for x, y in places)
        return [int.from_bytes(memory[start : start + step], "little") for start in starts]

    def ioctl(self, request, argument):
        if request == 0x4600:
            bitfields = [number for colour in self.colours for number in (*colour, 0)]
            return struct.pack("17I", *self.size, 4096, 4096, *self.offset, self.depth, 0, *bitfields)
        if request == 0x460F:
            console = argument[0]
            return struct.pack("II", console, self.consoles.get(console, 0))
        if request == 0x4602:
            return bytes(FixedInfo(line_length=self.stride))
        return refuse(errno.EBUSY if self.hidden else errno.EINVAL)


class Console:
    def __init__(self, path, front):
        self.path, self.front = path, front
        self.graphics, self.keyboard_mode, self.signal, self.wanted = 0, 3, None, None
        path.touch()
        front.write_text("tty1\n")

    def switch_to(self, number):
        self.wanted = number
        if self.signal and self.front.read_text() == "tty1\n":
            signal.raise_signal(self.signal)
        else:
            self.front.write_text(f"tty{number}\n")

    def ioctl(self, request, argument):
        if request in (0x4B3B, 0x4B44):
            return struct.pack("i", self.graphics if request == 0x4B3B else self.keyboard_mode)
        if request == 0x5601:
            return struct.pack("bbhhh", bool(self.signal), 0, self.signal or 0, 0, 0)
        if request == 0x4B3A:
            self.graphics = argument
            self.path.write_text(("text", "graphics")[argument])
        elif request == 0x5602:
            self.signal = int.from_bytes(argument[2:4], "little") if argument[0] else None
        elif request == 0x5605:
            self.front.write_text(f"tty{self.wanted}\n")
        elif request == 0x5606:
            self.switch_to(argument)
        return 0


class EventDevice:
    def __init__(self, path, keys=(), axes=(), sticks=(), switches=()):
        self.path, self.abilities = path, {0x4521: keys, 0x4522: axes, 0x4523: sticks, 0x4525: switches}
        self.down, self.grabbed, self.unplugged = set(), False, False
        os.mkfifo(path)
        self.descriptor = os.open(path, os.O_RDWR)

    def send(self, kind, code, *values):
        for value in values:
            os.write(self.descriptor, struct.pack("llHHi", 0, 0, kind, code, value))
            os.write(self.descriptor, struct.pack("llHHi", 0, 0, 0, 0, 0))

    def readers(self):
        links = (f"/proc/self/fd/{name}" for name in os.listdir("/proc/self/fd"))  # noqa: PTH208
        return sum(os.path.realpath(link) == str(self.path) for link in links) - 1

    def ioctl(self, request, argument):
        if request == 0x40044590:
            self.grabbed = bool(argument)
            return 0
        assert request >> 16 == 0x8000 + len(argument)
        codes = {0x4518: self.down, **self.abilities}[request & 0xFFFF]
        return sum(1 << code for code in codes).to_bytes(len(argument), "little")


class FakeLinux(ExitStack):
    def __init__(self, folder, patch):
        super().__init__()
        self.folder, self._patch, self._devices = folder.resolve(), patch, {}
        (folder / "input").mkdir()
        patch.setattr(access, "DEVICES", self.folder)
        patch.setattr(access, "FRONT_CONSOLE", folder / "active")
        patch.setattr(panels, "ROTATION", folder / "rotate")
        patch.setattr(panels, "CONNECTORS", folder / "drm")
        patch.setattr(evdev, "UDEV", folder / "udev")
        patch.setattr(fcntl, "ioctl", self._ioctl)
        patch.setattr(termios, "tcflush", lambda *_: None)
        patch.delenv("FRAMEBUFFER", raising=False)
        read = os.read
        patch.setattr(
            os, "read", lambda descriptor, size: self._plugged(descriptor) or read(descriptor, size)
        )
        self.console = self._add(Console(self.folder / "tty0", folder / "active"))
        self.callback(pygame.display.quit)  # so that the next test gets the dummy driver back

    def framebuffer(self, name="fb0", **layout):
        return self._add(Framebuffer(self.folder / name, **layout))

    def event_device(self, **abilities):
        device = self._add(EventDevice(self.folder / f"input/event{len(self._devices)}", **abilities))
        self.callback(os.close, device.descriptor)
        return device

    def connector(self, name, status="connected", modes=""):
        folder = self.folder / "drm" / name
        folder.mkdir(parents=True)
        (folder / "status").write_text(f"{status}\n")
        (folder / "modes").write_text(f"{modes}\n")

    def no_desktop(self):
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
            self._patch.delenv(name, raising=False)

    def video_driver(self, name):
        """What SDL says that it has found."""
        self._patch.setattr(pygame.display, "get_driver", lambda: name)

    def forbid(self, path):
        """Even to root, whom a file's mode would not stop."""
        path.touch()
        access_, open_ = os.access, type(path).open
        self._patch.setattr(os, "access", lambda name, mode: name != path and access_(name, mode))
        self._patch.setattr(
            type(path),
            "open",
            lambda name, *a, **k: refuse(errno.EACCES) if name == path else open_(name, *a, **k),
        )

    def _add(self, device):
        self._devices[str(device.path)] = device
        return device

    def _find(self, descriptor):
        return self._devices.get(os.path.realpath(f"/proc/self/fd/{descriptor}"))

    def _plugged(self, descriptor):
        if getattr(self._find(descriptor), "unplugged", False):
            refuse(errno.ENODEV)

    def _ioctl(self, descriptor, request, argument):
        device = self._find(descriptor) or refuse(errno.ENOTTY)
        return device.ioctl(request, argument)

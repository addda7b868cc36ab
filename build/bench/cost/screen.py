"""An X server of the benchmark's own, whose screen can be watched and whose keys can be pressed."""

import contextlib
import ctypes
import mmap
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

WIDTH, HEIGHT = 3840, 2160
PATIENCE = 30  # seconds
_ROW = WIDTH * 4
_XWD_COLOUR = 12  # bytes


class BenchError(Exception):
    """A figure could not be taken."""


def wait_until(condition: Callable[[], bool], what: str, patience: float = PATIENCE) -> None:
    deadline = time.monotonic() + patience
    while not condition():
        if time.monotonic() > deadline:
            raise BenchError(f"gave up waiting for {what}")
        time.sleep(0.001)


class Screen:
    def __init__(self, name: str, pixels: mmap.mmap) -> None:
        self.name = name
        self._pixels = pixels
        header = struct.unpack(">20I", pixels[:80])
        self._origin = header[0] + header[19] * _XWD_COLOUR
        self._xlib, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._xlib.XOpenDisplay.restype = ctypes.c_void_p
        self._xlib.XKeysymToKeycode.restype = ctypes.c_ubyte
        self._connection = ctypes.c_void_p(self._xlib.XOpenDisplay(name.encode()))

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._connection)

    def is_blank(self) -> bool:
        """Return whether no window shows, either in the corner of the screen or in its middle."""
        return all(self._span(0, y, WIDTH).count(0) == _ROW for y in (200, HEIGHT // 2 - 100))

    def middle(self, width: int, height: int) -> list[bytes]:
        """Return every other row of a centred window, which at a scale of 2 is its whole picture."""
        left, top = (WIDTH - width) // 2, (HEIGHT - height) // 2
        return [self._span(left, y, width) for y in range(top, top + height, 2)]

    def tap(self, key: str) -> None:
        """Press and release a key, by X11's name for it.

        It goes to the window in the middle of the screen.
        """
        code = self._xlib.XKeysymToKeycode(self._connection, self._xlib.XStringToKeysym(key.encode()))
        for down in (True, False):
            self._xtest.XTestFakeKeyEvent(self._connection, code, down, 0)
        self._xlib.XFlush(self._connection)

    def click(self, x: int, y: int) -> None:
        """Click at this offset from the middle of the screen, and move the pointer back to the middle."""
        self._point(x, y)
        for down in (True, False):
            self._xtest.XTestFakeButtonEvent(self._connection, 1, down, 0)
        self._point(0, 0)
        self._xlib.XFlush(self._connection)

    def _point(self, x: int, y: int) -> None:
        self._xtest.XTestFakeMotionEvent(self._connection, -1, WIDTH // 2 + x, HEIGHT // 2 + y, 0)

    def _span(self, x: int, y: int, width: int) -> bytes:
        start = self._origin + y * _ROW + x * 4
        return self._pixels[start : start + width * 4]


@contextlib.contextmanager
def own_screen(folder: Path) -> Iterator[Screen]:
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{WIDTH}x{HEIGHT}x24",
        "-br",
        "-noreset",
        "-nocursor",
    ]
    with subprocess.Popen([*command, "-fbdir", folder], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            if not (number := server.stdout.readline().strip()):
                raise BenchError("Xvfb did not start")
            with (
                (folder / "Xvfb_screen0").open("rb") as file,
                mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
                contextlib.closing(Screen(f":{number}", pixels)) as screen,
            ):
                yield screen
        finally:
            server.terminate()

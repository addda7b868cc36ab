"""What Linux says of its screens. It needs no pygame, so that the splash can be shown before that loads."""

import os
import struct
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.engine.handhelds import this_handheld
from game.engine.outputs import access
from game.engine.outputs.access import DisplayError

ROTATION = Path("/sys/class/graphics/fbcon/rotate")
CONNECTORS = Path("/sys/class/drm")

# From linux/fb.h. Each answer has room to spare, and only its start is read.
FBIOGET_VSCREENINFO, FBIOGET_FSCREENINFO, FBIOGET_CON2FBMAP = 0x4600, 0x4602, 0x460F
ANSWER = bytes(256)
VARIABLE = struct.Struct("2I8x3I4x2I4x2I4x2I")  # size, offset, depth, and each colour's first bit and length
FIXED = struct.Struct("16sLI12x3HI")  # name, address, length, steps of panning, stride
CONSOLE_MAP = struct.Struct("2I")  # a console's number, and its framebuffer's
DEPTHS = (16, 24, 32)


class Layout(NamedTuple):
    """How a framebuffer's visible pixels lie in its memory."""

    size: tuple[int, int]
    depth: int
    masks: tuple[int, int, int, int]
    start: int
    stride: int

    @property
    def row_length(self) -> int:
        return self.size[0] * self.depth // 8

    @property
    def end(self) -> int:
        return self.start + (self.size[1] - 1) * self.stride + self.row_length


def read_layout(descriptor: int) -> Layout:
    import fcntl

    variable = fcntl.ioctl(descriptor, FBIOGET_VSCREENINFO, ANSWER)
    width, height, x, y, depth, *colours = VARIABLE.unpack_from(variable)
    stride = FIXED.unpack_from(fcntl.ioctl(descriptor, FBIOGET_FSCREENINFO, ANSWER))[-1] or width * depth // 8
    if depth not in DEPTHS:
        raise DisplayError(
            f"its pixels have {depth} bits, not 16, 24 or 32 (fbset -depth 16 may change that)"
        )
    red, green, blue = ((1 << colours[at + 1]) - 1 << colours[at] for at in (0, 2, 4))
    opacity = (1 << depth) - 1 & ~(red | green | blue)  # some drivers blend by bits that they call unused
    return Layout((width, height), depth, (red, green, blue, opacity), y * stride + x * depth // 8, stride)


def framebuffers() -> list[Path]:
    """Return the one that FRAMEBUFFER names, or else all of them, with the console's own first."""
    if named := os.environ.get("FRAMEBUFFER"):
        return [Path(named)]
    found = sorted(access.DEVICES.glob("fb[0-9]*"))
    consoles = _of_console(found[0]) if len(found) > 1 else ""
    return sorted(found, key=lambda device: device.name != consoles)


def _of_console(any_framebuffer: Path) -> str:
    import fcntl

    with suppress(OSError, ValueError), any_framebuffer.open("rb", buffering=0) as file:
        question = CONSOLE_MAP.pack(int(access.front_console().removeprefix(b"tty")), 0)
        return f"fb{CONSOLE_MAP.unpack(fcntl.ioctl(file.fileno(), FBIOGET_CON2FBMAP, question))[1]}"
    return ""


def framebuffer_comes_first() -> bool:
    """Whether there is no desktop, and no screen with a GPU. Mesa would only slow an SPI panel down."""
    if this_handheld():
        return True
    if any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))):
        return False
    screens = _screens()
    if screens:
        return all("-SPI-" in screen.name for screen in screens)
    return not any(access.DEVICES.glob("mali*")) and bool(framebuffers())


def rotation() -> int:
    """Return the degrees clockwise that suit the panel: a handheld's own, or those of the console's text."""
    if handheld := this_handheld():
        return handheld.rotation
    with suppress(ValueError):
        return int(_text(ROTATION)) * 90
    return 0


def sdl_turns_picture(size: tuple[int, int]) -> bool:
    """Whether SDL's screen, of this size, is a panel on its side. Some firmware's SDL does the turning."""
    modes = [mode for screen in _screens() for mode in _text(screen / "modes").split()]
    width, height = size
    return f"{height}x{width}" in modes and f"{width}x{height}" not in modes


def _screens() -> list[Path]:
    """Return the connectors, such as card0-HDMI-A-1, that may have a screen on them."""
    connectors = (path for path in CONNECTORS.glob("card*-*") if "-Writeback-" not in path.name)
    return [path for path in connectors if _text(path / "status") != "disconnected"]


def _text(file: Path) -> str:
    with suppress(OSError):
        return file.read_text().strip()
    return ""

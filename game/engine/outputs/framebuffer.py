"""Showing the canvas on a Linux framebuffer, with no window and no GPU."""

import errno
import fcntl
import mmap
from contextlib import ExitStack, suppress
from pathlib import Path

import pygame

from game.engine.geometry import Geometry, Pair
from game.engine.outputs import access, console, panels
from game.engine.outputs.access import DisplayError
from game.engine.outputs.evdev import EventDevices
from game.engine.outputs.output import Output
from game.engine.outputs.panels import ANSWER, FBIOGET_VSCREENINFO
from game.engine.scaling import scale_onto

FBIOPAN_DISPLAY, FBIOBLANK = 0x4606, 0x4611  # from linux/fb.h


def _claim(descriptor: int) -> None:
    """Light the panel. A framebuffer that is hidden behind a desktop refuses to pan, even by nothing."""
    try:
        fcntl.ioctl(descriptor, FBIOPAN_DISPLAY, fcntl.ioctl(descriptor, FBIOGET_VSCREENINFO, ANSWER))
    except OSError as error:
        if error.errno == errno.EBUSY:
            raise DisplayError("a desktop or another program has this screen") from error
    with suppress(OSError):
        fcntl.ioctl(descriptor, FBIOBLANK, 0)


class FramebufferOutput(Output):
    loses_frames = True  # a driver may clear its panel some time after waking

    def __init__(self, device: Path) -> None:
        with ExitStack() as undo:
            try:
                descriptor = undo.enter_context(device.open("r+b", buffering=0)).fileno()
                layout = self._layout = panels.read_layout(descriptor)
                _claim(descriptor)
                # Mapped, since SPI drivers send the pages that were touched, but all after a write().
                self._memory = undo.enter_context(mmap.mmap(descriptor, layout.end))
                self._picture = pygame.Surface(layout.size, 0, layout.depth, layout.masks)
            except PermissionError as error:
                raise access.denied(device) from error
            except OSError as error:
                wrong_kind = error.errno == errno.ENOTTY
                raise DisplayError("it is not a framebuffer" if wrong_kind else error.strerror) from error
            except ValueError as error:
                raise DisplayError(f"its pixels are laid out in an unknown way ({error})") from error
            access.require_input()
            self.name = f"framebuffer {device} at {layout.depth} bits"
            self.rotation = panels.rotation()
            self._console = self._take_console(undo)
            undo.callback(self._blank)
            self._inputs = EventDevices(self._console.switch_to if self._console else lambda number: None)
            undo.callback(self._inputs.close)
            self._undo = undo.pop_all()

    @property
    def size(self) -> Pair:
        return self._layout.size

    def show(self, canvas: pygame.Surface, geometry: Geometry, changed: pygame.Rect | None) -> None:
        if changed is not None and not changed:
            return
        rows = self._rows_of(changed, geometry)
        before = None if changed is None else self._rows(rows)
        scale_onto(self._picture, canvas, geometry, changed)
        for index, row in enumerate(self._rows(rows)):
            if before is None or row != before[index]:
                start = self._layout.start + rows[index] * self._layout.stride
                self._memory[start : start + len(row)] = row

    def poll(self) -> None:
        if self.in_front:
            self._inputs.poll()
        else:
            self._inputs.close()
        if self._console:
            self._console.poll()

    def close(self) -> None:
        self._undo.close()

    def _take_console(self, undo: ExitStack) -> console.Console | None:
        try:
            taken = console.Console()
        except OSError as error:
            self.name += f" (the console stays on: {error})"
            return None
        undo.callback(taken.close)
        return taken

    def _blank(self) -> None:
        """Clear the picture, since a console redraws only its own cells, and only on its own panel."""
        if self.in_front:
            for start in range(self._layout.start, self._layout.end, self._layout.stride):
                self._memory[start : start + self._layout.row_length] = bytes(self._layout.row_length)

    def _rows_of(self, changed: pygame.Rect | None, geometry: Geometry) -> range:
        if changed is None or geometry.scale < 1:
            return range(self.size[1])
        _, top, _, height = geometry.to_window((changed.x, changed.y, changed.width, changed.height))
        return range(top, self.size[1] if top + height == geometry.picture[1] else top + height)

    def _rows(self, rows: range) -> list[bytes]:
        pitch, length = self._picture.get_pitch(), self._layout.row_length
        with memoryview(self._picture.get_buffer()) as pixels:  # type: ignore[arg-type]
            return [bytes(pixels[row * pitch : row * pitch + length]) for row in rows]

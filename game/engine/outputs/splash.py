"""The logo, put straight on a framebuffer while a slow machine loads the game.

Its file has a line of colours, and then a line for each row of pixels, with "0" for the first colour, "1"
for the second, and so on through ASCII.
"""

import mmap
from contextlib import suppress

from game.engine.outputs import panels
from game.engine.outputs.access import DisplayError
from game.engine.outputs.panels import Layout
from game.resources import ASSETS

FIRST_COLOUR = b"0"  # which is also that of the ground
_SMALLEST_SCREEN = 240


def show_splash() -> None:
    """Show it if the game is going to use a framebuffer. If that fails, the game itself will say why."""
    if not panels.framebuffer_comes_first():
        return
    for device in panels.framebuffers()[:1]:
        with suppress(OSError, ValueError, DisplayError), device.open("r+b", buffering=0) as file:
            layout = panels.read_layout(file.fileno())
            with mmap.mmap(file.fileno(), layout.end) as memory:
                starts = range(layout.start, layout.end, layout.stride)
                for start, row in zip(starts, _screen_rows(layout), strict=False):
                    memory[start : start + len(row)] = row


def _screen_rows(layout: Layout) -> list[bytes]:
    colours, *rows = (ASSETS / "art/splash.txt").read_bytes().splitlines()
    for _ in range(panels.rotation() // 90):
        rows = [bytes(column) for column in zip(*reversed(rows), strict=True)]
    width, height = layout.size
    scale = max(1, min(layout.size) // _SMALLEST_SCREEN)
    pixels = {
        code: _pixel(bytes.fromhex(colour.decode()), layout) * scale
        for code, colour in enumerate(colours.split(), FIRST_COLOUR[0])
    }
    ground = pixels[FIRST_COLOUR[0]] * width
    margin = ground[: max(0, width - len(rows[0]) * scale) // 2 * layout.depth // 8]
    logo = [margin + b"".join(map(pixels.__getitem__, row)) + ground for row in rows]
    above = [ground] * ((height - len(rows) * scale) // 2)
    whole = [*above, *(row for row in logo for _ in range(scale)), *above, ground]
    return [row[: layout.row_length] for row in whole]


def _pixel(colour: bytes, layout: Layout) -> bytes:
    *masks, value = layout.masks
    for level, mask in zip(colour, masks, strict=True):
        value |= level << mask.bit_length() >> 8 & mask
    return value.to_bytes(layout.depth // 8, "little")

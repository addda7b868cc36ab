"""A sheet of many black glyphs at a bit a pixel, of which only those that are used become pictures."""

from pathlib import Path

import msgspec
import pygame

from game.ui.atlas import LAYOUT

_CLEAR, _BLACK = b"\0\0\0\0", b"\0\0\0\xff"


class GlyphSheet(msgspec.Struct):
    characters: str
    widths: bytes
    height: int  # of every glyph; a short one stands at the bottom
    bits: bytes  # an equal share for each glyph: one number, whose binary digits are its pixels, row by row

    def glyph(self, character: str) -> pygame.Surface | None:
        if (index := self.characters.find(character)) < 0:
            return None
        width, share = self.widths[index], len(self.bits) // len(self.characters)
        number = int.from_bytes(self.bits[index * share : (index + 1) * share])
        digits = f"{number:0{width * self.height}b}".encode()
        pixels = digits.replace(b"0", _CLEAR).replace(b"1", _BLACK)
        return pygame.image.frombytes(pixels, (width, self.height), LAYOUT)


def read_sheet(file: Path) -> GlyphSheet:
    """Raises OSError if the file is not there, and msgspec.DecodeError if it is damaged."""
    return msgspec.msgpack.decode(file.read_bytes(), type=GlyphSheet)

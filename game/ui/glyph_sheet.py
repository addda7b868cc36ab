"""A sheet of many glyphs, of which only those that are used are cut out.

The picture has equal cells, in rows, each with its glyph in black at the bottom left. Its index has a line of
the characters, and a line of their widths, with "0" for none, "1" for one pixel, and so on through ASCII.
"""

from functools import cached_property
from pathlib import Path

import pygame

from game.ui.atlas import clear_surface

ACROSS = 32


class GlyphSheet:
    def __init__(self, file: Path) -> None:
        """`file` is the index. Raises OSError if it is not there."""
        self._file = file
        self._characters, self._widths = file.read_text(encoding="utf-8").splitlines()

    def glyph(self, character: str) -> pygame.Surface | None:
        if (index := self._characters.find(character)) < 0:
            return None
        row, column = divmod(index, ACROSS)
        height = self._picture.height // -(-len(self._characters) // ACROSS)
        glyph = clear_surface((ord(self._widths[index]) - ord("0"), height))
        glyph.blit(self._picture, (-column * self._picture.width // ACROSS, -row * height))
        return glyph

    @cached_property
    def _picture(self) -> pygame.Surface:
        picture = pygame.image.load(self._file.with_suffix(".png"))
        picture.set_colorkey((255, 255, 255))
        return picture

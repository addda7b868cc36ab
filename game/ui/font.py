"""One proportional pixel font family, in three sizes."""

from contextlib import suppress
from functools import cached_property
from itertools import accumulate

import pygame
from pygame.typing import ColorLike

from game.ui.atlas import clear_surface, load_atlas

_GAP = 1
# Typographic marks and letters that Unicode does not decompose.
_LOOK_ALIKES = {
    "\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2014": "-", "\u2212": "-",
    "ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L",
    "đ": "d", "Đ": "D", "\u0131": "i",
}  # fmt: skip


class Font:
    """One size of the font. `height` is that of a capital, and `descent` is how far a tail hangs below it."""

    def __init__(self, name: str, height: int, descent: int) -> None:
        self.name = name
        self.height = height
        self.descent = descent

    def width(self, text: str) -> int:
        try:
            advance = sum(map(self._advances.__getitem__, text))
        except KeyError:
            advance = sum(glyph.width + _GAP for glyph in self._spell(text))
        return max(advance - _GAP, 0)

    def render(self, text: str, colour: ColorLike) -> pygame.Surface:
        """Return the text on a clear ground, with the tops of its capitals in the first row."""
        surface = clear_surface((self.width(text), self.height + self.descent))
        ground = pygame.Color(colour)
        ground.a = 0
        surface.fill(ground)
        glyphs = self._spell(text)
        lefts = accumulate((glyph.width + _GAP for glyph in glyphs), initial=0)
        # Glyphs are black, so the maximum keeps the ground's colour and takes the glyph's opacity.
        surface.fblits(
            [(glyph, (x, 0)) for glyph, x in zip(glyphs, lefts, strict=False)], pygame.BLEND_RGBA_MAX
        )
        return surface

    @cached_property
    def _glyphs(self) -> dict[str, pygame.Surface]:
        atlas = load_atlas(f"font-{self.name}")
        return atlas | {" ": atlas["space"]}

    @cached_property
    def _advances(self) -> dict[str, int]:
        return {character: glyph.width + _GAP for character, glyph in self._glyphs.items()}

    def _spell(self, text: str) -> list[pygame.Surface]:
        glyphs = self._glyphs
        with suppress(KeyError):
            return list(map(glyphs.__getitem__, text))
        plain = "".join(character if character in glyphs else _fold(character) for character in text)
        return [glyphs.get(character, glyphs["box"]) for character in plain]


def _fold(character: str) -> str:
    """Return the nearest plain spelling: no accents, and nothing at all for an invisible character."""
    import unicodedata

    parts = unicodedata.normalize("NFKD", character)
    visible = (part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return "".join(_LOOK_ALIKES.get(part, part) for part in visible)


SMALL = Font("small", height=7, descent=2)
MEDIUM = Font("medium", height=10, descent=3)
LARGE = Font("large", height=14, descent=4)

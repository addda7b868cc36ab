"""One proportional pixel font family, in three sizes."""

from functools import cached_property
from itertools import accumulate

import pygame
from pygame.typing import ColorLike

from game.resources import ASSETS
from game.ui.atlas import Atlas, clear_surface, load_atlas
from game.ui.glyph_sheet import GlyphSheet, read_sheet

_GAP = 1
_MOST_KEPT = 4000  # characters, since a player's text may hold any
# Typographic marks that Unicode does not decompose.
_LOOK_ALIKES = {
    "\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2212": "-",
}  # fmt: skip
EAST_ASIAN_RANGES = ("\u3000", "\u9fff"), ("\uff01", "\uff20")


class Font:
    """One size of the font. `height` is that of a capital, and `descent` is how far a tail hangs below it."""

    def __init__(self, name: str, height: int, descent: int) -> None:
        self.name = name
        self.height = height
        self.descent = descent
        self._spellings: dict[str, tuple[pygame.Surface, ...]] = {}
        self._advances: dict[str, int] = {}

    def width(self, text: str) -> int:
        try:
            advance = sum(map(self._advances.__getitem__, text))
        except KeyError:
            advance = sum(glyph.width + _GAP for glyph in self._spell(text))
        return max(advance - _GAP, 0)

    def render(self, text: str, colour: ColorLike) -> pygame.Surface:
        """Return the text on a clear ground. It is taller, at the top, if a glyph rises over the capitals."""
        glyphs = self._spell(text)
        height = max((glyph.height for glyph in glyphs), default=self.height + self.descent)
        surface = clear_surface((self.width(text), height))
        ground = pygame.Color(colour)
        ground.a = 0
        surface.fill(ground)
        lefts = accumulate((glyph.width + _GAP for glyph in glyphs), initial=0)
        # Glyphs are black, so the maximum keeps the ground's colour and takes the glyph's opacity.
        surface.fblits(
            [(glyph, (x, height - glyph.height)) for glyph, x in zip(glyphs, lefts, strict=False)],
            pygame.BLEND_RGBA_MAX,
        )
        return surface

    def can_draw(self, text: str) -> bool:
        return self._english["box"] not in self._spell(text)

    def forget(self) -> None:
        """Look each character up anew, as the glyphs of another language may differ."""
        self._spellings, self._advances = {}, {}

    @cached_property
    def _english(self) -> Atlas:
        return load_atlas(f"font-{self.name}")

    @cached_property
    def _more(self) -> GlyphSheet:
        return read_sheet(ASSETS / "art" / f"font-{self.name}-more.glyphs")

    def _spell(self, text: str) -> list[pygame.Surface]:
        if len(self._spellings) > _MOST_KEPT:
            self.forget()
        for character in set(text).difference(self._spellings):
            glyph = self._glyph(character)
            plain = (
                (self._glyph(each) or self._english["box"] for each in _fold(character)) if not glyph else ()
            )
            spelling = self._spellings[character] = (glyph,) if glyph else tuple(plain)
            self._advances[character] = sum(each.width + _GAP for each in spelling)
        return [glyph for character in text for glyph in self._spellings[character]]

    def _glyph(self, character: str) -> pygame.Surface | None:
        if glyph := self._english.get("space" if character == " " else character):
            return glyph
        if any(first <= character <= last for first, last in EAST_ASIAN_RANGES):
            from game.ui.east_asian import east_asian_glyph

            return east_asian_glyph(character, self.height, self.descent)
        if glyph := self._more.glyph(character):  # its cell has room for the tallest accent
            top = min(glyph.get_bounding_rect().top, glyph.height - self.height - self.descent)
            return glyph.subsurface(0, top, glyph.width, glyph.height - top)
        return None


def _fold(character: str) -> str:
    """Return the nearest plain spelling: no accents, and nothing at all for an invisible character."""
    import unicodedata

    parts = unicodedata.normalize("NFKD", character)
    visible = (part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return "".join(_LOOK_ALIKES.get(part, part) for part in visible)


SMALL = Font("small", height=7, descent=2)
MEDIUM = Font("medium", height=10, descent=3)
LARGE = Font("large", height=14, descent=4)
FONTS = (SMALL, MEDIUM, LARGE)

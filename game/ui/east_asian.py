"""Chinese and Japanese glyphs: from the sheets that `make fonts` cuts, or else from a font of the system."""

from contextlib import suppress
from functools import cache

import msgspec
import pygame

from game.resources import ASSETS
from game.ui.atlas import clear_surface
from game.ui.glyph_sheet import GlyphSheet, read_sheet
from game.words import EAST_ASIAN, current_language

FOLDER = ASSETS / "fonts"
# By the height of a font's capitals: the size of the glyphs, and by how much they are enlarged.
SIZES = {7: (10, 1), 10: (12, 1), 14: (10, 2)}
_SYSTEM_FONTS = {
    "zh-CN": "notosanscjksc,wenquanyimicrohei,microsoftyahei,simsun,pingfangsc,hiraginosansgb",
    "ja": "notosanscjkjp,ipagothic,takaogothic,msgothic,yugothic,hiraginosans",
}
_FOR_BOTH = "droidsansfallback,unifont,arialunicodems"


def can_draw(language: str) -> bool:
    return language not in EAST_ASIAN or bool(_sheet(language, 10) or _system_font(language, 10))


def look_again() -> None:
    """Forget that a sheet was missing."""
    _sheet.cache_clear()


def east_asian_glyph(character: str, height: int, descent: int) -> pygame.Surface | None:
    """Return a glyph for a font of these proportions. It rises above the capitals.

    The two languages draw many of the same characters differently, so the one in use comes first.
    """
    size, scale = SIZES[height]
    languages = sorted(EAST_ASIAN, key=lambda language: language != current_language())
    sheets = (sheet for language in languages if (sheet := _sheet(language, size)))
    ink = next(filter(None, (sheet.glyph(character) for sheet in sheets)), None)
    if not (
        ink := ink or (None if _sheet(languages[0], size) else _from_system(character, languages[0], size))
    ):
        return None
    ink = pygame.transform.scale_by(ink, scale)
    glyph = clear_surface((ink.width + scale - 1, ink.height + descent - (ink.height - height) // 2))
    glyph.blit(ink)
    return glyph


def drawn_glyph(font: "pygame.font.Font", character: str, size: int) -> pygame.Surface | None:
    """Return a square of a pixel less than `size`, which leaves the gap between two characters."""
    if not any(font.metrics(character)):
        return None
    ink, top = clear_surface((size - 1, size - 1)), font.render("国", False, "black").get_bounding_rect().top
    ink.blit(font.render(character, False, "black"), (0, -top))
    return ink


def _from_system(character: str, language: str, size: int) -> pygame.Surface | None:
    font = _system_font(language, size)
    return drawn_glyph(font, character, size) if font else None


@cache
def _sheet(language: str, size: int) -> GlyphSheet | None:
    with suppress(OSError, msgspec.DecodeError):
        return read_sheet(FOLDER / f"{language}-{size}.glyphs")
    return None


def _system_font(language: str, size: int) -> "pygame.font.Font | None":
    # A package leaves pygame's fonts out.
    with suppress(ImportError, NotImplementedError, OSError, pygame.error):
        pygame.font.init()
        file = _system_file(language)
        return pygame.font.Font(file, size) if file else None
    return None


@cache
def _system_file(language: str) -> str | None:
    import warnings

    with warnings.catch_warnings(action="ignore"):  # pygame warns of a system with no list of fonts
        return pygame.font.match_font(f"{_SYSTEM_FONTS[language]},{_FOR_BOTH}")

"""The font's letters beyond English: those that are drawn, their mirror images, and letters with accents."""

import math
import unicodedata

import msgspec
import pygame
from pygame import Surface
from pygame.transform import flip

from build.art.pixels import paint, read_maps
from game.ui.atlas import clear_surface
from game.ui.font import Font
from game.ui.glyph_sheet import GlyphSheet

_SAME = dict(zip("АВЕКМНОРСТХІЈЅаеорсухіјѕÐħ", "ABEKMHOPCTXIJSaeopcyxijsĐћ", strict=True))
_MIRRORED = {"И": "N", "Я": "R", "Є": "Э", "є": "э", "»": "«"}
_TURNED = {"¿": "?", "¡": "!"}
_JOINED = {"æ": ("a", "e"), "Æ": ("A", "E"), "œ": ("o", "e"), "Œ": ("O", "E")}
_ABOVE = {
    "\u0300": "grave", "\u0301": "acute", "\u0302": "circumflex", "\u0303": "tilde", "\u0304": "macron",
    "\u0306": "breve", "\u0307": "dot", "\u0308": "diaeresis", "\u030a": "ring", "\u030b": "double",
    "\u030c": "caron",
}  # fmt: skip
_BELOW = {"\u0326": "cedilla", "\u0327": "cedilla", "\u0328": "ogonek"}
_ACCENTED = (*range(0xC0, 0x180), *range(0x218, 0x21C), *range(0x400, 0x460))


def more_glyphs(font: Font) -> dict[str, Surface]:
    """Return each glyph. One with an accent may be taller than the others, by rows at its top."""
    english = {name: paint(rows) for name, rows in read_maps(f"font-{font.name}").items()}
    drawn = {name: paint(rows) for name, rows in read_maps(f"font-{font.name}-more").items()}
    more = {name: glyph for name, glyph in drawn.items() if len(name) == 1}
    more |= {letter: (english | more)[twin] for letter, twin in _SAME.items()}
    more |= {letter: flip((english | more)[twin], True, False) for letter, twin in _MIRRORED.items()}
    more |= {mark: flip(english[twin], True, True) for mark, twin in _TURNED.items()}
    stem = english["i"].width
    more |= {
        letter: _joined(english[first], english[second], stem) for letter, (first, second) in _JOINED.items()
    }
    more["\u0131"] = _without_dot(english["i"], english["o"])
    for letter in map(chr, _ACCENTED):
        base, *marks = list(unicodedata.normalize("NFD", letter))
        glyph = (english | more).get(base)
        if glyph and len(marks) == 1 and (mark := (_ABOVE | _BELOW).get(marks[0])):
            if marks[0] in _ABOVE and _SAME.get(base, base) in "ij":
                glyph = _without_dot(glyph, english["o"])
            accent = drawn[mark].subsurface(drawn[mark].get_bounding_rect())
            more[letter] = (_with_above if marks[0] in _ABOVE else _with_below)(glyph, accent, font)
    return more


def _joined(first: Surface, second: Surface, stem: int) -> Surface:
    both = clear_surface((first.width + second.width - stem, first.height))
    both.blits([(first, (0, 0)), (second, (first.width - stem, 0))])
    return both


def _without_dot(glyph: Surface, small_letter: Surface) -> Surface:
    glyph = glyph.copy()
    glyph.fill((0, 0, 0, 0), (0, 0, glyph.width, small_letter.get_bounding_rect().top))
    return glyph


def _with_above(glyph: Surface, accent: Surface, font: Font) -> Surface:
    """In the smallest size a tall letter loses a row, or its accent would touch the line above."""
    top = glyph.get_bounding_rect().top
    if font.descent < accent.height + 1 - top:
        glyph = glyph.copy()
        upper = glyph.subsurface(0, 0, glyph.width, 2).copy()
        glyph.fill((0, 0, 0, 0), (0, 0, glyph.width, 3))
        glyph.blit(upper, (0, top := 1))
    rise = max(0, accent.height + 1 - top)
    whole = clear_surface((max(glyph.width, accent.width), glyph.height + rise))
    whole.blit(glyph, ((whole.width - glyph.width) // 2, rise))
    whole.blit(accent, ((whole.width - accent.width + 1) // 2, rise + top - 1 - accent.height))
    return whole


def _with_below(glyph: Surface, accent: Surface, font: Font) -> Surface:
    whole = glyph.copy()
    whole.blit(accent, ((glyph.width - accent.width) // 2, font.height))
    return whole


def glyph_sheet(glyphs: dict[str, Surface]) -> bytes:
    """Return the file that game/ui/glyph_sheet.py reads."""
    widths = bytes(glyph.width for glyph in glyphs.values())
    height = max(glyph.height for glyph in glyphs.values())
    share = math.ceil(max(widths) * height / 8)
    bits = b"".join(_as_number(glyph).to_bytes(share) for glyph in glyphs.values())
    return msgspec.msgpack.encode(GlyphSheet("".join(glyphs), widths, height, bits))


def _as_number(glyph: Surface) -> int:
    opacities = pygame.image.tobytes(glyph, "RGBA")[3::4]
    return int("".join("1" if opacity else "0" for opacity in opacities), 2)

"""Everything that the generator makes, packed into sheets."""

import zlib

import msgspec
import pygame
from pygame import Surface

from build.art.cards import card_pictures
from build.art.charms import charm_pictures
from build.art.glyphs import glyph_sheet, more_glyphs
from build.art.lettering import alphabet
from build.art.logo import splash
from build.art.pictures import icon, title_pictures
from build.art.pixels import outlined, paint, read_maps
from build.art.prizes import prize_pictures
from build.art.rivals import rival_pictures
from build.art.rooms import room_pictures
from build.art.shelf import shelf_sheets
from build.art.tokens import circuit_emblem, token_pictures
from game.ui.atlas import LAYOUT, Packed, clear_surface
from game.ui.cardart import SIZES
from game.ui.font import FONTS


def pack(pictures: dict[str, Surface]) -> bytes:
    """Return the file that `Atlas` reads."""
    packed: dict[str, Packed] = {}
    for name, picture in pictures.items():
        clean = clear_surface(picture.size)  # with no colour left under its clear pixels
        clean.blit(picture)
        packed[name] = (*picture.size, zlib.compress(pygame.image.tobytes(clean, LAYOUT), level=9))
    return msgspec.msgpack.encode(packed)


def make_assets() -> dict[str, Surface | str | bytes]:
    """Return each generated file's content, by its path in assets/."""
    sheets = {f"cards-{size.width}": card_pictures(size) for size in SIZES}
    for file in ("font-small", "font-medium", "font-large", "icons"):
        sheets[file] = {name: paint(rows) for name, rows in read_maps(file).items()}
    sheets["headline-small"] = alphabet(18, (5, 3), 1.9)
    sheets["headline-large"] = alphabet(30, (7, 5), 2.9)
    sheets["race"] = {name: outlined(paint(rows)) for name, rows in read_maps("race").items()}
    sheets["prizes"] = prize_pictures()
    sheets["charms"] = charm_pictures()
    sheets["rivals"] = rival_pictures()
    sheets["pictures"] = title_pictures() | {"emblem-circuit": circuit_emblem()}
    sheets["rooms"], sheets["tokens"] = room_pictures(), token_pictures()
    sheets |= shelf_sheets()
    files: dict[str, Surface | str | bytes] = {"icon.png": icon(256), "icon-64.png": icon(64)}
    for font in FONTS:
        files[f"art/font-{font.name}-more.glyphs"] = glyph_sheet(more_glyphs(font))
    files["art/splash.txt"] = splash()
    for name, pictures in sheets.items():
        files[f"art/{name}.msgpack"] = pack(pictures)
    return files

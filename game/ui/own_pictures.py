"""Turning a picture of any kind, size and shape into something the size of a card."""

import io
import math
import os
import re
import struct
from pathlib import Path
from typing import NamedTuple

import pygame

from game.storage.packs.cache import Cache, fingerprint
from game.storage.packs.picture_headers import PictureHeader
from game.storage.packs.problems import BadFileError, Fault
from game.storage.packs.vetting import vet_picture
from game.ui.atlas import clear_surface
from game.ui.blank_pictures import is_pale, is_plain, is_sheet, on_paper
from game.ui.cardart import SIZES, CardSize
from game.ui.theme import INK, WHITE

Size = tuple[int, int]

_WORKING_SIDE = 640  # eight samples to a pixel of the largest card
_WORTH_KEEPING = 200  # pixels; a smaller picture is decoded as fast as its copies are read
_HEAD = struct.Struct("<2H?")  # of a cached picture: its original size, and whether it is plain
_EDITION = 2  # raise it when a picture comes out differently, so that cached ones are made anew
_EXIF_BYTES = 4096
# The tag, its type, its count and its value, in either order of bytes.
_ORIENTATION = re.compile(b"(?:\x01\x12\0\x03\0\0\0\x01\0|\x12\x01\x03\0\x01\0\0\0)[\x01-\x08]")
_TURNS = {3: 180, 6: -90, 8: 90}
_MOST_STRETCH = 1.25
_SOLID_SHARE = 0.85  # of its bounds, filled by a card that merely has a margin or round corners


class Picture(NamedTuple):
    original_size: Size
    copies: dict[CardSize, pygame.Surface]
    is_plain: bool  # it is one strong colour, with no marks to tell the card by


def load_picture(path: Path, cache: Cache, is_back: bool) -> Picture:
    """Return a file's picture, opaque and upright, at every size of card. Raises BadFileError."""
    header = vet_picture(path)  # again, since the file may have changed since it was found
    try:
        key = fingerprint(path) + repr((SIZES, _EDITION)).encode()
        if kept := cache.read(key):
            return _from_bytes(kept)
        picture = _as_cards(_with_alpha(_reduced(_decoded(path, header))), is_back)
    except (pygame.error, OSError, MemoryError) as error:
        raise BadFileError(Fault.BROKEN) from error
    if max(header.width, header.height, *picture.original_size) >= _WORTH_KEEPING:
        cache.write(key, _to_bytes(picture))
    return picture


def _to_bytes(picture: Picture) -> bytes:
    copies = (pygame.image.tobytes(picture.copies[size], "RGB") for size in SIZES)
    return _HEAD.pack(*picture.original_size, picture.is_plain) + b"".join(copies)


def _from_bytes(content: bytes) -> Picture:
    stream = io.BytesIO(content)
    width, height, plain = _HEAD.unpack(stream.read(_HEAD.size))
    copies = {size: pygame.image.frombytes(stream.read(3 * math.prod(size)), size, "RGB") for size in SIZES}
    return Picture((width, height), {size: _with_alpha(copy) for size, copy in copies.items()}, plain)


def _as_cards(picture: pygame.Surface, is_back: bool) -> Picture:
    picture = _without_margin(picture)
    if is_sheet(picture):
        raise BadFileError(Fault.SHEET)
    if picture.width > picture.height * 1.1:
        picture = pygame.transform.rotate(picture, -90)
    paper = on_paper(picture)
    plain = is_plain(paper, is_back)
    if plain and is_pale(paper):
        raise BadFileError(Fault.BLANK)
    return Picture(paper.size, {size: _fitted(paper, size) for size in SIZES}, plain)


def _fitted(picture: pygame.Surface, size: Size) -> pygame.Surface:
    """Return the whole picture at `size`, stretched a little if need be, and past that set on white."""
    across, down = size[0] / picture.width, size[1] / picture.height
    across, down = min(across, down * _MOST_STRETCH), min(down, across * _MOST_STRETCH)
    # Pixel art stays crisp if it is enlarged by a whole number first.
    enlarged = pygame.transform.scale_by(picture, (math.ceil(across), math.ceil(down)))
    inner = max(1, round(picture.width * across)), max(1, round(picture.height * down))
    scaled = pygame.transform.smoothscale(enlarged, inner)
    scaled.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)  # smoothing rounds opacity down
    card = _white(size)
    card.blit(scaled, scaled.get_rect(center=card.get_rect().center))
    return card


def darkened(picture: pygame.Surface) -> pygame.Surface:
    """Return a picture with light and dark exchanged but hues kept, so that hearts are still red."""
    grey = pygame.transform.grayscale(picture)
    result = _minus(_white(picture.size), grey)
    result.blit(_minus(picture, grey), special_flags=pygame.BLEND_RGB_ADD)
    result = _minus(result, _minus(grey, picture))
    result.fill(INK, special_flags=pygame.BLEND_RGB_MAX)
    return result


def _minus(first: pygame.Surface, second: pygame.Surface) -> pygame.Surface:
    difference = first.copy()
    difference.blit(second, special_flags=pygame.BLEND_RGB_SUB)
    return difference


def _white(size: Size) -> pygame.Surface:
    surface = clear_surface(size)
    surface.fill(WHITE)
    return surface


def _decoded(path: Path, header: PictureHeader) -> pygame.Surface:
    name = os.fsencode(path)  # pygame would garble a name that is not UTF-8
    if header.kind == "svg":
        from game.ui.svg_drawing import draw_svg

        return draw_svg(path.read_bytes(), _WORKING_SIDE)
    if path.suffix.lower() == ".tga" and header.kind != "tga":  # the one suffix that SDL believes
        with path.open("rb") as file:
            return pygame.image.load(file, f"picture.{header.kind}")
    picture = pygame.image.load(name)
    if header.kind == "lbm":  # SDL pads its rows to 16 pixels
        return picture.subsurface(picture.get_rect().clip(0, 0, header.width, header.height))
    if header.kind != "jpg":
        return picture
    picture = _reduced(picture)
    return pygame.transform.rotate(_from_inks(picture) if picture.get_masks()[3] else picture, _turn(path))


def _turn(photo: Path) -> int:
    """Return the degrees by which a JPEG's EXIF data ask for it to be turned. SDL does not read them."""
    with photo.open("rb") as file:
        found = _ORIENTATION.search(file.read(_EXIF_BYTES))
    return _TURNS.get(found[0][-1], 0) if found else 0


def _from_inks(picture: pygame.Surface) -> pygame.Surface:
    """Mend the colours of a CMYK JPEG, whose inks SDL hands over as blue, green, red and alpha."""
    colours = pygame.Surface(picture.size, depth=24)
    colours.blit(pygame.image.frombytes(pygame.image.tobytes(picture, "BGRA"), picture.size, "RGBA"))
    return colours


def _reduced(picture: pygame.Surface) -> pygame.Surface:
    """Shrink a huge picture quickly and roughly, since working on it whole would hold up the frames."""
    share = _WORKING_SIDE / max(picture.size)
    if share >= 1:
        return picture
    return pygame.transform.scale(picture, [max(1, round(side * share)) for side in picture.size])


def _with_alpha(picture: pygame.Surface) -> pygame.Surface:
    """Return a picture in 32 bits, whether it had a palette, a colour key or an alpha channel."""
    return picture.convert(clear_surface((1, 1)))


def _without_margin(picture: pygame.Surface) -> pygame.Surface:
    bounds = picture.get_bounding_rect(min_alpha=128)
    if not bounds:
        raise BadFileError(Fault.BLANK)
    is_a_card = pygame.mask.from_surface(picture).count() >= _SOLID_SHARE * bounds.width * bounds.height
    return picture.subsurface(bounds) if is_a_card else picture

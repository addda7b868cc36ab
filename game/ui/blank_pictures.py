"""Telling a card's face from a picture that is none: a blank, an empty frame, or a sheet of many cards."""

import pygame

from game.storage.packs.limits import SHEET_SHAPE
from game.ui.atlas import clear_surface
from game.ui.theme import WHITE

_GRAIN = 32  # the most that a JPEG's noise or a paper's grain changes a colour by
_FAINT_PATTERN = 6  # the least that a pattern does
_PALE = 190  # in each of red, green and blue
_FRAME_DEPTH = 0.15  # a frame keeps within this share of the card from each edge
_FRAME_LENGTH = 0.7  # and each of its lines runs along this share of a side
_SPECK = 0.02  # of the card's height
_SMALLEST_CARD = 16  # pixels across
_FEWEST_ON_A_SHEET = 6


def on_paper(picture: pygame.Surface) -> pygame.Surface:
    """Return a picture with white showing through its transparent parts."""
    paper = clear_surface(picture.size)
    paper.fill(WHITE)
    paper.blit(picture)
    return paper


def is_plain(picture: pygame.Surface, is_back: bool = False) -> bool:
    """Return whether an opaque picture is of one colour, apart from any frame around it.

    A faint pattern is enough for a back, but on a face it is only the paper.
    """
    tolerance = _FAINT_PATTERN if is_back else _GRAIN
    whole = picture.get_rect()
    marks = pygame.mask.from_threshold(picture, picture.get_at(whole.center), [tolerance] * 3)
    marks.invert()
    middle = whole.scale_by(1 - 2 * _FRAME_DEPTH)
    speck = _SPECK * whole.height
    if marks.overlap_area(pygame.Mask(middle.size, fill=True), middle.topleft) > speck**2:
        return False

    def is_frame(mark: pygame.Rect) -> bool:
        is_long = mark.width >= _FRAME_LENGTH * whole.width or mark.height >= _FRAME_LENGTH * whole.height
        in_a_corner = (mark.left == 0 or mark.right == whole.right) and (
            mark.top == 0 or mark.bottom == whole.bottom
        )
        return is_long or in_a_corner

    return all(is_frame(mark) or max(mark.size) <= speck for mark in marks.get_bounding_rects())


def is_pale(picture: pygame.Surface) -> bool:
    """Return whether the middle of a picture is the colour of paper."""
    middle = picture.get_at(picture.get_rect().center)
    return min(middle.r, middle.g, middle.b) >= _PALE


def is_sheet(picture: pygame.Surface) -> bool:
    """Return whether a picture is far too long for a card, or is filled by many cards with gaps between."""
    if min(picture.size) < _SMALLEST_CARD:
        return False
    if max(picture.size) >= SHEET_SHAPE * min(picture.size):
        return True
    solid = pygame.mask.from_surface(picture)
    area = picture.width * picture.height
    if not 0.6 * area < solid.count() < 0.98 * area:
        return False
    return sum(min(part.size) >= _SMALLEST_CARD for part in solid.get_bounding_rects()) >= _FEWEST_ON_A_SHEET

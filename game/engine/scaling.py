"""Scaling the canvas onto the window's pixels."""

import pygame
from pygame import Rect, Surface

from game.engine.geometry import Geometry

# SDL stretches in 16.16 fixed point, and drifts off the grid past this many pixels over the scale squared.
_EXACT_STRETCH = 1 << 15


def scale_onto(window: Surface, canvas: Surface, geometry: Geometry, changed: Rect | None) -> None:
    """Scale the part of the canvas that has `changed` onto a surface, or all of it for None."""
    if geometry.scale < 1:
        window.blit(pygame.transform.smoothscale(turned(canvas, geometry), geometry.window))
        return
    part = canvas.get_rect() if changed is None else changed
    side = max(1, _EXACT_STRETCH // int(geometry.scale) ** 2)
    for top in range(part.top, part.bottom, side):
        for left in range(part.left, part.right, side):
            tile = part.clip(left, top, side, side)
            place = Rect(geometry.to_window((tile.x, tile.y, tile.width, tile.height)))
            _enlarge(turned(canvas.subsurface(tile), geometry), window, place)
    _fill_remainder(window, geometry)


def turned(picture: Surface, geometry: Geometry) -> Surface:
    return pygame.transform.rotate(picture, -geometry.rotation) if geometry.rotation else picture


def _enlarge(picture: Surface, window: Surface, place: Rect) -> None:
    if picture.size == place.size:
        window.blit(picture, place)
        return
    if (window.get_bitsize(), window.get_masks()) != (picture.get_bitsize(), picture.get_masks()):
        picture = picture.convert(window)  # before it grows, while it has fewer pixels
    pygame.transform.scale(picture, place.size, window.subsurface(place))


def _fill_remainder(window: Surface, geometry: Geometry) -> None:
    """Carry the picture's last column and row on to the window's edge."""
    (right, bottom), (width, height) = geometry.picture, geometry.window
    for last, spare in (
        (Rect(right - 1, 0, 1, bottom), Rect(right, 0, width - right, bottom)),
        (Rect(0, bottom - 1, width, 1), Rect(0, bottom, width, height - bottom)),
    ):
        if spare:  # stretched, since a blit would blend where the pixels have an opacity
            pygame.transform.scale(window.subsurface(last), spare.size, window.subsurface(spare))

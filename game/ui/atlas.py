"""The sheets of pictures in assets/art, which `python -m build.art` makes."""

from functools import cache

import pygame

from game.resources import ASSETS
from game.ui.theme import Colour


def clear_surface(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface((max(0, size[0]), max(0, size[1])), pygame.SRCALPHA, 32)


@cache
def load_atlas(name: str) -> dict[str, pygame.Surface]:
    """Return a sheet's pictures by name. They are shared: copy one before drawing on it."""
    folder = ASSETS / "art"
    sheet = pygame.image.load(folder / f"{name}.png")
    sheet.set_alpha(None)  # so that a blit copies opacity, which is far faster than blending
    pictures = {}
    for line in (folder / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        key, x, y, width, height = line.split()
        # convert_alpha needs a display mode; a blit gives the same fast pixel format without one.
        picture = pictures[key] = clear_surface((int(width), int(height)))
        picture.blit(sheet, (-int(x), -int(y)))
    return pictures


def tinted(mark: pygame.Surface, colour: Colour) -> pygame.Surface:
    """Return a copy of a black picture in `colour`. Its dark grey pixels become highlights."""
    result = mark.copy()
    result.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return result

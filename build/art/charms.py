"""The pictures of Poker Run: its charms, the scroll of a house rule, the hearts and a wild card's badge."""

import pygame
from pygame import Surface

from build.art.backs import ORANGES
from build.art.pixels import drawing, outlined, read_maps

_COLOURS = {
    **ORANGES,
    "P": "#b98af0", "q": "#8a4fd0", "Q": "#5e3499",  # purples
    "i": "#ffa8c8", "I": "#a8dcff", "g": "#7fd35a",  # pink, ice and leaf
    "T": "#b0703c", "N": "#3d4266",  # wood and slate
}  # fmt: skip

# These are not doubled. The small hearts have no outline either, so that they fit in a line of text.
_SMALL_HEARTS = ("heart", "no-heart")
_MARKS = ("heart-large", "no-heart-large", "wild")

PENDANT = "pendant"  # a part of the emblem, which is not in this sheet


def charm_drawing(name: str) -> Surface:
    return drawing("charms", name, _COLOURS)


def charm_pictures() -> dict[str, Surface]:
    """Return the marks, and each charm and the scroll at 17x17 as `NAME` and at 32x32 as `NAME-large`."""
    pictures = {}
    for name in read_maps("charms"):
        if name == PENDANT:
            continue
        picture = charm_drawing(name)
        pictures[name] = picture if name in _SMALL_HEARTS else outlined(picture)
        if name not in _SMALL_HEARTS + _MARKS:
            pictures[f"{name}-large"] = outlined(pygame.transform.scale2x(picture))
    return pictures

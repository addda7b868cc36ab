"""The rivals' portraits: an animal's head on a court figure's body, in each mood."""

from typing import NamedTuple, get_args

import pygame
from pygame import Surface

from build.art.figures import ROBES, TALL, hold, ramp
from build.art.pixels import DARK_GOLD, GOLD, Palette, clipped, drawing, outlined, place, rounded, silhouette
from build.art.stock import suit_mark
from game.ui.atlas import clear_surface
from game.ui.rivals import Mood

_SMALL = pygame.Rect(9, 0, 31, 31)  # the part of the large portrait that makes the small one


class Portrait(NamedTuple):
    head: str
    body: str
    robe: str
    holds: str
    badge: str
    ground: str
    colours: Palette
    eye: tuple[int, int] = (5, 11)  # the corner of the left eye in the head's map
    narrow: bool = False  # whether the eyes are narrow


def _coat(*colours: str) -> Palette:
    """Return an animal's palette, given its fur and its muzzle from light to dark, and then its iris."""
    return ramp("HhgSstI", *colours)


_PORTRAITS = (
    Portrait("rabbit", "J", "blue", "pennant", "c", "#bfe6c8",
           _coat("#f3dcc0", "#d9b48c", "#a87c58", "#ffffff", "#f0e6dc", "#c8b4a4", GOLD), (5, 12)),
    Portrait("frog", "Q", "red", "rose", "h", "#fad2c8",
           _coat("#9be37a", "#5cb85a", "#2f8048", "#f4f5c0", "#dfe49a", "#a8bc70", GOLD), (4, 8)),
    Portrait("badger", "J", "red", "spear", "s", "#c4dcfa",
           _coat("#8f96b0", "#666c8c", "#454a68", "#ffffff", "#d3d8e6", "#8a91ab", GOLD), (6, 11)),
    Portrait("fox", "J", "green", "arrow", "c", "#ffeaa0",
           _coat("#f59a4a", "#cf5f28", "#6a2c1c", "#fff8ea", "#f0dcc4", "#c8a484", "#ffffff"), narrow=True),
    Portrait("cat", "Q", "black", "mirror", "d", "#b8e8e4",
           _coat("#c3c8d8", "#9aa0ba", "#565b78", "#ffffff", "#d3d8e6", "#8a91ab", "#7df5b0"), narrow=True),
    Portrait("owl", "K", "black", "sceptre", "s", "#dcd0f0",
           _coat("#b57a48", "#8c5430", "#5a3222", "#fff3dc", "#f0d8b0", "#c8a070", GOLD)),
)  # fmt: skip


def _head(portrait: Portrait, mood: str, colours: Palette) -> Surface:
    head, eye = (
        drawing("rivals", portrait.head, colours),
        drawing("rivals", mood + "-narrow" * portrait.narrow, colours),
    )
    x, y = portrait.eye
    head.blit(eye, (x, y))
    if mood == "glum":
        head.blit(drawing("rivals", "tear"), (x - 1, y + 4))
    return outlined(place(head, pygame.transform.flip(eye, True, False), topright=(head.width - x, y)))


def _framed(picture: Surface, ground: str) -> Surface:
    width, height = picture.size
    frame = rounded((width + 2, height + 2), DARK_GOLD)
    inside = rounded(picture.size, ground, (1,))
    frame.blit(clipped(place(inside.copy(), picture, topleft=(0, 0)), inside), (1, 1))
    return frame


def rival_pictures() -> dict[str, Surface]:
    pictures = {}
    for number, portrait in enumerate(_PORTRAITS, start=1):
        colours = {**ROBES[portrait.robe], **portrait.colours}
        for mood in get_args(Mood):
            figure = clear_surface(TALL.size)
            middle = figure.width // 2
            body = outlined(drawing(TALL.maps, f"{portrait.body}-body", colours))
            place(figure, body, midtop=(middle, TALL.shoulders))
            place(figure, silhouette(suit_mark(portrait.badge, 7), GOLD), midtop=(middle, 34))
            place(figure, _head(portrait, mood, colours), midtop=(middle, 1))
            pictures[f"{number}-{mood}-small"] = _framed(figure.subsurface(_SMALL), portrait.ground)
            paw = colours | ramp("Sst", *(colours[key] for key in "Hhg"))
            pictures[f"{number}-{mood}-large"] = _framed(
                hold(figure, TALL, portrait.holds, 1, paw), portrait.ground
            )
    return pictures

"""The rivals' portraits: an animal's head on a court figure's body, in each mood."""

from typing import NamedTuple, get_args

import pygame
from pygame import Surface

from build.art.figures import ROBES, TALL, hold, ramp
from build.art.pixels import DARK_GOLD, GOLD, Palette, clipped, drawing, outlined, place, rounded, silhouette
from build.art.stock import suit_mark
from game.ui.atlas import clear_surface
from game.ui.rivals import Mood

_SMALL = pygame.Rect(9, 0, 31, 31)  # of the large one


class Sitter(NamedTuple):
    head: str
    body: str
    robe: str
    holds: str
    badge: str
    ground: str
    colours: Palette
    eye: tuple[int, int] = (5, 11)  # the left one's corner in the head's map
    narrow: bool = False  # eyes


def _coat(*colours: str) -> Palette:
    """Fur and muzzle, each from light to dark, and the iris."""
    return ramp("HhgSstI", *colours)


_SITTERS = (
    Sitter("rabbit", "J", "blue", "pennant", "c", "#bfe6c8",
           _coat("#f3dcc0", "#d9b48c", "#a87c58", "#ffffff", "#f0e6dc", "#c8b4a4", GOLD), (5, 12)),
    Sitter("frog", "Q", "red", "rose", "h", "#fad2c8",
           _coat("#9be37a", "#5cb85a", "#2f8048", "#f4f5c0", "#dfe49a", "#a8bc70", GOLD), (4, 8)),
    Sitter("badger", "J", "red", "spear", "s", "#c4dcfa",
           _coat("#8f96b0", "#666c8c", "#454a68", "#ffffff", "#d3d8e6", "#8a91ab", GOLD), (6, 11)),
    Sitter("fox", "J", "green", "arrow", "c", "#ffeaa0",
           _coat("#f59a4a", "#cf5f28", "#6a2c1c", "#fff8ea", "#f0dcc4", "#c8a484", "#ffffff"), narrow=True),
    Sitter("cat", "Q", "black", "mirror", "d", "#b8e8e4",
           _coat("#c3c8d8", "#9aa0ba", "#565b78", "#ffffff", "#d3d8e6", "#8a91ab", "#7df5b0"), narrow=True),
    Sitter("owl", "K", "black", "sceptre", "s", "#dcd0f0",
           _coat("#b57a48", "#8c5430", "#5a3222", "#fff3dc", "#f0d8b0", "#c8a070", GOLD)),
)  # fmt: skip


def _head(sitter: Sitter, mood: str, colours: Palette) -> Surface:
    head, eye = (
        drawing("rivals", sitter.head, colours),
        drawing("rivals", mood + "-narrow" * sitter.narrow, colours),
    )
    x, y = sitter.eye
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
    for number, sitter in enumerate(_SITTERS, start=1):
        colours = {**ROBES[sitter.robe], **sitter.colours}
        for mood in get_args(Mood):
            figure = clear_surface(TALL.size)
            middle = figure.width // 2
            body = outlined(drawing(TALL.maps, f"{sitter.body}-body", colours))
            place(figure, body, midtop=(middle, TALL.shoulders))
            place(figure, silhouette(suit_mark(sitter.badge, 7), GOLD), midtop=(middle, 34))
            place(figure, _head(sitter, mood, colours), midtop=(middle, 1))
            pictures[f"{number}-{mood}-small"] = _framed(figure.subsurface(_SMALL), sitter.ground)
            paw = colours | ramp("Sst", *(colours[key] for key in "Hhg"))
            pictures[f"{number}-{mood}-large"] = _framed(
                hold(figure, TALL, sitter.holds, 1, paw), sitter.ground
            )
    return pictures

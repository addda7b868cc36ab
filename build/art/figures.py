"""The court figures and the joker, each put together from a body, a head, a hat and something to hold."""

from typing import NamedTuple

import pygame
from pygame import Surface

from build.art.pixels import GOLD, Palette, drawing, outlined, place, silhouette
from build.art.stock import suit_mark
from game.rules.cards import SUITS
from game.ui.atlas import clear_surface


def ramp(keys: str, *colours: str) -> dict[str, str]:
    return dict(zip(keys, colours, strict=True))


ROBES = {
    "red": ramp("RrqAa", "#f2646a", "#d22f3f", "#8e1f38", "#3558b8", "#1b2360"),
    "black": ramp("RrqAa", "#6673b8", "#3a437f", "#23274f", "#8a5cc0", "#573488"),
    "blue": ramp("RrqAa", "#76a0f5", "#3565d0", "#22388a", "#e88a30", "#a8541c"),
    "green": ramp("RrqAa", "#62cf84", "#249650", "#145c3c", "#9a6234", "#633a20"),
}
_HAIR = {
    "white": ramp("Hhg", "#ffffff", "#d3d8e6", "#8a91ab"),
    "grey": ramp("Hhg", "#c3c8d8", "#8f96b0", "#565b78"),
    "blond": ramp("Hhg", "#ffe08a", "#e3a63c", "#9c661c"),
    "ginger": ramp("Hhg", "#f59a4a", "#cf5f28", "#84341c"),
    "brown": ramp("Hhg", "#b57a48", "#80492a", "#4d2a20"),
    "raven": ramp("Hhg", "#6d6690", "#403a5e", "#28233e"),
}
_SKINS = {
    "fair": ramp("Sstp", "#ffe9cf", "#fbd0a8", "#dc9c74", "#f5a090"),
    "tan": ramp("Sstp", "#f5cb9c", "#e3ac78", "#b87a50", "#e08a6c"),
    "deep": ramp("Sstp", "#d69c6c", "#bb7c50", "#8c5436", "#c46a54"),
}


class Court(NamedTuple):
    head: int
    hat: int
    hair: str
    skin: str
    eyes: str
    holds: str


# The jacks of hearts and spades are one-eyed, as in the traditional pack.
_COURTS = {
    "Kc": Court(1, 2, "grey", "deep", "eyes-left", "orb"),
    "Kd": Court(2, 2, "ginger", "fair", "eyes-right", "axe"),
    "Kh": Court(1, 1, "white", "fair", "eyes-left", "sceptre"),
    "Ks": Court(2, 1, "raven", "tan", "eyes-right", "sword"),
    "Qc": Court(2, 1, "ginger", "fair", "lashes-left", "daisy"),
    "Qd": Court(2, 2, "raven", "deep", "lashes-right", "mirror"),
    "Qh": Court(1, 1, "blond", "fair", "lashes-left", "rose"),
    "Qs": Court(1, 2, "raven", "fair", "lashes-right", "wand"),
    "Jc": Court(1, 2, "brown", "tan", "eyes-left", "arrow"),
    "Jd": Court(2, 1, "brown", "tan", "eyes-right", "pennant"),
    "Jh": Court(1, 1, "blond", "fair", "eyes-wink", "leaf"),
    "Js": Court(2, 2, "raven", "fair", "eyes-patch", "spear"),
}


class Build(NamedTuple):
    """Where the parts in one file of maps go: rows from the top, and the hand's distance from the middle."""

    maps: str
    size: tuple[int, int]
    brow: int
    eyes: int
    shoulders: int
    hand: int
    reach: int


TALL = Build("figures-large", (49, 51), brow=10, eyes=13, shoulders=22, hand=37, reach=18)
BUST = TALL._replace(size=(45, 37), hand=34, reach=17)
SHORT = Build("figures-medium", (37, 29), brow=7, eyes=9, shoulders=15, hand=24, reach=13)


def _assemble(build: Build, name: str, head: str, hat: str, colours: Palette) -> Surface:
    figure = clear_surface(build.size)
    middle = figure.width // 2
    body, face, headwear = (
        outlined(drawing(build.maps, part, colours)) for part in (f"{name}-body", head, hat)
    )
    place(figure, body, midtop=(middle, build.shoulders - 1))
    place(figure, face, midtop=(middle, build.brow - 1))
    return place(figure, headwear, midbottom=(middle, build.brow + 1))


def hold(figure: Surface, build: Build, holds: str, side: int, colours: Palette) -> Surface:
    held = outlined(drawing(build.maps, holds, colours))
    hand = outlined(drawing(build.maps, "hand", colours))
    x = figure.width // 2 + side * build.reach
    below_hand = hand.height // 2 + 3
    place(figure, held, midtop=(x, max(build.hand + below_hand - held.height, 3 if build == BUST else 1)))
    return place(figure, hand, center=(x, build.hand))


def court_figure(name: str, colour: str, build: Build) -> Surface:
    """Draw the figure of the card called `name`, such as `Qh`, in its suit's `colour`."""
    rank, suit = name[0], SUITS.index(name[1])
    court = _COURTS[name]
    colours = ROBES[colour] | _HAIR[court.hair] | _SKINS[court.skin]
    figure = _assemble(build, rank, f"{rank}-head-{court.head}", f"{rank}-hat-{court.hat}", colours)
    if build == TALL:
        badge = silhouette(suit_mark(name[1], 7), GOLD)
        place(figure, badge, midtop=(figure.width // 2, {"K": 35, "Q": 33, "J": 31}[rank]))
    strap = 2 if court.eyes == "eyes-patch" else 0
    place(figure, drawing(build.maps, court.eyes), midtop=(figure.width // 2, build.eyes - strap))
    return hold(figure, build, court.holds, 1 if suit % 2 else -1, colours)


def court_head(name: str, colour: str) -> Surface:
    court = _COURTS[name]
    hair = {"K": "white", "Q": court.hair, "J": "brown"}[name[0]]
    return outlined(drawing("figures-small", name[0], ROBES[colour] | _HAIR[hair] | _SKINS[court.skin]))


def joker_figure(build: Build, *, bauble: bool = True) -> Surface:
    """Draw the joker, dressed in red on the left and blue on the right."""
    colours = _HAIR["ginger"] | _SKINS["fair"] | ramp("Aa", "#4cc474", "#1f8a4c")
    figure, right = (
        _assemble(build, "joker", "joker-head", "joker-hat", ROBES[robe] | colours)
        for robe in ("red", "blue")
    )
    half = pygame.Rect(figure.width // 2 + 1, 0, figure.width // 2, figure.height)
    figure.blit(right, half, half)
    eyes = drawing(build.maps, "eyes-wink")
    place(figure, eyes, midtop=(figure.width // 2, build.eyes - (1 if build == SHORT else 0)))
    return hold(figure, build, "bauble", 1, colours) if bauble else figure

"""The logo, the emblems and the icon."""

import pygame
from pygame import Surface

from build.art.pixels import GOLD, place, rounded
from build.art.stock import PAPERS, blank, suit_mark
from game.ui.pictures import EMBLEMS


def _ace(size: tuple[int, int]) -> Surface:
    return place(blank(size, PAPERS["cream"]), suit_mark("s", 15), center=(size[0] // 2, size[1] // 2))


def title_pictures() -> dict[str, Surface]:
    logos = {"logo-small": rounded((196, 52), GOLD), "logo-large": rounded((280, 90), GOLD)}
    return logos | {f"emblem-{name}": _ace((28, 28)) for name in EMBLEMS}


def icon(side: int) -> Surface:
    return pygame.transform.scale(_ace((32, 32)), (side, side))

"""The logo, the emblem of each game, and the icons of lists."""

import pygame

from game.ui.atlas import load_atlas

ICON_SIDE = 11


def logo(large: bool) -> pygame.Surface:
    return load_atlas("pictures")["logo-large" if large else "logo-small"]


def emblem(name: str) -> pygame.Surface:
    """A 28x28 picture for a dark panel: "solitaire", "video" or "attack"."""
    return load_atlas("pictures")[f"emblem-{name}"]


def icon(name: str) -> pygame.Surface:
    """For a dark ground. The names are those in build/art/maps/icons.txt."""
    return load_atlas("icons")[name]

"""The logo, the emblem of each game, and the icons of lists."""

import pygame

from game.ui.atlas import load_atlas

ICON_SIDE = 11


def logo(large: bool) -> pygame.Surface:
    return load_atlas("pictures")["logo-large" if large else "logo-small"]


def emblem(name: str) -> pygame.Surface:
    """Return the 28x28 emblem of a game or of the Circuit, for a dark panel."""
    return load_atlas("pictures")[f"emblem-{name}"]


def icon(name: str) -> pygame.Surface:
    """Return an icon for a dark ground. The names are those in build/art/maps/icons.txt."""
    return load_atlas("icons")[name]

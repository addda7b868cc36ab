"""The logo and the games' emblems. The surfaces are shared: copy one before drawing on it."""

import pygame

from game.ui.atlas import load_atlas

EMBLEMS = ("solitaire", "video", "attack", "daily")


def logo(large: bool) -> pygame.Surface:
    return load_atlas("pictures")["logo-large" if large else "logo-small"]


def emblem(name: str) -> pygame.Surface:
    """A 28x28 picture for a dark panel."""
    return load_atlas("pictures")[f"emblem-{name}"]

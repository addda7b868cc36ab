"""The logo, and the emblem of each game."""

import pygame

from game.ui.atlas import load_atlas


def logo(large: bool) -> pygame.Surface:
    return load_atlas("pictures")["logo-large" if large else "logo-small"]


def emblem(name: str) -> pygame.Surface:
    """A 28x28 picture for a dark panel: "solitaire", "video" or "attack"."""
    return load_atlas("pictures")[f"emblem-{name}"]

"""Opening a display, and telling whether a picture is its canvas."""

import random
from contextlib import closing

import pygame

from game.engine.display import Display
from tests.engine.rig import NO_ICON


def opened(size=None, rotation=0, fullscreen=False, **more):
    return closing(Display("Test", NO_ICON, size, fullscreen, False, rotation, **more))


def scribble(canvas, seed=1):
    noise = random.Random(seed).randbytes(canvas.width * canvas.height * 3)
    canvas.blit(pygame.image.frombytes(noise, canvas.size, "RGB"))


def edges_and_middle(size):
    """Pixels along every edge of a window, remainder included, and through its middle."""
    width, height = size
    across = [(x, y) for y in (0, height // 2, height - 1) for x in range(width)]
    return across + [(x, y) for x in (0, width // 2, width - 1) for y in range(height)]


def assert_shows_canvas(display, picture):
    for pixel in edges_and_middle(display.window_size):
        assert picture.get_at(pixel) == display.canvas.get_at(display.to_canvas(pixel)), pixel

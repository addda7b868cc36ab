"""Showing the canvas on a window's own surface, scaled by the processor."""

import os
from contextlib import suppress

import pygame

from game.engine.geometry import Geometry, Pair
from game.engine.outputs.output import Output
from game.engine.scaling import scale_onto


class SurfaceOutput(Output):
    name = "window surface"

    def __init__(self, window: pygame.Window) -> None:
        # Or SDL puts OpenGL behind it: 90 MiB in software on X11, and a black screen with GLES alone.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        window.get_surface()
        self._window = window

    @property
    def size(self) -> Pair:
        return self._window.get_surface().get_size()

    def show(self, canvas: pygame.Surface, geometry: Geometry, changed: pygame.Rect | None) -> None:
        with suppress(pygame.error):  # resized in mid-frame: the event that says so is on its way
            if self.size == geometry.window:
                scale_onto(self._window.get_surface(), canvas, geometry, changed)
            self._window.flip()

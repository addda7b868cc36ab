"""Showing the canvas as a texture of its own size, scaled by the GPU."""

import os
import sys
from contextlib import suppress

import pygame
from pygame._sdl2 import video

from game.engine.geometry import Geometry, Pair
from game.engine.outputs.output import Output
from game.engine.scaling import turned


def renderers() -> list[tuple[int, str]]:
    """Return the number and name of each of SDL's renderers that uses the GPU, best first."""
    # On KMSDRM, a failed try at desktop OpenGL leaves SDL drawing nothing with GLES either.
    first = os.environ.get("SDL_RENDER_DRIVER", "opengles2" if sys.platform == "linux" else "").lower()
    found = [(index, driver.name) for index, driver in enumerate(video.get_drivers())]
    return sorted((pair for pair in found if pair[1] != "software"), key=lambda pair: pair[1] != first)


class TextureOutput(Output):
    loses_frames = True

    def __init__(self, window: pygame.Window, index: int, renderer: str) -> None:
        self.name = f"texture by {renderer}"
        self._renderer = video.Renderer(window, index, vsync=True)
        # A renderer that can make no texture fails here, while there are still other ways to try.
        self._texture: video.Texture | None = video.Texture(self._renderer, (1, 1), 32)

    @property
    def size(self) -> Pair:
        return self._renderer.get_viewport().size

    def show(self, canvas: pygame.Surface, geometry: Geometry, changed: pygame.Rect | None) -> None:
        with suppress(RuntimeError):  # both of pygame's kinds of error; the frame will be shown again
            # Only a texture that has taken the change is kept. All is new after a reset of the GPU, too.
            texture, self._texture = self._texture, None
            if texture is None or changed is None:
                quality = video.SCALEQUALITY_LINEAR if geometry.scale < 1 else video.SCALEQUALITY_NEAREST
                texture = video.Texture(self._renderer, geometry.cells, 32, scale_quality=quality)
                changed = canvas.get_rect()
            if changed:
                place = geometry.to_cells((changed.x, changed.y, changed.width, changed.height))
                texture.update(turned(canvas.subsurface(changed), geometry), place)
            self._texture = texture
            self._draw(texture, geometry)

    def close(self) -> None:
        del self._texture, self._renderer  # in this order, and before the window goes

    def _draw(self, texture: video.Texture, geometry: Geometry) -> None:
        """Draw the picture, and stretch its last column and row to the window's edge."""
        across, down = (
            [(0, cells, 0, picture), (cells - 1, 1, picture, window - picture)]
            for cells, picture, window in zip(geometry.cells, geometry.picture, geometry.window, strict=True)
        )
        self._renderer.clear()  # so that a tiled GPU need not fetch the last frame
        for column, columns, x, width in across:
            for row, rows, y, height in down:
                if width and height:
                    texture.draw((column, row, columns, rows), (x, y, width, height))
        self._renderer.present()

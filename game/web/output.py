"""Showing the canvas on the page. The browser enlarges it, each cell to a whole number of real pixels."""

import os

import pygame

from game.engine.geometry import Geometry, Pair
from game.engine.outputs.output import Output
from game.engine.scaling import turned
from game.web.page import Page


class PageOutput(Output):
    name = "web page"

    def __init__(self, page: Page) -> None:
        os.environ["SDL_VIDEODRIVER"] = "dummy"  # SDL is still wanted for its events and pads
        pygame.display.init()
        self._page = page
        self._pointer_shown = True
        self.follow_page()

    @property
    def size(self) -> Pair:
        return self._page.width, self._page.height

    def follow_page(self) -> None:
        self.fullscreen, self.needs_large_picture = self._page.fullscreen, self._page.is_phone

    def fill_screen(self, wanted: bool | None) -> None:
        if wanted is not None and wanted != self.fullscreen:
            self._page.fill_screen(wanted)

    def show(self, canvas: pygame.Surface, geometry: Geometry, changed: pygame.Rect | None) -> None:
        if changed is None:
            (columns, rows), (width, height) = geometry.cells, geometry.picture
            self._page.shape(columns, rows, width / columns, height / rows)
        if part := canvas.get_rect() if changed is None else changed:
            pixels = pygame.image.tobytes(turned(canvas.subsurface(part), geometry), "RGBA")
            self._page.paint(pixels, *geometry.to_cells((part.x, part.y, part.width, part.height)))

    def poll(self) -> None:
        if (shown := pygame.mouse.get_visible()) != self._pointer_shown:
            self._pointer_shown = shown
            self._page.show_pointer(shown)

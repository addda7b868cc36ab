"""What every way of showing the canvas offers."""

from abc import ABC, abstractmethod

import pygame

from game.engine.geometry import Geometry, Pair


class Output(ABC):
    """A way to show the canvas. A failed constructor raises DisplayError or pygame.error, and cleans up."""

    name: str  # for the log
    rotation = 0  # how the panel is mounted, in degrees, to which the player's own setting adds
    loses_frames = False  # a frame may go unshown, with no event to say so
    in_front = True  # False while another of Linux's consoles has the screen
    fullscreen = True  # these two count only where there is no window of SDL's
    needs_large_picture = False

    @property
    @abstractmethod
    def size(self) -> Pair:
        """The screen's size in real pixels."""

    @abstractmethod
    def show(self, canvas: pygame.Surface, geometry: Geometry, changed: pygame.Rect | None) -> None:
        """Show the canvas, of which only `changed` is new. That may be empty, or None for all of it."""

    def fill_screen(self, wanted: bool | None) -> None:
        """Enter or leave full screen, if there is such a choice."""

    def poll(self) -> None:
        """Post the events that SDL does not."""

    def close(self) -> None:
        """Let go of all but the window."""

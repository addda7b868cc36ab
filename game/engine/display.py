"""The low-resolution canvas, and the screen that shows it."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from game.engine.geometry import Geometry, Pair
from game.engine.outputs.access import DisplayError, front_console
from game.engine.outputs.choice import Choice, choose
from game.engine.outputs.output import Output
from game.engine.outputs.placement import Placement
from game.engine.outputs.window import Wishes
from game.engine.posting import post
from game.engine.scaling import scale_onto

__all__ = ["Display", "DisplayError", "Placement"]

# What SDL reads from the devices even while another console is being typed at.
_TYPED_ELSEWHERE = (
    pygame.KEYDOWN,
    pygame.MOUSEWHEEL,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEMOTION,
    pygame.FINGERDOWN,
)


class Display:
    """Owns the canvas and shows it. Raises DisplayError if nothing can be shown.

    `size` is in real pixels, and wins over `placement`. With `fullscreen` None, the screen is filled
    where there is no desktop. A framebuffer is always filled. With no `output`, the best is chosen.
    """

    def __init__(
        self,
        title: str,
        icon: Path,
        size: Pair | None = None,
        fullscreen: bool | None = None,
        large: bool = False,
        rotation: int = 0,
        framebuffer: Path | None = None,
        placement: Placement | None = None,
        output: Output | None = None,
    ) -> None:
        self.canvas = pygame.Surface((0, 0), 0, 32)
        self.exposed = True  # the whole window needs showing, whatever changed on the canvas
        self._large, self._rotation = large, rotation
        wishes = Wishes(title, icon, size, fullscreen, placement)
        choice = Choice(output, None, False, []) if output else choose(wishes, framebuffer)
        self._output, self._window, on_console, self._failures, _ = choice
        self._console = front_console() if on_console else b""
        self._spare_pads = choice.spare_pads
        self.refresh()

    @property
    def window(self) -> pygame.Window | None:
        return self._window.sdl if self._window else None

    @property
    def window_size(self) -> Pair:
        return self._geometry.window

    @property
    def scale(self) -> float:
        return self._geometry.scale

    @property
    def fullscreen(self) -> bool:
        return (self._window or self._output).fullscreen

    @property
    def placement(self) -> Placement | None:
        """Where to open the window next time. None if there is no desktop, or if `size` was given."""
        return self._window.placement if self._window else None

    @property
    def loses_frames(self) -> bool:
        return self._output.loses_frames

    def describe(self) -> str:
        """Return, for the log, how the canvas is shown, and a line for each way that failed."""
        version = ".".join(map(str, pygame.get_sdl_version()))
        driver = f"video driver {pygame.display.get_driver()}" if self._window else "no window"
        width, height = self.window_size
        taken = f"SDL {version}, {driver}, {width}x{height}, {self._output.name}"
        return "\n".join([taken, *(f"tried {failure}" for failure in self._failures)])

    def configure(self, *, large: bool, rotation: int, fullscreen: bool | None) -> None:
        self._large, self._rotation = large, rotation
        (self._window or self._output).fill_screen(fullscreen)
        self.refresh()

    def refresh(self) -> None:
        """Follow the window's present size. The canvas is replaced only if its own size changes."""
        rotation = (self._rotation + self._output.rotation) % 360
        large = self._large or self._output.needs_large_picture
        self._geometry = Geometry.fit(self._output.size, large, rotation)
        if self.canvas.get_size() != self._geometry.canvas:
            self.canvas = pygame.Surface(self._geometry.canvas, 0, 32)
        self.exposed = True

    def poll(self) -> None:
        """Post the events that SDL does not: to the loop, a switch of console is a change of focus."""
        self._output.poll()
        if self._spare_pads:
            self._spare_pads.poll()
        if self._console and (in_front := front_console() == self._console) != self._output.in_front:
            self._output.in_front = in_front
            (pygame.event.set_allowed if in_front else pygame.event.set_blocked)(_TYPED_ELSEWHERE)
            for kind in (
                (pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED) if in_front else (pygame.WINDOWFOCUSLOST,)
            ):
                post(kind)

    def follow(self, events: Sequence[pygame.Event], now: float) -> None:
        if self._window:
            self._window.follow(events, now)

    def keep_awake(self, wanted: bool) -> None:
        """Hold the screen saver off, or let it start."""
        if pygame.display.get_allow_screensaver() == wanted:
            pygame.display.set_allow_screensaver(not wanted)

    def to_pixels(self, position: Pair) -> Pair:
        """Turn SDL's mouse position from points into pixels, which differ on a high-DPI screen."""
        width, height = self.window_size
        across, down = self.window.size if self.window else self.window_size
        return position[0] * width // across, position[1] * height // down

    def to_canvas(self, window_xy: Pair) -> Pair:
        return self._geometry.to_canvas(window_xy)

    def to_window(self, rect: pygame.Rect) -> pygame.Rect:
        return pygame.Rect(self._geometry.to_window((rect.x, rect.y, rect.width, rect.height)))

    def present(self, changed: pygame.Rect | None = None) -> None:
        """Show the canvas, of which only `changed` is new (None for all of it)."""
        part = None if self.exposed or changed is None else changed.clip(self.canvas.get_rect())
        self.exposed = False
        if self._output.in_front:
            self._output.show(self.canvas, self._geometry, part)

    def screenshot(self, path: Path | str) -> None:
        """Save the window as a PNG. Raises OSError if the file cannot be written."""
        with Path(path).open("wb") as file:
            try:
                picture = pygame.Surface(self.window_size, 0, 32)
                scale_onto(picture, self.canvas, self._geometry, None)
                pygame.image.save(picture, file, "png")
            except pygame.error as error:
                raise OSError(str(error)) from error

    def close(self) -> None:
        if self._spare_pads:
            self._spare_pads.close()
        self._output.close()
        if self.window:
            self.window.destroy()

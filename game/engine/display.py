"""The window, and the low-resolution canvas that it shows."""

import os
from contextlib import suppress
from pathlib import Path

import pygame

from game.engine.geometry import Geometry, Pair, comfortable_window
from game.engine.scaling import scale_onto

SMALLEST_WINDOW = 128
SMALL_SCREEN = 600  # a screen this short has no room to spare for a desktop
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
DESKTOP_DRIVERS = ("x11", "wayland", "windows", "cocoa", *UNSEEN_DRIVERS)

HINTS = {
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",  # or a Steam Deck covers the game with its keyboard
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
}


class DisplayError(Exception):
    """There is no screen to play on."""


def _start_video() -> str:
    """Start SDL's video, and return the name of its driver."""
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
    pygame.display.init()
    driver = pygame.display.get_driver().lower()
    if driver in UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower().split(","):
        pygame.display.quit()
        raise DisplayError("cannot open a display: none was found (SDL_VIDEODRIVER=dummy runs without one)")
    if driver == "x11":
        # X11 shows shared memory as it is; loading OpenGL to do so costs start-up time and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    return driver


class Display:
    """`size` is in real pixels. With `fullscreen` None, the screen is filled where there is no desktop."""

    def __init__(
        self,
        title: str,
        icon: Path,
        size: Pair | None = None,
        fullscreen: bool | None = None,
        large: bool = False,
        rotation: int = 0,
        framebuffer: Path | None = None,
    ) -> None:
        self.canvas = pygame.Surface((0, 0), 0, 32)
        self.exposed = True  # the whole window needs showing, whatever changed on the canvas
        self._large, self._rotation = large, rotation
        self._size = size
        try:
            self._driver = _start_video()
            self._desktop = pygame.display.get_desktop_sizes()[0]
            self.fullscreen = self._fills_screen(fullscreen)
            self._open(title, icon)
        except (pygame.error, IndexError) as error:
            raise DisplayError(f"cannot open a display: {error}") from error

    @property
    def window_size(self) -> Pair:
        return self._geometry.window

    @property
    def scale(self) -> float:
        return self._geometry.scale

    def describe(self) -> str:
        version = ".".join(map(str, pygame.get_sdl_version()))
        width, height = self.window_size
        return f"SDL {version}, video driver {pygame.display.get_driver()}, {width}x{height}"

    def configure(self, *, large: bool, rotation: int, fullscreen: bool | None) -> None:
        self._large, self._rotation = large, rotation
        if self._fills_screen(fullscreen) != self.fullscreen:
            with suppress(pygame.error):  # a driver that cannot switch stays as it is
                self._switch_fullscreen()
        self.refresh()

    def refresh(self) -> None:
        """Follow the window's present size. The canvas is replaced only if its own size changes."""
        self._geometry = Geometry.fit(self.window.get_surface().get_size(), self._large, self._rotation)
        if self.canvas.get_size() != self._geometry.canvas:
            self.canvas = pygame.Surface(self._geometry.canvas, 0, 32)
        self.exposed = True

    def to_pixels(self, position: Pair) -> Pair:
        """SDL gives the mouse in points, and on a high-DPI screen a point is several pixels."""
        (across, down), (width, height) = self.window.size, self.window_size
        return position[0] * width // across, position[1] * height // down

    def to_canvas(self, window_xy: Pair) -> Pair:
        return self._geometry.to_canvas(window_xy)

    def to_window(self, rect: pygame.Rect) -> pygame.Rect:
        return pygame.Rect(self._geometry.to_window((rect.x, rect.y, rect.width, rect.height)))

    def present(self, changed: pygame.Rect | None = None) -> None:
        """Show the canvas, of which only `changed` is new (None for all of it)."""
        self._paint(changed)
        self.exposed = False
        with suppress(pygame.error):  # resized in mid-frame: the event that says so is on its way
            self.window.flip()

    def screenshot(self, path: Path | str) -> None:
        """Raises OSError if the file cannot be written."""
        if self.exposed:
            self._paint(None)
        with Path(path).open("wb") as file:
            try:
                pygame.image.save(self.window.get_surface(), file, "png")
            except pygame.error as error:
                raise OSError(str(error)) from error

    def close(self) -> None:
        self.window.destroy()

    def _fills_screen(self, wanted: bool | None) -> bool:
        if self._size is not None:
            return bool(wanted)
        if self._driver not in DESKTOP_DRIVERS:
            return True  # there is nowhere to put a window
        if wanted is None:
            return min(self._desktop) <= SMALL_SCREEN or os.environ.get("XDG_CURRENT_DESKTOP") == "gamescope"
        return wanted

    def _open(self, title: str, icon: Path) -> None:
        size = self._desktop if self.fullscreen else self._size or comfortable_window(self._desktop)
        self.window = pygame.Window(
            title,
            size,
            pygame.WINDOWPOS_CENTERED,
            fullscreen_desktop=self.fullscreen,
            resizable=True,
            allow_high_dpi=True,
        )
        with suppress(OSError, pygame.error):  # the game is whole without its icon
            self.window.set_icon(pygame.image.load(icon))
        least = round(SMALLEST_WINDOW / self._density())
        self.window.minimum_size = least, least
        if not self.fullscreen and self._density() != 1:
            self.window.size = self._first_size()
        self._windowed = self._first_size()
        self.refresh()

    def _density(self) -> float:
        return self.window.get_surface().get_width() / self.window.size[0]

    def _first_size(self) -> Pair:
        """The window's size in points, before the player resizes it."""
        density = self._density()
        desktop = round(self._desktop[0] * density), round(self._desktop[1] * density)
        width, height = self._size or comfortable_window(desktop)
        return round(width / density), round(height / density)

    def _switch_fullscreen(self) -> None:
        if self.fullscreen:
            self.window.set_windowed()
            self.window.size = self._windowed
            self.window.position = pygame.WINDOWPOS_CENTERED
        else:
            self._windowed = self.window.size
            if self._driver == "x11" and "XDG_CURRENT_DESKTOP" not in os.environ:
                # SDL leaves the resizing to a window manager, and there may be none.
                self.window.position, self.window.size = (0, 0), self._desktop
            self.window.set_fullscreen(desktop=True)
        self.fullscreen = not self.fullscreen

    def _paint(self, changed: pygame.Rect | None) -> None:
        surface = self.window.get_surface()
        if surface.get_size() == self.window_size:  # or else it was resized, and a new layout is on its way
            scale_onto(surface, self.canvas, self._geometry, None if self.exposed else changed)

"""SDL's window: its first size, its place on the desktop, and full screen."""

import math
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pygame
from msgspec import Struct

from game.engine.geometry import Pair, comfortable_window
from game.engine.outputs.placement import Placement

SMALLEST_WINDOW = 128
SMALL_SCREEN = 600  # a screen this short has no room to spare for a desktop
SETTLING = 0.25  # seconds; a window manager may report the new size before it says "maximised"
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
DESKTOP_DRIVERS = ("x11", "wayland", "windows", "cocoa")

_CHANGES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED)


class Wishes(Struct, frozen=True):
    title: str
    icon: Path
    size: Pair | None  # in real pixels
    fullscreen: bool | None  # None fills the screen where there is no desktop
    placement: Placement | None


def _screens() -> list[pygame.Rect]:
    """Find each screen's place by centring a window of its size on it. pygame tells only the sizes."""
    screens = [pygame.Rect((0, 0), size) for size in pygame.display.get_desktop_sizes()]
    for index, screen in enumerate(screens if len(screens) > 1 else ()):
        centred = pygame.WINDOWPOS_CENTERED | index
        probe = pygame.Window("", screen.size, (centred, centred), hidden=True)
        screen.topleft = probe.position
        probe.destroy()
    return screens


class Window:
    def __init__(self, wishes: Wishes, driver: str) -> None:
        self._size, self._driver = wishes.size, driver
        self._desktop = pygame.display.get_desktop_sizes()[0]
        self._remembers = driver in DESKTOP_DRIVERS and wishes.size is None
        self._settles = math.inf
        self._floating: Placement | None = None  # as it last was when neither maximised nor full screen
        self._maximising = False  # it is to be maximised, at a size not yet known
        self._maximised_size: Pair | None = None
        self.fullscreen = self._fills_screen(wishes.fullscreen)
        place = pygame.Rect(pygame.WINDOWPOS_CENTERED, pygame.WINDOWPOS_CENTERED, *self._desktop)
        if wishes.placement and self._remembers:
            screens = _screens()
            self._floating = wishes.placement.within(screens, SMALLEST_WINDOW)
            self._maximising = self._floating.maximised
            place = self._floating.screen(screens) if self.fullscreen else self._floating.rect
        elif not self.fullscreen:
            place.size = self._size or comfortable_window(self._desktop)
        self.sdl = pygame.Window(
            wishes.title,
            place.size,
            place.topleft,
            fullscreen_desktop=self.fullscreen,
            resizable=True,
            allow_high_dpi=True,
        )
        with suppress(OSError, pygame.error):  # the game can run without its icon
            self.sdl.set_icon(pygame.image.load(wishes.icon))

    @property
    def placement(self) -> Placement | None:
        if not self._remembers:
            return None
        if not (self.fullscreen or self._maximised):
            return self._place()
        return self._floating and self._floating._replace(maximised=self._maximised)

    @property
    def _maximised(self) -> bool:
        """Judge by size, since SDL calls a maximised window "restored" when it leaves the task bar."""
        return self._maximising or (not self.fullscreen and self.sdl.size == self._maximised_size)

    def arrange(self, pixels: Pair) -> None:
        """Finish opening, now that the window is known to have this many pixels."""
        density = pixels[0] / self.sdl.size[0]
        self.sdl.minimum_size = (round(SMALLEST_WINDOW / density),) * 2
        desktop = round(self._desktop[0] * density), round(self._desktop[1] * density)
        width, height = self._size or comfortable_window(desktop)
        self._first_size = round(width / density), round(height / density)
        if not self.fullscreen and (self._floating or density != 1):
            self._put_back()
        if not (self.fullscreen or self._floating):
            self._floating = self._place()

    def follow(self, events: Sequence[pygame.Event], now: float) -> None:
        for event in events:
            if event.type in _CHANGES and not self.fullscreen:
                self._settles = now + SETTLING
                self._maximising |= event.type == pygame.WINDOWMAXIMIZED
        if now >= self._settles:
            self._note_place()

    def fill_screen(self, wanted: bool | None) -> None:
        if self._fills_screen(wanted) == self.fullscreen:
            return
        with suppress(pygame.error):  # a driver that cannot switch stays as it is
            if self.fullscreen:
                self._leave_fullscreen()
            else:
                self._enter_fullscreen()

    def _enter_fullscreen(self) -> None:
        self._note_place()
        maximised = self._maximised
        if self._driver == "x11" and "XDG_CURRENT_DESKTOP" not in os.environ and not maximised:
            # SDL leaves the resizing to a window manager, and there may be none.
            screen = self._place().screen(_screens())
            self.sdl.position, self.sdl.size = screen.topleft, screen.size
        self.sdl.set_fullscreen(desktop=True)
        self.fullscreen, self._maximising = True, maximised

    def _leave_fullscreen(self) -> None:
        self.sdl.set_windowed()
        pygame.event.pump()  # for SDL to learn the size of the window's frame
        self.sdl.restore()  # or SDL may take a passing state for maximised, and then not ask for it
        self.fullscreen = False
        if self._floating and self._remembers:  # its screen may have gone meanwhile
            self._floating = self._floating.within(_screens(), SMALLEST_WINDOW)
        self._put_back()

    def _fills_screen(self, wanted: bool | None) -> bool:
        if self._size is not None:
            return bool(wanted)
        if self._driver not in DESKTOP_DRIVERS + UNSEEN_DRIVERS:
            return True  # there is nowhere to put a window
        if wanted is None:
            return min(self._desktop) <= SMALL_SCREEN or os.environ.get("XDG_CURRENT_DESKTOP") == "gamescope"
        return wanted

    def _place(self) -> Placement:
        return Placement(*self.sdl.position, *self.sdl.size)

    def _note_place(self) -> None:
        self._settles = math.inf
        if self._maximised and not (self._floating and self._floating.rect.size == self.sdl.size):
            self._maximised_size = self.sdl.size
        else:
            self._maximised_size, self._floating = None, self._place()
        self._maximising = False

    def _put_back(self) -> None:
        size = self._floating.rect.size if self._floating else self._first_size
        if self.sdl.size != size:  # SDL waits for the window manager each time
            self.sdl.size = size
        # Also for a new window, which X11 places by its frame's corner, so that it would creep at each start.
        self.sdl.position = self._floating.rect.topleft if self._floating else pygame.WINDOWPOS_CENTERED
        if self._maximising:
            self.sdl.maximize()

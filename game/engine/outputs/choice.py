"""Taking the best way to show the canvas that works here. Each is imported only when it is tried."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import pygame

from game.engine.outputs import access, panels
from game.engine.outputs.access import DisplayError
from game.engine.outputs.output import Output
from game.engine.outputs.window import DESKTOP_DRIVERS, UNSEEN_DRIVERS, Window, Wishes

if TYPE_CHECKING:
    from game.engine.outputs.evdev import EventDevices

HINTS = {
    "SDL_VIDEO_X11_WMCLASS": "pocket-aces",  # as in the desktop entry; Wayland takes it too
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",  # or a Steam Deck covers the game with its keyboard
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches the picture, and blurs it
}
# These show memory as it is. Elsewhere a surface would be a texture as large as the window.
SURFACE_DRIVERS = ("x11", "windows", *UNSEEN_DRIVERS)
LINUX_ADVICE = """\
On a desktop, start the game from within it, so that DISPLAY or WAYLAND_DISPLAY is set.
With no desktop, or on Wayland, install Mesa (in Debian: libegl1 libgles2 libgl1-mesa-dri libgbm1).
For a panel with no GPU, load its framebuffer driver, and name it if need be: --framebuffer /dev/fb1
"""

_MakeOutput: TypeAlias = Callable[[pygame.Window], Output]


class Choice(NamedTuple):
    output: Output
    window: Window | None
    on_console: bool  # there is no desktop to say when the screen has gone to another console
    failures: list[str]  # why each way that was tried before this one failed
    spare_pads: "EventDevices | None" = None  # reads the pads that SDL leaves


def choose(wishes: Wishes, framebuffer: Path | None) -> Choice:
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
    failures: list[str] = []
    if framebuffer:
        if choice := _on_any([framebuffer], failures):
            return choice
        raise DisplayError(f"cannot open a display: {failures[0]}")
    ways: list[Callable[[], Choice | None]] = [
        partial(_in_window, wishes, failures),
        lambda: _on_any(panels.framebuffers(), failures),
    ]
    for way in reversed(ways) if panels.framebuffer_comes_first() else ways:
        if choice := way():
            return choice
    tried = "".join(f"  {failure}\n" for failure in failures)
    advice = LINUX_ADVICE if sys.platform == "linux" else ""
    raise DisplayError(
        f"cannot open a display. Tried:\n{tried}{advice}SDL_VIDEODRIVER=dummy runs without one."
    )


def _in_window(wishes: Wishes, failures: list[str]) -> Choice | None:
    try:
        driver = _start_video()
    except (DisplayError, pygame.error) as error:
        failures.append(f"SDL's video drivers: {error}")
        return None
    for way, make in _ways(driver):
        try:
            with ExitStack() as undo:  # a new window each time, as a failed try leaves its marks
                window = Window(wishes, driver)
                undo.callback(window.sdl.destroy)
                output = make(window.sdl)
                undo.callback(output.close)
                window.arrange(output.size)
                undo.pop_all()
            pygame.key.stop_text_input()  # or a letter would open an input method's window
            if driver == "kmsdrm" and not panels.sdl_turns_picture(output.size):
                output.rotation = panels.rotation()
            on_console = driver not in DESKTOP_DRIVERS + UNSEEN_DRIVERS
            return Choice(output, window, on_console, failures, _spare_pads() if on_console else None)
        except RuntimeError as error:  # pygame has two kinds of error, and this is all that they share
            failures.append(f"{way} on {driver}: {error}")
    return None


def _spare_pads() -> "EventDevices | None":
    if sys.platform != "linux":
        return None
    from game.engine.outputs.evdev import EventDevices

    return EventDevices(None)


def _start_video() -> str:
    """Start SDL's video, and return the name of its driver."""
    try:
        pygame.display.init()
        driver = pygame.display.get_driver().lower()
        if driver in UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower().split(
            ","
        ):
            raise DisplayError("no desktop was found, and no GPU that is free to use (KMSDRM)")
    except (DisplayError, pygame.error) as error:
        try:
            access.require_any("dri/card*", os.R_OK | os.W_OK)
        except DisplayError as denial:
            raise DisplayError(f"{error}; {denial}") from error
        raise
    if driver not in DESKTOP_DRIVERS + UNSEEN_DRIVERS:
        access.require_input()
    return driver


def _ways(driver: str) -> Iterator[tuple[str, _MakeOutput]]:
    for ways in (_surface, _textures) if driver in SURFACE_DRIVERS else (_textures, _surface):
        yield from ways()


def _surface() -> Iterator[tuple[str, _MakeOutput]]:
    from game.engine.outputs.surface import SurfaceOutput

    yield "surface", SurfaceOutput


def _textures() -> Iterator[tuple[str, _MakeOutput]]:
    from game.engine.outputs.texture import TextureOutput, renderers

    for index, name in renderers():
        yield f"texture by {name}", partial(TextureOutput, index=index, renderer=name)


def _on_any(framebuffers: list[Path], failures: list[str]) -> Choice | None:
    if not framebuffers and sys.platform == "linux":
        failures.append(f"framebuffer: there is no {access.DEVICES / 'fb0'}")
    for device in framebuffers:
        try:
            return Choice(_on_framebuffer(device), None, True, failures)
        except (DisplayError, pygame.error) as error:
            failures.append(f"framebuffer {device}: {error}")
            pygame.display.quit()  # so that a window can still be tried
    return None


def _on_framebuffer(device: Path) -> Output:
    if sys.platform != "linux":
        raise DisplayError("only Linux has framebuffers")
    from game.engine.outputs.framebuffer import FramebufferOutput

    # SDL is still wanted for its events and pads, with a driver that shows nothing.
    pygame.display.quit()
    asked = os.environ.get("SDL_VIDEODRIVER")
    try:
        _start_unseen("offscreen")
    except pygame.error:  # some firmware leaves it out
        _start_unseen("dummy")
    finally:
        del os.environ["SDL_VIDEODRIVER"]
        if asked is not None:
            os.environ["SDL_VIDEODRIVER"] = asked
    return FramebufferOutput(device)


def _start_unseen(driver: str) -> None:
    os.environ["SDL_VIDEODRIVER"] = driver
    pygame.display.init()

"""The real game, with a virtual pad plugged in and a stopwatch on each pass of its loop.

It takes the game's arguments. On leaving it prints the wall seconds, CPU seconds and moment of each frame.
"""

import ctypes
import runpy
import time

import pygame

from game.engine.clock import Clock
from game.engine.display import Display

_GAME_CONTROLLER = (1, 6, 15, 0)  # SDL's type, and the numbers of axes, buttons and hats


def plug_in_pad() -> None:
    pygame.joystick.init()
    if ctypes.CDLL(pygame.base.__file__).SDL_JoystickAttachVirtual(*_GAME_CONTROLLER) < 0:
        raise SystemExit(f"no virtual pad: {pygame.get_error()}")


class Stopwatch:
    """A frame is all that the loop does between two waits: steps, input, drawing and the flip."""

    def __init__(self) -> None:
        self.frames: list[list[float]] = []
        self._began: tuple[float, float] | None = None
        self._shown = False

    def attach(self) -> None:
        wait, present = Clock.wait, Display.present

        def timed_wait(clock: Clock, seconds: float) -> None:
            self._end_pass()
            wait(clock, seconds)
            self._began, self._shown = (time.perf_counter(), time.thread_time()), False

        def noted_present(display: Display, changed: pygame.Rect | None = None) -> None:
            present(display, changed)
            self._shown = True

        setattr(Clock, "wait", timed_wait)  # noqa: B010
        setattr(Display, "present", noted_present)  # noqa: B010

    def _end_pass(self) -> None:
        if self._began is None:
            plug_in_pad()
        elif self._shown:
            wall, cpu = self._began
            self.frames.append([time.perf_counter() - wall, time.thread_time() - cpu, time.monotonic()])


def main() -> None:
    stopwatch = Stopwatch()
    stopwatch.attach()
    try:
        runpy.run_module("game", run_name="__main__")
    finally:
        print(stopwatch.frames)


if __name__ == "__main__":
    main()

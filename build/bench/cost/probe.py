"""The real game, with a virtual pad plugged in and a stopwatch on each pass of its loop.

It takes the game's arguments. On leaving it prints, for each frame: its wall seconds, its CPU seconds, its
moment, and 1 if it was the first of a screen.
"""

import ctypes
import sys
import time

import pygame

from game import cli
from game.engine.clock import Clock
from game.engine.loop import Loop

_GAME_CONTROLLER = (1, 6, 15, 0)  # SDL's type, and the numbers of axes, buttons and hats


def plug_in_pad() -> None:
    pygame.joystick.init()
    if ctypes.CDLL(pygame.base.__file__).SDL_JoystickAttachVirtual(*_GAME_CONTROLLER) < 0:
        raise SystemExit(f"no virtual pad: {pygame.get_error()}")


class Stopwatch:
    """Times each frame, which is all that the loop does between two waits: steps, input and drawing."""

    def __init__(self) -> None:
        self.frames: list[list[float]] = []
        self._began: tuple[float, float] | None = None
        self._shown: type | None = None  # the kind of screen that this pass has shown
        self._seen: set[type | None] = set()

    def attach(self) -> None:
        wait, draw = Clock.wait, Loop.draw

        def timed_wait(clock: Clock, seconds: float) -> None:
            self._end_pass()
            wait(clock, seconds)
            self._began, self._shown = (time.perf_counter(), time.thread_time()), None

        def noted_draw(loop: Loop) -> None:
            before = loop.frames
            draw(loop)
            if loop.frames > before:
                self._shown = type(loop.stack.top)

        setattr(Clock, "wait", timed_wait)  # noqa: B010
        setattr(Loop, "draw", noted_draw)  # noqa: B010

    def _end_pass(self) -> None:
        if self._began is None:
            plug_in_pad()
        elif self._shown:
            wall, cpu = time.perf_counter() - self._began[0], time.thread_time() - self._began[1]
            self.frames.append([wall, cpu, time.monotonic(), int(self._shown not in self._seen)])
        self._seen.add(self._shown)


def main() -> int:
    stopwatch = Stopwatch()
    stopwatch.attach()
    try:
        return cli.main()
    finally:
        print(stopwatch.frames)


if __name__ == "__main__":
    sys.exit(main())

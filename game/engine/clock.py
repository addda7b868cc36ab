"""Real time, cut into fixed steps. The date plays no part in it."""

import sys
import time

from game.engine.scene import STEPS_PER_SECOND

STEP = 1 / STEPS_PER_SECOND
MOST_OWED = 0.25  # seconds of game time that one late frame may catch up
STALL = 1.0  # a gap this long means that the player saw nothing move
NAP = 0.1  # the two clocks are read one after the other, so they never agree exactly


class Clock:
    """The system's clocks. Tests put their own in its place."""

    def now(self) -> float:
        return time.perf_counter()  # on Windows, monotonic() ticks only each 15.6 ms before Python 3.13

    def with_sleep(self) -> float:
        """Return the seconds on a clock that keeps running while the device is suspended."""
        if sys.platform == "linux":
            return time.clock_gettime(time.CLOCK_BOOTTIME)
        elif sys.platform == "darwin":  # noqa: RET505 (mypy reads platform checks only in this form)
            return time.clock_gettime(time.CLOCK_MONOTONIC)
        else:
            return time.perf_counter()

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)


class Timekeeper:
    """Keeps count of the time that is owed to the game."""

    def __init__(self, clock: Clock) -> None:
        self.owed = 0.0
        self.now = clock.now()
        self._clock = clock
        self._with_sleep = clock.with_sleep()

    def advance(self) -> bool:
        """Add the time since the last call, or after a stall or a sleep owe nothing and return False."""
        now, with_sleep = self._clock.now(), self._clock.with_sleep()
        passed = now - self.now
        slept = with_sleep - self._with_sleep - passed
        self.now, self._with_sleep = now, with_sleep
        present = passed < STALL and slept < NAP
        self.owed = min(self.owed + passed, MOST_OWED) if present else 0.0
        return present

"""Work as a generator, which does a short slice at each `next` and returns its result. It never sleeps."""

import math
import time
from collections.abc import Callable, Generator
from typing import NamedTuple, TypeAlias, TypeVar, cast


class Wait(NamedTuple):
    """A request not to be run again until these seconds have passed, or until the task is woken."""

    seconds: float = math.inf


_Result = TypeVar("_Result")
Work: TypeAlias = Generator[float, None, _Result]  # yields the share that is done, from 0 to 1
WaitingWork: TypeAlias = Generator[float | Wait, None, _Result]  # may also ask to wait


def until(condition: Callable[[], object], seconds: float = math.inf) -> WaitingWork[None]:
    """Wait until `condition` holds, for `seconds` at most. Whoever makes it hold must then wake the task."""
    deadline = time.monotonic() + seconds
    while not condition() and (left := deadline - time.monotonic()) > 0:
        yield Wait(left)


def pause(seconds: float) -> WaitingWork[None]:
    """Wait for the whole of `seconds`, even if the task is woken."""
    return until(lambda: False, seconds)


def stage(work: Work[_Result], start: float, end: float) -> Work[_Result]:
    """Do `work` as the part of some longer work that lies between the shares `start` and `end`."""
    while True:
        try:
            yield start + (end - start) * next(work)
        except StopIteration as stop:
            return cast("_Result", stop.value)


def finished(work: Work[_Result], report: Callable[[float], None] = lambda done: None) -> _Result:
    """Do all of `work` here and now, and return its result. `report` is told each share that is done."""
    while True:
        try:
            report(next(work))
        except StopIteration as stop:
            return cast("_Result", stop.value)

"""Times the work of a benchmark, and words its pass or failure."""

import time
from collections.abc import Callable
from typing import TypeVar

_Result = TypeVar("_Result")


def timed(
    work: Callable[[], _Result], clock: Callable[[], float] = time.process_time
) -> tuple[_Result, float]:
    """Run `work`. Return its result, and the milliseconds that it took."""
    start = clock()
    return work(), 1000 * (clock() - start)


def verdict(passed: bool) -> str:
    return "pass" if passed else "FAIL"

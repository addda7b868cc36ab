"""Long work, as a generator that yields the share done and returns the result. To cancel it, stop asking."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar, cast

_Result = TypeVar("_Result")
Work: TypeAlias = Generator[float, None, _Result]


def stage(work: Work[_Result], start: float, end: float) -> Work[_Result]:
    """`work`, as that stretch of some longer work."""
    while True:
        try:
            yield start + (end - start) * next(work)
        except StopIteration as stop:
            return cast("_Result", stop.value)


def finished(work: Work[_Result], report: Callable[[float], None] = lambda done: None) -> _Result:
    while True:
        try:
            report(next(work))
        except StopIteration as stop:
            return cast("_Result", stop.value)

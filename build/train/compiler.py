"""The trainer is plain Python that numba can compile, so its tests run without numba."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

_KERNELS: list[Callable[..., Any]] = []
# Kernels allocate nothing, so counting references to their arrays would be wasted time.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def kernel(function: Function) -> Function:
    """Mark a function that compiled code calls. Called from Python, it stays as it is."""
    _KERNELS.append(function)
    return function


def count_bits(bits: int) -> int:
    return int(bits).bit_count()


def lowest_bit(bits: int) -> int:
    return int(bits & -bits).bit_length() - 1


@cache
def compiled(function: Callable[..., Any]) -> Any:
    from numba import njit

    _register_kernels()
    return njit(**_OPTIONS)(function)


@cache
def _register_kernels() -> None:
    from numba.cpython.unsafe.numbers import trailing_zeros
    from numba.extending import intrinsic, overload, register_jitable

    def population(_typing: Any, bits: Any) -> Any:
        return bits(bits), lambda _context, builder, _signature, arguments: builder.ctpop(arguments[0])

    instruction = intrinsic(population)
    overload(count_bits)(lambda bits: lambda bits: instruction(bits))
    overload(lowest_bit)(lambda bits: lambda bits: trailing_zeros(bits))
    for function in _KERNELS:
        register_jitable(forceinline=True, **_OPTIONS)(function)

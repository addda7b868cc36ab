"""Sets of small numbers, such as cards or cells, as integers with a bit for each member."""

from collections.abc import Iterable


def bit_set(numbers: Iterable[int | None]) -> int:
    """Return the set of these numbers. None, which stands for an empty cell, is left out."""
    return sum(1 << number for number in numbers if number is not None)


def members(bits: int) -> list[int]:
    """Return the numbers in a set, lowest first."""
    found = []
    while bits:
        lowest = bits & -bits
        found.append(lowest.bit_length() - 1)
        bits ^= lowest
    return found

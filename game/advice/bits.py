"""Sets of small numbers, such as cards or cells, as integers with a bit for each member."""

from collections.abc import Iterable


def bit_set(numbers: Iterable[int | None]) -> int:
    """None, which is an empty cell's card, is left out."""
    return sum(1 << number for number in numbers if number is not None)


def members(bits: int) -> list[int]:
    """Lowest first."""
    found = []
    while bits:
        lowest = bits & -bits
        found.append(lowest.bit_length() - 1)
        bits ^= lowest
    return found

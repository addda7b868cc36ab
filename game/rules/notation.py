"""Moves as the save file and the challenges write them."""

from game.rules.errors import IllegalMoveError


def read_move(text: str) -> tuple[str, tuple[int, ...]]:
    """`switch 3 11` as its word and its numbers."""
    word, *numbers = text.split() or [""]
    if not all(number.isdecimal() and len(number) <= 2 for number in numbers):
        raise IllegalMoveError(f"there is no move {text!r}")
    return word, tuple(map(int, numbers))

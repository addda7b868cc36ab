"""Moves as the save file and the challenges write them."""

from contextlib import suppress

from game.rules.errors import IllegalMoveError


def read_move(text: str) -> tuple[str, tuple[int, ...]]:
    """Split a move such as `switch 3 11` into its word and its numbers."""
    word, *numbers = text.split() or [""]
    with suppress(ValueError):
        if min(read := tuple(map(int, numbers)), default=0) >= 0:
            return word, read
    raise IllegalMoveError(f"there is no move {text!r}")

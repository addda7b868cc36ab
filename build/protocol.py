"""Reading a script's `state`, for the tools and tests that play the game by script."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from game.rules.attack import Move

Json: TypeAlias = dict[str, Any]


def middle_of(state: Json, target: str) -> tuple[int, int]:
    x, y, width, height = state["targets"][target]
    return x + width // 2, y + height // 2


def click_on(state: Json, target: str) -> str:
    """Return the script command that chooses a target with the mouse."""
    x, y = middle_of(state, target)
    return f"click {x} {y}"


def targets_of(moves: Sequence[Move]) -> list[str]:
    """Return the targets to choose, in order, to make these moves in Poker Attack."""
    return [f"{'cell' if kind == 'switch' else kind}-{place}" for kind, *places in moves for place in places]

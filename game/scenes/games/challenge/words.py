"""A challenge in words."""

from game.rules.circuit.challenge import Challenge
from game.ui.words import counted


def aim(challenge: Challenge) -> str:
    """What earns three stars."""
    if challenge.par:
        return f"make {challenge.goal} in {counted(challenge.par, 'move')}"
    if challenge.goal:
        return f"make {challenge.goal} with {counted(len(challenge.solution), 'card')}"
    if challenge.solution:
        return f"find {len(challenge.solution)} best holds"
    return "win; ★★ by {1}, ★★★ by {2}".format(*challenge.marks)

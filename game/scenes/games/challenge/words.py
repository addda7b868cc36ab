"""A challenge in words."""

from game.rules.circuit.challenge import Challenge
from game.ui.words import counted


def aim(challenge: Challenge) -> str:
    """What earns three stars."""
    if challenge.kind == "puzzle":
        return f"make {challenge.goal} in {counted(challenge.par or 0, 'move')}"
    if challenge.kind == "finish":
        return f"make {challenge.goal} with {counted(len(challenge.solution), 'card')}"
    if challenge.kind == "exam":
        return f"find {len(challenge.solution)} best holds"
    return f"win by {challenge.marks[-1]} for ★★★"

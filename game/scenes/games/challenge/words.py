"""A challenge in words."""

from game.rules.circuit.challenge import Challenge
from game.words import plural, tr


def aim(challenge: Challenge) -> str:
    """Say what earns three stars, in words that can follow a colon."""
    count, goal = len(challenge.solution), challenge.goal
    if challenge.kind == "puzzle":
        return plural("make {goal} in {count} move", "make {goal} in {count} moves", count, goal=goal)
    if challenge.kind == "finish":
        return plural("make {goal} with {count} card", "make {goal} with {count} cards", count, goal=goal)
    if challenge.kind == "exam":
        return plural("find {count} best hold", "find {count} best holds", count)
    return tr("win by {points} for ★★★", points=challenge.marks[-1])

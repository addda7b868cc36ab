"""A challenge in words."""

from game.rules.attack import ADJACENT, SLIDER
from game.rules.circuit.challenge import Challenge
from game.rules.circuit.exam import MOST_MISTAKES
from game.rules.circuit.puzzle import SPARE_MOVES
from game.words import plural, tr


def aim(challenge: Challenge) -> str:
    """Say what the player is asked to do."""
    count, goal = len(challenge.solution), challenge.goal
    if challenge.kind == "puzzle" and challenge.mode == SLIDER.mode:
        return plural("Score {goal} in {count} slide", "Score {goal} in {count} slides", count, goal=goal)
    if challenge.kind == "puzzle":
        return plural("Score {goal} in {count} switch", "Score {goal} in {count} switches", count, goal=goal)
    if challenge.kind == "finish":
        return plural(
            "Place {count} card to score {goal}", "Place {count} cards to score {goal}", count, goal=goal
        )
    if challenge.kind == "exam":
        return plural("Play {count} hand perfectly", "Play {count} hands perfectly", count)
    return tr("Score more than the host")


def how_to_move(challenge: Challenge) -> str:
    """Say in a few words what a move is."""
    if challenge.kind == "exam":
        return tr("Choose the cards to hold")
    if challenge.kind != "puzzle":
        return tr("Put each card in an empty place")
    if challenge.mode == SLIDER.mode:
        return tr("Slide rows and columns")
    return tr("Switch neighbours only") if challenge.mode == ADJACENT.mode else tr("Switch any two cards")


def star_needs(challenge: Challenge) -> tuple[str, ...]:
    """Say what one, two and three stars take."""
    count = len(challenge.solution)
    if challenge.kind == "puzzle":
        limits = (plural("in {count} move", "in {count} moves", count + spare) for spare in (SPARE_MOVES, 0))
        return tr("Score {goal}", goal=challenge.goal), *limits
    if challenge.kind == "finish":
        return tuple(tr("Score {goal}", goal=mark) for mark in challenge.marks)
    if challenge.kind == "exam":
        # Translators: the number of right answers.
        return tuple(plural("{count} right", "{count} right", count - most) for most in MOST_MISTAKES)
    return tr("Win"), *(tr("Win by {points}", points=lead) for lead in challenge.marks[1:])

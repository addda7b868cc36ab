"""What the map says of a challenge."""

from game.rules.circuit.challenge import Challenge
from game.scenes.games.challenge.words import aim
from game.scenes.games.kind import GameKind
from game.words import plural, tr, tr_asset
from game.words.lists import listed


def challenge_label(challenge: Challenge, stars: int) -> str:
    """Return the label of its target: "All four, puzzle 5, 2 stars"."""
    number = challenge.number
    numbered = {
        "puzzle": tr("puzzle {number}", number=number),
        # Translators: a challenge in which the last few cards of a grid are placed.
        "finish": tr("finish {number}", number=number),
        "exam": tr("exam {number}", number=number),
        "match": tr("match {number}", number=number),
    }[challenge.kind]
    return listed((tr_asset(challenge.title), numbered, plural("{count} star", "{count} stars", stars)))


def challenge_summaries(challenge: Challenge, game: GameKind) -> tuple[str, ...]:
    """Say what it asks, with the name of its game and without."""
    goal = aim(challenge)
    # Translators: "Poker Attack: Score 270 in 2 slides"
    return tr("{game}: {goal}", game=game.title, goal=goal), goal

"""All the medals, and the giving of them."""

from collections.abc import Sequence

from game.scenes.games.medal import Medal
from game.scenes.games.registry import GAMES
from game.scenes.lobby.shelf import circuit_medals
from game.storage.profile import Profile
from game.words import Phrase, later


def medal_groups() -> list[tuple[Phrase, Sequence[Medal]]]:
    """Return the title and the medals of each game that has some, and then of the Circuit."""
    groups = [(kind.title, medals) for kind in GAMES.values() if (medals := kind.medals())]
    return [*groups, (later("Circuit"), circuit_medals.MEDALS)]


def award(profile: Profile) -> dict[str, Phrase]:
    """Bring each medal's progress up to date. Returns the titles of those just won, by key."""
    progress, won = profile.medals.progress, {}
    profile.medals.judged = True
    for _, medals in medal_groups():
        for medal in medals:
            before = progress.get(medal.key, 0)
            if before < medal.goal and (now := int(medal.reached(profile))) > before:
                progress[medal.key] = min(now, medal.goal)
                if now >= medal.goal:
                    won[medal.key] = medal.title
    return won

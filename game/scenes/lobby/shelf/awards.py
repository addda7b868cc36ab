"""All the medals, and the giving of them."""

from collections.abc import Sequence

from game.scenes.games.medal import Medal
from game.scenes.games.registry import GAMES
from game.scenes.lobby.shelf import circuit_medals
from game.storage.circuit import CircuitRecord
from game.storage.profile import Profile
from game.words import Phrase


def medal_groups() -> dict[str, Sequence[Medal]]:
    """By where they are won."""
    groups = {str(kind.title): medals for kind in GAMES.values() if (medals := kind.medals())}
    return groups | {CircuitRecord.title: circuit_medals.MEDALS}


def award(profile: Profile) -> dict[str, Phrase]:
    """Bring each medal's progress up to date. Returns the titles of those just won, by key."""
    progress, won = profile.medals.progress, {}
    profile.medals.judged = True
    for medals in medal_groups().values():
        for medal in medals:
            before = progress.get(medal.key, 0)
            if before < medal.goal and (now := int(medal.reached(profile))) > before:
                progress[medal.key] = min(now, medal.goal)
                if now >= medal.goal:
                    won[medal.key] = medal.title
    return won

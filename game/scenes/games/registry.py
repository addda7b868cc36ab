"""The games. This is the one place outside their own packages that names them."""

from collections import ChainMap
from pathlib import Path

from game.scenes.games.attack.book.kind import BookKind
from game.scenes.games.attack.kind import AttackKind
from game.scenes.games.kind import GameKind
from game.scenes.games.run.kind import RunKind
from game.scenes.games.solitaire.kind import SolitaireKind
from game.scenes.games.video.kind import VideoKind
from game.storage.circuit import CircuitRecord
from game.storage.profile import Profile, profile_type
from game.storage.store import Store
from game.words import later

GAMES: dict[str, GameKind] = {
    kind.name: kind for kind in (SolitaireKind(), VideoKind(), AttackKind(), RunKind())
}
BOOK = BookKind(GAMES["attack"])
PLAYABLE = ChainMap[str, GameKind]({BOOK.name: BOOK}, GAMES)  # the games, and after them the book


def full_profile() -> type[Profile]:
    """Return the type of a profile with a record for each game, and the Circuit's."""
    return profile_type(*(kind.record for kind in PLAYABLE.values()), CircuitRecord)


def last_played(profile: Profile) -> str:
    """Return the name of the game that was last played, or of the first if the player is in the Circuit."""
    return profile.last_game if profile.last_game in GAMES else next(iter(GAMES))


def open_store(folder: Path) -> Store:
    titles = {name: kind.title for name, kind in PLAYABLE.items()} | {CircuitRecord.name: later("Circuit")}
    return Store(folder, full_profile(), titles)

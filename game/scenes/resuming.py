"""Which game opens when none is named. The title screen and the games both ask here, so they agree."""

from game.scenes.catalog import GAMES
from game.storage.attack import SavedAttack
from game.storage.profile import GameName, Profile
from game.storage.solitaire import SavedSolitaire


def next_mode(profile: Profile, game: GameName) -> str:
    """The mode of a new game."""
    if game == "video":
        return profile.video.mode
    if game == "attack":
        return profile.settings.level
    return last.mode if (last := profile.solitaire.game) else next(iter(GAMES[game].modes))


def waiting_game(
    profile: Profile, game: GameName, mode: str | None = None
) -> SavedSolitaire | SavedAttack | None:
    """The game in progress, in `mode` if one is given. One that has been begun comes first."""
    if game == "video":
        return None
    shelf = profile.shelf(game)
    wanted = mode or next_mode(profile, game)
    found: list[SavedSolitaire | SavedAttack | None] = [shelf.game, shelf.games.get(wanted)]
    games = [saved for saved in found if saved and mode in (None, saved.mode)]
    for saved in games:
        if saved.under_way or (isinstance(saved, SavedAttack) and saved.unsigned is not None):
            return saved
    settings = (wanted, profile.settings.timed)
    for saved in games:
        as_set = not isinstance(saved, SavedAttack) or (saved.mode, saved.timed) == settings
        if not saved.over and (saved.day or as_set):
            return saved
    return None


def current_mode(profile: Profile, game: GameName) -> str:
    """The mode that choosing this game would open."""
    return saved.mode if (saved := waiting_game(profile, game)) else next_mode(profile, game)

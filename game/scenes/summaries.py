"""A game in a few words and figures, for the screens that offer it."""

from game.rules.attack import POINTS, ROUNDS
from game.rules.paytables import PAY_TABLES
from game.rules.solitaire import CELLS, TABLES
from game.scenes.resuming import current_mode, waiting_game
from game.storage.profile import GameName, Profile
from game.storage.solitaire import SavedSolitaire
from game.ui.ledger import Entry, points_entries
from game.ui.words import dollars, hand_names


def status(profile: Profile, game: GameName, mode: str | None = None) -> str:
    """Where the player stands in a mode, or in the game that would open; "" before a first result."""
    if game == "video":
        return f"{dollars(profile.video.cash)} in hand"
    saved, mode = waiting_game(profile, game, mode), mode or current_mode(profile, game)
    if saved and saved.under_way:
        start = "Daily" if saved.day else "Continue"
        if isinstance(saved, SavedSolitaire):
            return f"{start}: card {len(saved.placements) + 1} of {CELLS}"
        return f"{start}: round {len(saved.rounds)} of {ROUNDS}"
    if game == "solitaire":
        high = profile.solitaire.statistics_of(mode).high
        return f"High score {high:,}" if high else ""
    best = profile.attack.statistics_of(mode).best
    return f"Best score {best[0].score:,}" if best else ""


def pay_entries(game: GameName, mode: str) -> list[Entry]:
    """What each hand is worth: points, or in Video Poker times the bet."""
    if game == "video":
        return [Entry(hand_names(line.name), f"{line.pay:,}") for line in PAY_TABLES[mode].lines]
    return points_entries(POINTS if game == "attack" else TABLES[mode].points)

"""A game in a few words and cards, for the screens that offer it."""

from pygame import Rect

from game.rules.attack import MODES, POINTS, ROUNDS
from game.rules.cards import parse_cards
from game.rules.hands import SCORING_HANDS
from game.rules.paytables import PAY_TABLES
from game.rules.solitaire import CELLS, TABLES
from game.scenes.resuming import current_mode, waiting_game
from game.storage.profile import GameName, Profile
from game.storage.solitaire import SavedSolitaire
from game.ui.cardart import CardArt, CardSize
from game.ui.ledger import Entry
from game.ui.painter import Painter
from game.ui.words import dollars, hand_names

_FANS: dict[GameName, str] = {"solitaire": "Kc Kd Ks", "video": "Ah Jh Qh", "attack": "9d Tc Js"}


def status(profile: Profile, game: GameName, mode: str | None = None) -> str:
    """Where the player stands in a mode, or in the game that would open."""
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
        return f"High score {high:,}" if high else "Build hands in a grid"
    best = profile.attack.statistics_of(mode).best
    return f"Best score {best[0].score:,}" if best else "Race the clock"


def pay_entries(game: GameName, mode: str) -> list[Entry]:
    """What each hand is worth: points, or in Video Poker times the bet."""
    if game == "video":
        return [Entry(hand_names(line.name), f"{line.pay:,}") for line in PAY_TABLES[mode].lines]
    points = POINTS if mode in MODES else TABLES[mode].points
    hands = sorted(SCORING_HANDS, key=lambda hand: -points[hand])
    return [Entry(hand_names(hand), str(points[hand])) for hand in hands]


def draw_fan(painter: Painter, rect: Rect, art: CardArt, game: GameName, size: CardSize) -> None:
    reach = min(size.width * 2 // 3, (rect.width - size.width) // 2)
    for place, card in zip((-1, 0, 1), parse_cards(_FANS[game]), strict=True):
        painter.blit_centered(
            art.face(card, size), (rect.centerx + place * reach, rect.centery + abs(place) * 6 - 3)
        )

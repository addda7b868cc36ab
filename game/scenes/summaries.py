"""A game in a few words and cards, for the screens that offer it."""

from pygame import Rect

from game.rules.attack import MODES, POINTS, ROUNDS
from game.rules.cards import parse_cards
from game.rules.hands import SCORING_HANDS
from game.rules.paytables import PAY_TABLES
from game.rules.solitaire import CELLS, TABLES
from game.scenes.catalog import GAMES
from game.storage.profile import GameName, Profile
from game.ui.cardart import CardArt, CardSize
from game.ui.ledger import Entry
from game.ui.painter import Painter
from game.ui.words import dollars, hand_names

_FANS: dict[GameName, str] = {"solitaire": "Kc Kd Ks", "video": "Ah Jh Qh", "attack": "9d Tc Js"}


def current_mode(profile: Profile, game: GameName) -> str:
    """The mode that choosing this game would open."""
    if game == "video":
        return profile.video.mode
    if game == "attack":
        attack = profile.attack.game
        return attack.mode if attack and attack.under_way else profile.settings.level
    solitaire = profile.solitaire.game
    return solitaire.mode if solitaire else next(iter(GAMES[game].modes))


def status(profile: Profile, game: GameName, mode: str, *, latest: bool = False) -> str:
    """Where the player stands in a mode. With `latest`, in the game last played, which may be a daily one."""
    if game == "video":
        return f"{dollars(profile.video.cash)} in hand"
    if game == "solitaire":
        solitaire = profile.solitaire.game if latest else profile.solitaire.games.get(mode)
        if solitaire and solitaire.under_way:
            return f"Continue: card {len(solitaire.placements) + 1} of {CELLS}"
        high = profile.solitaire.statistics_of(mode).high
        return f"High score {high:,}" if high else "Build hands in a grid"
    attack = profile.attack.game if latest else profile.attack.games.get(mode)
    if attack and attack.under_way:
        return f"Continue: round {len(attack.rounds)} of {ROUNDS}"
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

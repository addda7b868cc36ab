"""The three games and their modes, and a request to play one."""

from typing import NamedTuple

from game.rules.attack import MODES
from game.rules.cards import Card
from game.rules.paytables import PAY_TABLES
from game.rules.solitaire import TABLES
from game.storage.profile import GameName


class GameInfo(NamedTuple):
    title: str
    short_title: str
    mode_word: str  # what this game calls a mode
    modes: dict[str, str]  # mode to title; the first is a new player's
    daily_mode: str = ""


GAMES: dict[GameName, GameInfo] = {
    "solitaire": GameInfo(
        "Poker Solitaire", "Solitaire", "scoring", {mode: t.title for mode, t in TABLES.items()}, "classic"
    ),
    "video": GameInfo("Video Poker", "Video", "game", {mode: t.title for mode, t in PAY_TABLES.items()}),
    "attack": GameInfo(
        "Poker Attack", "Attack", "level", {mode: m.title for mode, m in MODES.items()}, "tournament"
    ),
}


class Start(NamedTuple):
    """Which game to put on the table. With nothing set, the one in progress."""

    mode: str | None = None
    deal: int | None = None
    daily: bool = False
    cards: tuple[Card, ...] = ()
    stay_in_practice: bool = False

    @property
    def practice(self) -> bool:
        return bool(self.cards) or self.stay_in_practice
